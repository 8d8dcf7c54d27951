"""Orders in plain words reach the judge; signatures and reactions do not."""

import textwrap

import pytest

from tests.channels.mail.support import HTML_REPORT, QUOTED, REPORT, WROTE, mail, multipart, read

OUTLOOK = (
    "________________________________\nFrom: Power Grid Judge <judge@example.org>\nSent: Today"
)
SIGNATURES = [
    "Kind regards\nAnn Example\nExample GmbH\nEssen",
    "Viele Grüße\nA. Beispiel\nHauptstraße 14\n45127 Essen\nTel. 0201 123456",
    "Thanks, Ann\nBoston office, floor 14",
    "Ann\nExample Ltd\n14 High Street\nBoston",
    "Hauptstr. 14, 45127 Essen\nGermany",
    "Storgatan 3\n111 22 Stockholm",
    "Phone: +1 617 555 0100\nBoston, MA 02110",
    "-- \nAnn\nEssen",
    "Sent from my iPhone",
    "This message is confidential, and intended only for its addressee in Essen.",
]


@pytest.mark.parametrize("words", ["14", "Essen", "yes", "2 coal", "p 13 21 25 30"])
@pytest.mark.parametrize(
    "body",
    [
        "Hi,\n\n{}\n",
        "Hi,\nthanks\n{}",
        f"{{}}\n{WROTE}\n{QUOTED}",
        f"{{}}\n{OUTLOOK}\n\n{REPORT}",
        f"{WROTE}\n{QUOTED}\n{{}}",
        f"{WROTE}\n\n{{}}\n\n{QUOTED}",
        f"{QUOTED}\n\n{{}}\n\n{QUOTED}",
        "bid 20\n---\n{}",
    ],
)
def test_plain_words_are_handed_on(body, words):
    assert words in read(mail(body.format(words))).text
    page = body.format(words).replace("<", "&lt;").replace("\n", "<br>")
    assert words in read(mail(page, "text/html")).text


@pytest.mark.parametrize("signature", SIGNATURES)
@pytest.mark.parametrize("words", ["14", "Essen"])
def test_a_signature_is_not_handed_on(words, signature):
    assert read(mail(f"Hi,\n{words}\n\n{signature}\n\n{WROTE}\n{QUOTED}")).text == ("Hi,", words)


def test_a_postscript_is_handed_on():
    assert read(mail("14\n\nRegards\nAnn\n\nPS: and Essen")).text == ("14", "PS: and Essen")


@pytest.mark.parametrize("width", [72, 76, 78])
def test_a_wrapped_sentence_is_whole(width):
    words = "After a long think I would very much like to have Essen, Duisburg and also Düsseldorf"
    assert read(mail(textwrap.fill(words, width))).text == (words,)


@pytest.mark.parametrize(
    "signature",
    [
        "Get Outlook for iOS<https://aka.ms/o0ukef>",
        " Get Outlook for Android",
        "Gesendet von Outlook für Android<https://aka.ms/AAb9ysg>",
        "Outlook voor iOS<https://aka.ms/o0ukef>",
        "Sent from my iPhone",
        "Sent from my Samsung Galaxy smartphone.",
        "Sent from Yahoo Mail for iPhone",
        "Von meinem iPad gesendet",
        "Verstuurd vanaf mijn iPhone",
        "Skickat från min iPhone",
    ],
)
@pytest.mark.parametrize("words", ["auction 5 max 9", "Essen"])
def test_a_glued_signature_is_dropped(words, signature):
    assert read(mail(f"{words}{signature}\n{OUTLOOK}\n\n{REPORT}")).text == (words,)


@pytest.mark.parametrize("words", ["say Get Outlook for iOS", "14. Sent from my phone, so 2 coal"])
def test_a_sentence_about_a_phone_stays_whole(words):
    assert read(mail(words)).text == (words,)


PICTURE = '<img alt="like" src="https://outlook-1.cdn.office.net/assets/reaction/like.png">'
REACTIONS = {
    "gmail": [
        ("text/plain", "👍\n\nAnn reacted via Gmail"),
        ("text/vnd.google.email-reaction+json", '{"emoji": "👍", "version": 1}'),
        ("text/html", "<p>👍</p><p>Ann reacted via Gmail</p>"),
    ],
    "outlook": [("text/plain", f"[like]   Ann reacted to your message:\n{OUTLOOK}\n\n{REPORT}")],
    "outlook, French": [("text/plain", f"[heart] Ann a réagi à votre message :\n{OUTLOOK}")],
    "outlook, HTML": [("text/html", f"{PICTURE} Ann reacted to your message:<hr>{HTML_REPORT}")],
    "RFC 9078": [("text/plain\nContent-Disposition: reaction", "👍")],
}


@pytest.mark.parametrize("kind", REACTIONS)
def test_a_reaction_is_no_answer(kind):
    incoming = read(multipart("alternative", *REACTIONS[kind]))
    assert (incoming.kind, incoming.text) == ("auto-reply", ())


def test_a_reply_that_quotes_a_reaction_is_read():
    quote = f'<hr><div id="divRplyFwdMsg">From: Ann</div>{PICTURE} Ann reacted to your message:'
    assert read(mail(f"<div>14</div>{quote}", "text/html")).text == ("14",)


def test_a_city_that_is_the_senders_surname_is_handed_on():
    raw = mail("2 coal\nBoston\n\nBob\nDenver", From="Bob Boston <bob@example.org>")
    assert read(raw).text == ("2 coal", "Boston")
