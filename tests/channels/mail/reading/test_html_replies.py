"""Model-written HTML replies, and mails of several parts."""

import base64

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.serialization import pkcs7

from tests.channels.mail.support import HTML_REPORT, QUOTED, WROTE, mail, multipart, orders, read

HEADING = WROTE.replace("<", "&lt;")
CITE = f'<blockquote type="cite">{HTML_REPORT}</blockquote>'
CLOSED_QUOTES = [
    f'<div class="gmail_quote"><div class="gmail_attr">{HEADING}</div>'
    f'<blockquote class="gmail_quote">{HTML_REPORT}</blockquote></div>',
    f'<div class="moz-cite-prefix">{HEADING}<br></div>{CITE}',
    f'<div class="yahoo_quoted"><div>{HEADING}</div><div>{HTML_REPORT}</div></div>',
    f'<div class="ydp1yahoo_quoted"><div>{HTML_REPORT}</div></div>',
    f'<div name="quote"><b>Von:</b> Judge<br><b>An:</b> Ann<div>{HTML_REPORT}</div></div>',
    f'<div class="protonmail_quote">{HEADING}<br><blockquote>{HTML_REPORT}</blockquote></div>',
    f"<BLOCKQUOTE><table><tr><td>PASS</td></tr></table>{CITE}BID 15</BLOCKQUOTE>",
    f'<div type="cite">{HTML_REPORT}</div>',
    f"<pre>{HEADING}\n{QUOTED.replace('>', '&gt;')}</pre>",
]
OPEN_QUOTES = [
    f'<hr><div id="divRplyFwdMsg"><b>Oddi wrth</b> Judge</div><div>{HTML_REPORT}</div>',
    "<table><tr><th>From: </th><td>judge@example.org</td></tr>"
    f"<tr><th>To:</th><td>Ann</td></tr></table>{HTML_REPORT}",
    f"<div>{HEADING}</div>{HTML_REPORT}",
]


def html(body):
    return mail(body, "text/html; charset=utf-8")


def both(plain, page):
    return multipart("alternative", ("text/plain", plain), ("text/html", page))


@pytest.mark.parametrize("quote", CLOSED_QUOTES + OPEN_QUOTES)
def test_order_above_a_quote(quote):
    assert orders(html(f"<div>bid 20</div>{quote}")) == ["bid 20"]


@pytest.mark.parametrize("quote", CLOSED_QUOTES)
def test_order_under_a_quote(quote):
    assert orders(html(f"<body>{quote}<div>bid 20</div></body>")) == ["bid 20"]


def test_orders_between_quotes():
    page = f'<div class="gmail_quote">{CITE}<div>buy 2 coal</div>{CITE}build Köln{CITE}</div>'
    assert orders(html(page)) == ["buy 2 coal", "build Köln"]


@pytest.mark.parametrize(
    "page",
    [
        "<b>b</b>id <span>2</span>0",
        "<head><title>pass</title><style>\npass\n</style></head><p>bid\n20<!--\npass\n-->",
        '<div style="DISPLAY: none">pass</div><div>bid <s>15</s>20</div><script>pass</script>',
        "<html><body>Hello</body></html><div>bid 20</div>",
        '<?xml version="1.0" encoding="utf-16"?><meta charset="utf-16"><ul><li>bid 20<li>Ann</ul>',
        '<blockquote style="margin:0 0 0 40px;border:none">bid 20</blockquote>',
        'bid 20<div class="gmail_signature">Ann<br>Pass</div>',
        "<table><tr><td>bid</td><td>20</td></tr></table>",
        '<div style="white-space: pre-wrap">Hello\nbid 20\nAnn</div>',
        f'<p>bid 20</p><img src="data:image/png;base64,{"A" * 3_000_000}">',
    ],
    ids=range(10),
)
def test_only_what_the_sender_saw_counts(page):
    assert orders(html(page)) == ["bid 20"]


def test_wrapping_in_the_plain_version_does_not_matter():
    raw = both("I do not think that I will\npass", "<div>I do not think that I will pass</div>")
    assert (orders(raw), read(raw).unclear) == ([], ())
    assert orders(both("build Essen,\nKöln", "build Essen, Köln")) == ["build Essen, Köln"]


def test_plain_version_that_lost_its_line_breaks():
    raw = both("buy 2 coalbuild EssenSent from my Galaxy", "buy 2 coal<br>build Essen")
    assert orders(raw) == ["buy 2 coal", "build Essen"]


@pytest.mark.parametrize(
    ("plain", "page"), [("", "bid 20"), ("This needs HTML.", "bid 20"), ("bid 20", "<br>")]
)
def test_an_empty_version_gives_way(plain, page):
    assert orders(both(plain, page)) == ["bid 20"]


def test_versions_that_disagree_are_asked_about():
    incoming = read(both("bid 20", "bid 25"))
    assert (incoming.text, incoming.unclear) == ((), ("bid 25", "bid 20"))


