import pytest

from pbem.channels.mail.compose import compose
from pbem.config.mail import MailIdentity
from tests.channels.mail.support import JUDGE, KEY, OLD_KEY, SEAT, mail, multipart, outgoing, read

ID, OLD_ID = f"<{KEY}@example.org>", f"<{OLD_KEY}@example.org>"


@pytest.mark.parametrize(
    ("header", "sender"),
    [
        ("ANN@Example.org", "ann@example.org"),
        ("Example, Ann <ann@example.org>", "ann@example.org"),
        ('"bob@example.org" <ann@example.org>', "ann@example.org"),
        ("ann@example.org (Ann (bob@example.org))", "ann@example.org"),
        ("ann@example.org <ann@example.org>", "ann@example.org"),
        ("=?utf-8?q?bob=40example.org?= <ann@example.org>", "ann@example.org"),
        ("Ann <ann@bücher.example>", "ann@xn--bcher-kva.example"),
        ("ann@example.org, bob@example.org", ""),
        ("ann@example.org\nFrom: bob@example.org", ""),
        ("ann@example.org <bob@example.org>", ""),
        ("ann@example.org)<bob@example.org>", ""),
        ('"Ann <ann@example.org>', ""),
        ("Ann", ""),
        (None, ""),
    ],
)
def test_sender(header, sender):
    assert read(mail(From=header)).sender == sender


def test_names_and_subjects_are_decoded():
    raw = mail(
        From="=?iso-8859-1?Q?J=F6rg?= <j@example.org>",
        Subject="=?utf-8?b?S8M=?=\n =?utf-8?b?tmxu?= x",
    )
    assert (read(raw).sender_name, read(raw).subject) == ("Jörg", "Köln x")


@pytest.mark.parametrize(
    ("written", "subject"),
    [
        ("Åre =?utf-8?q?K=C3=B6ln?= \\u00e9", "Åre Köln \\u00e9"),
        ("=?utf-8?q?K=F6ln?=", "Köln"),
        ("=?iso-8859-2*pl?q?=A3ukasz?= =?utf-8?q?_K=C3=B6ln?=", "Łukasz Köln"),
        ("=?utf-8?b?S?= =?utf-8?x?a?=", "=?utf-8?b?S?= =?utf-8?x?a?="),
    ],
)
def test_odd_encoded_words(written, subject):
    assert read(mail(Subject=written)).subject == subject


@pytest.mark.parametrize(
    ("headers", "keys"),
    [
        ({"To": f"Judge <JUDGE+{KEY.upper()}@example.org>"}, (KEY,)),
        ({"To": "bob@example.org", "Cc": f"judge+{KEY}@example.org"}, (KEY,)),
        ({"To": "undisclosed-recipients:;", "Delivered_To": f"judge+{KEY}@example.org"}, (KEY,)),
        ({"In_Reply_To": ID, "References": f"{OLD_ID} {ID}"}, (KEY,)),
        ({"In_Reply_To": ID.strip("<>")}, (KEY,)),
        ({"References": f"{OLD_ID}\n {ID}"}, (KEY,)),
        ({"In_Reply_To": ID, "To": f"judge+{OLD_KEY}@example.org"}, (KEY, OLD_KEY)),
        ({"In_Reply_To": "<own@example.org>", "References": OLD_ID}, ()),
        ({"References": f"{OLD_ID} <own@example.org>"}, ()),
        ({"In_Reply_To": f"<{KEY}@elsewhere.example>"}, ()),
        ({"To": f"bob+{KEY}@example.org"}, ()),
        ({"To": f"judge+{KEY}a@example.org"}, ()),
    ],
)
def test_reply_keys(headers, keys):
    assert read(mail("pass", **headers)).reply_keys == keys


def test_seat_key_is_not_a_gateways_tag():
    assert read(mail(Subject=f"[CONFIDENTIAL] Re: Tuesday [{SEAT.upper()}]")).seat_key == SEAT


def test_private_mail_in_a_shared_mailbox_is_not_opened():
    incoming = read(mail("pass the salt", To="owner@example.org", Subject="Dinner"))
    assert (incoming.addressed, incoming.text, incoming.subject, incoming.raw) == (
        False,
        (),
        "",
        b"",
    )
    assert read(mail(To="owner@example.org", Cc="judge+x@example.org")).addressed


def test_judge_whose_own_address_has_a_plus_part():
    judge = MailIdentity("owner+pg@example.org")
    assert read(mail(To=f"owner+pg+{KEY}@example.org"), judge).reply_keys == (KEY,)
    assert not read(mail(To="owner@example.org"), judge).addressed


PASS = "mx.example.org; dmarc=pass header.from=example.org"