def test_text_on_both_sides_of_a_photo():
    photo = ("image/jpeg; name=a.jpg\nContent-Disposition: inline", "AAAA")
    raw = multipart("mixed", ("text/plain", "buy 2 coal"), photo, ("text/plain", "build Essen"))
    assert orders(raw) == ["buy 2 coal", "build Essen"]


@pytest.mark.parametrize(
    "head", ["message/rfc822", "text/calendar", "text/plain; name=notes.txt", "application/pdf"]
)
def test_attachments_give_no_orders(head):
    assert orders(multipart("mixed", ("text/plain", "bid 20"), (head, "\npass"))) == ["bid 20"]


def test_orders_only_in_an_attached_file_are_asked_about():
    notes = ("text/plain\nContent-Disposition: attachment; filename=orders.txt", "bid 20")
    incoming = read(multipart("mixed", ("text/plain", "See the file."), notes))
    assert (incoming.text, incoming.unclear) == (("See the file.",), ("bid 20",))


def test_opaque_smime_signature():
    leaf = trustme.CA().issue_cert("ann@example.org")
    certificate = x509.load_pem_x509_certificate(leaf.cert_chain_pems[0].bytes())
    key = serialization.load_pem_private_key(leaf.private_key_pem.bytes(), None)
    content = f"Content-Type: text/plain\n\nbid 20\n\n{QUOTED * 3}".encode()
    signer = pkcs7.PKCS7SignatureBuilder().set_data(content)
    der = signer.add_signer(certificate, key, hashes.SHA256()).sign(serialization.Encoding.DER, [])
    kind = "application/pkcs7-mime; smime-type=signed-data"
    raw = mail(base64.encodebytes(der), kind, Content_Transfer_Encoding="base64")
    assert orders(raw) == ["bid 20"]


@pytest.mark.parametrize(
    "raw",
    [
        multipart("encrypted", ("application/pgp-encrypted", "Version: 1")),
        mail("MIAGCSqGSIb3DQEHA6CA", "application/pkcs7-mime", Content_Transfer_Encoding="base64"),
        mail("-----BEGIN PGP MESSAGE-----\n\nhQEM\n-----END PGP MESSAGE-----"),
    ],
)
def test_encrypted_mail_says_so(raw):
    assert read(raw).unreadable == "mail-encrypted"


@pytest.mark.parametrize(
    "page",
    [
        '<blockquote style="margin: 0 0 0 40px; border: medium; padding: 0px">bid 20</blockquote>',
        '<blockquote style="border-width:medium;border-style:none">bid 20</blockquote>',
        '<span style="display:block">bid 20</span><span style="display:block">Ann</span>',
        '<pre><div style="white-space:normal">bid\n20</div></pre>',
        'bid 20<div style="mso-hide:all">pass</div>',
        'bid 20<div id="_rc_sig">Mountain Tours<br>Pass</div>',
        "bid 20<br><br>&gt; If you would rather not take part in this sale, then you can just"
        "<br>pass<br>&gt; and the turn moves on.",
    ],
)
def test_styles_and_marks_of_other_editors(page):
    assert orders(html(page)) == ["bid 20"]


@pytest.mark.parametrize("name", ["AppleMailSignature", "composer_signature", "_MailAutoSig"])
def test_phones_signature_box_may_hold_the_message(name):
    assert orders(html(f'<div id="{name}">bid 20<br>pass</div>')) == ["bid 20", "pass"]
    raw = html(f'<div>bid 20</div><div id="{name}">Mountain Tours<br>Pass</div>')
    assert (orders(raw), read(raw).unclear) == (["bid 20"], ("Pass",))


@pytest.mark.parametrize(
    "raw",
    [
        html('bid 20<div class="gmail_signature">pass<br>Ann</div>'),
        both("bid 20\n\npass", "bid 20<blockquote>pass</blockquote>"),
        both("bid 20\n\n> pass", "<div>bid 20</div><div>pass</div>"),
        multipart(
            "mixed",
            ("text/plain", "bid 20"),
            ("image/jpeg", "AAAA"),
            ("text/html; name=ATT00001.htm\nContent-Disposition: attachment", f"pass{CITE}"),
        ),
    ],
    ids=["signature", "quoted in HTML", "quoted in plain text", "after a photo"],
)
def test_misplaced_order_beside_another_is_asked_about(raw):
    assert (orders(raw), read(raw).unclear) == (["bid 20"], ("pass",))


def test_orders_indented_as_a_quote_are_asked_about():
    incoming = read(html(f"<p>My orders:</p><blockquote>bid 20</blockquote>{HEADING}{CITE}"))
    assert (incoming.text, incoming.unclear) == (("My orders:",), ("bid 20",))


@pytest.mark.parametrize("plain", ["build K?ln", "build Köln<https://maps.example/x>"])
def test_lost_accent_or_written_out_link_is_no_disagreement(plain):
    assert orders(both(plain, "build <a>K&ouml;ln</a>")) == ["build Köln"]