@pytest.mark.parametrize(
    ("results", "believed"),
    [
        (PASS, True),
        (
            'mx.example.org;\n dkim=pass header.i=@example.org header.s=s1 header.b="a/b+c";\n'
            " spf=pass (example.org: domain of ann@example.org designates 192.0.2.1 as permitted"
            " sender) smtp.mailfrom=ann@example.org;\n dmarc=pass (p=NONE sp=NONE dis=NONE)"
            " header.from=example.org;\n dara=pass header.i=@example.org",
            True,
        ),
        ("mx.example.org; dkim=pass header.b=a/b+c=; dmarc=pass header.from=example.org;", True),
        ("mx.example.org; dmarc=pass action=none header.from=example.org", True),
        (PASS.replace("mx.", "other."), False),
        (PASS.replace("=example.org", "=ample.org"), False),
        (PASS.replace("=example.org", "=org"), False),
        (PASS.replace("pass", "fail") + f"\nAuthentication-Results: {PASS}", False),
        (f"other.example; none\nAuthentication-Results: {PASS}", False),
        ("mx.example.org; spf=pass (; dmarc=pass header.from=example.org;) smtp.helo=a", False),
        ('mx.example.org; spf=pass smtp.helo="; dmarc=pass header.from=example.org;"', False),
        (f"{PASS}; dmarc=fail header.from=example.org", False),
        ("mx.example.org; dmarc=pass", False),
        ("mx.example.org; " + "(" * 5000, False),
    ],
    ids=range(14),
)
def test_dmarc(results, believed):
    raw = mail("pass", Authentication_Results=results)
    assert read(raw).authenticated is believed
    assert not read(raw, MailIdentity("judge@example.org")).authenticated


def test_two_deliveries_of_one_mail_are_one():
    raw = mail("bid 20")
    again = b"Received: by mx2\r\nDelivered-To: judge@example.org\r\n" + raw.replace(b"\n", b"\r\n")
    assert read(raw).identity == read(again).identity


@pytest.mark.parametrize("message_id", ["<same@example.org>", None])
def test_different_mails_differ_whatever_their_message_id(message_id):
    changes = [{}, {"From": "bob@example.org"}, {"In_Reply_To": ID}, {"Date": "1 Apr 2026 1:00 Z"}]
    raws = [mail("bid 20", Message_ID=message_id, **change) for change in changes]
    raws += [mail("bid 21", Message_ID=message_id)]
    raws += [mail(Message_ID=message_id, Subject=subject) for subject in ("help", "games")]
    raws += [mail("bid 20", Message_ID=message_id, Subject=f"Re: Tuesday [{SEAT}]")]
    assert len({read(raw).identity for raw in raws}) == len(raws)


@pytest.mark.parametrize(
    ("headers", "body", "text"),
    [
        ({"Subject": "unsubscribe"}, "", ("stop",)),
        ({"Subject": f"stop [{SEAT}]"}, "This was generated by your mail program.", ("stop",)),
        ({"Subject": f"stop [{SEAT}]", "Auto_Submitted": "auto-replied"}, "", ("stop",)),
        ({"Subject": "Help"}, "\n\nSent from my iPhone", ("Help",)),
        ({"Subject": "join Tuesday"}, "", ("join Tuesday",)),
        ({"Subject": "help"}, "games", ("games",)),
        ({"Subject": "pass", "In_Reply_To": ID}, "", ()),
        ({"Subject": "Hello"}, "", ()),
    ],
)
def test_command_in_the_subject(headers, body, text):
    assert read(mail(body, **headers)).text == text


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "Auto-Generated (rule)"},
        {"X_Autorespond": "Tuesday"},
        {"Precedence": "List"},
        {"List_Id": "<club.example.org>"},
        {"Return_Path": "<>"},
        {"From": "no-reply@example.org"},
        {"From": "judge@example.org"},
        {"X_Loop": "judge@example.org"},
        *[
            {"Subject": subject}
            for subject in (
                *("Out of Office: Tuesday", "Out of office Re: Tuesday", "Autosvar: Tuesday"),
                *("[EXT] Automatic reply: Tuesday", "Réponse automatique : Tuesday"),
                *("Abwesenheitsnotiz", "Automatisch antwoord: Tuesday", "Gelesen: Tuesday"),
                *("Re: Tuesday (Out of office)", "AUTO: Ann is out of the office"),
            )
        ],
    ],
    ids=str,
)
def test_automatic_mail_gives_no_orders(headers):
    incoming = read(mail("pass", **headers))
    assert (incoming.kind, incoming.text) == ("auto-reply", ())


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "no"},
        {"X_Auto_Response_Suppress": "All"},
        {"Subject": "Re: Out of office league"},
        {"Subject": "Re: Undeliverable: Tuesday"},
        {"Subject": "Reading group"},
        {"From": "postmaster@example.org"},
        {"From": "judge@example.org", "In_Reply_To": ID},
    ],
    ids=str,
)
def test_people_are_not_taken_for_robots(headers):
    assert read(mail("pass", **headers)).text == ("pass",)


def test_the_judges_own_mail_is_automatic():
    assert read(compose(outgoing("judge@example.org"), JUDGE)).kind == "auto-reply"


@pytest.mark.parametrize(
    ("action", "status", "bounced"),
    [
        ("failed", "5.1.1", ("bob@example.org",)),
        ("Failed", "4.4.7", ("bob@example.org",)),
        ("delayed", "4.4.1", ()),
        ("delivered", "2.0.0", ()),
    ],
)
@pytest.mark.parametrize("returned", ["message/rfc822", "text/rfc822-headers"])
def test_delivery_report(action, status, bounced, returned):
    report = "Reporting-MTA: dns; mx\n\nFinal-Recipient: rfc822;\n <Bob@example.org>\n"
    raw = multipart(
        "report; report-type=delivery-status",
        ("text/plain", "pass"),
        ("message/delivery-status", f"{report}Action: {action}\nStatus: {status}"),
        (returned, f"In-Reply-To: {OLD_ID}\nMessage-ID:\n {ID}"),
    )
    incoming = read(raw)
    assert (incoming.kind, incoming.bounced) == ("bounce", bounced)
    assert (incoming.reply_keys, incoming.text) == ((KEY,), ())


QMAIL = """Hi. This is the qmail-send program at example.org.
I'm afraid I wasn't able to deliver your message to the following addresses.
This is a permanent error; I've given up. Sorry it didn't work out.

<bob@example.org>:
Sorry, no mailbox here by that name. (#5.1.1)

--- Below this line is a copy of the message.
"""


@pytest.mark.parametrize(
    ("text", "headers", "bounced"),
    [
        (QMAIL, {"Subject": "failure notice"}, ("bob@example.org",)),
        ("It failed.", {"X_Failed_Recipients": "bob@example.org"}, ("bob@example.org",)),
        ("bob@example.org", {"Subject": "Warning: message delayed 24 hours"}, ()),
    ],
    ids=["qmail", "exim", "delay"],
)
def test_bounce_in_prose(text, headers, bounced):
    incoming = read(
        mail(f"{text}\nMessage-ID: {ID}\n", From="MAILER-DAEMON@example.org", **headers)
    )
    assert (incoming.kind, incoming.bounced, incoming.reply_keys) == ("bounce", bounced, (KEY,))


@pytest.mark.parametrize(
    "sender", [b"MAILER-DAEMON@example.org", b"MAILER-DAEMON@\xa8example.org", b""]
)
def test_bounce_in_unknown_words_names_the_returned_mails_recipient(sender):
    """The broken senders make flufl.bounce raise."""
    body = f"Nope.\n\nTo: Bob\n <bob@example.org>\nMessage-ID: {ID}\n"
    raw = mail(body, From=None, Subject="Returned mail", Return_Path="<>")
    incoming = read((b"From: " + sender + b"\n" if sender else b"") + raw)
    assert (incoming.bounced, incoming.reply_keys) == (("bob@example.org",), (KEY,))


@pytest.mark.parametrize(
    ("subject", "kind"),
    [
        ("EXT: Automatic reply: Tuesday", "auto-reply"),
        ("Nicht im Büro Re: Tuesday", "auto-reply"),
        ("On holiday Re: Tuesday", "auto-reply"),
        ("Ann Example ist außer Haus.", "auto-reply"),
        ("Undeliverable: Tuesday", "auto-reply"),
        ("Away: 3 Jan to 9 Jan", "orders"),
        ("Urlaub - bitte warten", "orders"),
    ],
)
def test_subject_alone_may_show_a_responder(subject, kind):
    assert read(mail("away 3 Jan to 9 Jan", Subject=subject)).kind == kind


@pytest.mark.parametrize(
    "status",
    [
        "",
        "Final-Recipient: rfc822; |/usr/bin/filter\nAction: failed",
        "Final-Recipient: rfc822; bob@example.org\nAction: expired",
    ],
)
def test_bounce_with_an_odd_report(status):
    returned = f"To: bob@example.org\nMessage-ID: <{KEY}@example.org>\n"
    parts = [("text/plain", "Sorry."), ("message/delivery-status", status)]
    headers = {"From": "MAILER-DAEMON@example.org", "Subject": "Delivery error"}
    incoming = read(multipart("report", *parts, ("message/rfc822", returned), **headers))
    assert (incoming.bounced, incoming.reply_keys) == (("bob@example.org",), (KEY,))
