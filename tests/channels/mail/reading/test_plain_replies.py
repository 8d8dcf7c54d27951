"""Model-written replies in the manner of many mail programs."""

import textwrap

import pytest

from tests.channels.mail.support import QUOTED, REPORT, WROTE, mail, orders, read

WHO = "Power Grid Judge <judge@example.org>"
ATTRIBUTIONS = [
    WROTE,
    f"On 10 March 2026 18:05:11 CET, {WHO} wrote:",
    "On 2026-03-10 18:05, Power Grid Judge wrote:",
    "On 3/10/26, judge@example.org wrote:",
    f"{WHO} writes:",
    "Power Grid Judge wrote:",
    "On Tuesday, Power Grid Judge wrote:",
    f"{WHO} schrieb am Di., 10. März 2026, 18:05:",
    f"{WHO} hat am 10.03.2026 18:05 CET geschrieben:",
    f"Am Dienstag, 10. März 2026 um 18:05:11 MEZ hat {WHO} Folgendes geschrieben:",
    f"Op 10 mrt 2026 om 18:05 heeft {WHO} het volgende geschreven:",
    "Power Grid Judge schreef op 2026-03-10 18:05:",
    f"10 mars 2026 kl. 18:05 skrev {WHO}:",
    f"Le 10/03/2026 à 18:05, {WHO} a écrit :",
    "El mar, 10 mar 2026 a las 18:05, Power Grid Judge (<judge@example.org>) escribió:",
    f"Il giorno mar 10 mar 2026 alle ore 18:05 {WHO} ha scritto:",
    f"Em ter., 10 de mar. de 2026 às 18:05, {WHO} escreveu:",
    f"wt., 10 mar 2026 o 18:05 {WHO} napisał(a):",
    f"ti 10.3.2026 klo 18.05 {WHO} kirjoitti:",
    f"вт, 10 мар. 2026 г. в 18:05, {WHO}:",
    f"2026年3月10日(火) 18:05 {WHO}:",
    f"{WHO} 于2026年3月10日周二 18:05写道：",
    f"2026-03-10 18:05 GMT+01:00 {WHO}:",
    f"* {WHO} [2026-03-10 18:05]:",
    f"Quoting {WHO}:",
    f"---- On Tue, 10 Mar 2026 18:05:11 +0100 {WHO} wrote ---",
    f"---- {WHO} wrote ----",
    f"Ar Maw 10, 2026, am 18:05, ysgrifennodd {WHO}:",
]
HEADER_BLOCKS = [
    f"From: {WHO}\nSent: Tuesday, March 10, 2026 6:05 PM\nTo: Ann\nSubject: Tuesday",
    "From: Referee\nSent: Tuesday\nTo: Ann\nSubject: Tuesday",
    f"*From:* {WHO}\n*Sent:* Tuesday\n*To:* Ann",
    "From: Power Grid Judge for the Tuesday evening group\n[mailto:judge@example.org]\nSent: Today",
    f"From: {WHO}\n\nDate: 10 March 2026\n\nTo: Ann\n\nSubject: Tuesday",
    f"De : {WHO}\nEnvoyé : mardi 10 mars 2026 18:05\nÀ : Ann\nObjet : Tuesday",
    f"Da: {WHO}\nInviato: martedì 10 marzo 2026 18:05\nA: Ann\nOggetto: Tuesday",
    f"发件人：{WHO}\n发送时间：2026年3月10日 18:05\n收件人：Ann",
    f"Saatja: {WHO}\nSaadetud: 10. märts 2026 18:05\nAdressaat: Ann\nTeema: Tuesday",
    f"Subject: Tuesday\nDate: Tue, 10 Mar 2026\nFrom: {WHO}\nTo: Ann",
    f"------ Original Message ------\nFrom {WHO}\nTo ann@example.org\nDate 10.03.2026",
    f">>> {WHO} 10.03.2026 18:05 >>>",
    "-------- Oorspronkelijk bericht --------",
    f"---------- Forwarded message ---------\nFrom: {WHO}\nDate: Tue, 10 Mar 2026",
    f"Begin forwarded message:\n\nFrom: {WHO}\nSubject: Tuesday",
    f"-------- Original message --------From: {WHO} Date: 10/03/2026 18:05",
]
CITIES = "Düsseldorf, Köln, Duisburg, Dortmund, Münster, Osnabrück, Aachen, Wiesbaden, Saarbrücken"


@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
def test_quote_under_any_attribution_is_left_out(attribution):
    for width in (200, 76, 60, 45):
        heading = textwrap.fill(attribution, width, break_on_hyphens=False)
        for gap in ("\n", "\n\n"):
            for quote in (QUOTED, REPORT):
                body = f"bid 20{gap}{heading}{gap}{quote}\n"
                assert (orders(mail(body)), read(mail(body)).unclear) == (["bid 20"], ()), body
            assert orders(mail(f"{heading}{gap}{QUOTED}{gap}bid 20")) == ["bid 20"], heading


@pytest.mark.parametrize("block", HEADER_BLOCKS)
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n________________________________\n"])
def test_unmarked_quote_under_headers_is_left_out(block, gap):
    assert orders(mail(f"bid 20{gap}{block}\n\n{REPORT}")) == ["bid 20"]


@pytest.mark.parametrize(
    "when", ["\n10.03.2026 18:05", " 03/10/2026 06:05 PM", ", 2026-03-10 18:05"]
)
def test_unmarked_quote_under_a_bare_sender_and_time_is_left_out(when):
    assert orders(mail(f"bid 20\n\n{WHO}{when}\n\n{REPORT}")) == ["bid 20"]


@pytest.mark.parametrize("heading", [WROTE, HEADER_BLOCKS[0]])
@pytest.mark.parametrize("top", ["See below.", "bid 20"])
def test_order_under_an_unmarked_quote_is_asked_about(heading, top):
    incoming = read(mail(f"{top}\n\n{heading}\n\n{REPORT}\n\nbuy 2 coal\n"))
    assert incoming.text == (top,)
    assert "buy 2 coal" in incoming.unclear


@pytest.mark.parametrize("mark", [">", ">> ", " > ", "| ", "Judge> ", "\t> "])
def test_other_quote_marks(mark):
    quote = "\n".join(mark + line for line in REPORT.splitlines())
    assert orders(mail(f"{quote}\nbid 20")) == ["bid 20"]


@pytest.mark.parametrize(
    "body",
    [
        f"{WROTE}\n\nbid 20\n\n{QUOTED}",
        f" bid 20    {WROTE}  \n \n {REPORT}",
        "bid 20\n\nAnn Example\nBuild Engineer",
        "bid 20\n—\nExample Tours\nPass",
        f"-- \nAnn\n\n{WROTE}\n{QUOTED}\n\nbid 20",
        f"Sent from my iPhone\n\nbid 20\n\n{QUOTED}",
        "Bob wrote:\nI will outbid you all.\nSo:\nbid 20",
        "My orders for 10 March 2026, 18:00:\nbid 20",
        "On Tuesday at 18:00 I had no time.\nbid 20",
        "From: my holiday, with love\nbid 20",
        "--- my orders ---\nbid 20\n-----------------",
        "Thanks!\n\nbid 20",
        "Hi,\nthanks\nbid 20\nAnn",
        "Thanks, Bob\nbid 20",
        "here is what I will do\nbid 20\nand that is all",
        "This is confidential, so please do not tell Bob a word about any of it.\nbid 20",
        "bid 20\nThis email is confidential and intended for the addressee only. Do not\npass\nit.",
        f"See you at 18:05\nbid 20\n{WROTE}\n{QUOTED}",
        "> Bob has offered 14 for plant 13, and it is your turn to raise or not to.\nbid 20\n",
        "> Map: https://judge.example.org/p/abcdefghijklmnopqrstuvwxyz234567/round/3\nbid 20",
        f"> {'word ' * 30}\n> Plant 13 burns nothing, powers one city, and costs at least 13 now\n"
        "bid 20\n> Plant 14",
        "> Your turn\nbid 20\n> Your deadline is Thursday",
        f"bid 20\n\n{WROTE}\n{QUOTED}\n\n______\nThis e-mail may contain confidential matter."
        " Never\npass\nit on to others.",
        "\ufeffbid\u200b 20\u200e",
    ],
)
def test_own_order_is_found(body):
    assert orders(mail(body)) == ["bid 20"]


@pytest.mark.parametrize(
    "body",
    [
        "> You have 37 Elektro. If you would rather not take part in this sale, just\npass\n",
        "> You have 37 Elektro. If you would rather not take part in it, say so now.\nPASS\n> Bye",
        "> If you would rather not take part, you can just\npass\n> and the turn moves on.",
        "> You have 37 Elektro and there is a great deal more to be said about that\n"
        "than fits on one line of a mail. If you would rather not take part, just\npass\n> Bye",
        "I have thought about this for a long time, and I do not think that I will\npass",
        "I am not at all sure that I want to\npass\nthis time, so give me a day.",
        "I will look tonight.\n\n-- \nAnn\nPass\nand summit tours",
        "I will look tonight.\n\nKind regards\n\nAnn Example\n\nPass",
        "Later.\n\nMit freundlichen Grüßen\nAnn Example\nPass",
        "Later.\n\n-Ann\nMountain guide\nPass",
        "Later.\nCheers,\nAnn\nPass",
        "Reply with one order per line, for example:\n\nPASS\n",
    ],
)
def test_doubtful_line_is_asked_about_and_not_obeyed(body):
    assert orders(mail(body)) == []
    assert [line.lower() for line in read(mail(body)).unclear] == ["pass"]


@pytest.mark.parametrize(
    "closing",
    ["Best regards,\nAnn", "Thanks, Ann", "Viele Grüße\nAnn", "Mvh\nAnn", "______\nExample Ltd"],
)
def test_order_under_a_closing_is_asked_about(closing):
    raw = mail(f"bid 20\n\n{closing}\nbuy 2 tickets")
    assert (orders(raw), read(raw).unclear) == (["bid 20"], ("buy 2 tickets",))


def test_table_talk_that_wraps_gives_no_order():
    talk = "say I have thought about it for a long time and I do not think I will ever"
    assert orders(mail(f"{talk}\npass")) == [talk]


@pytest.mark.parametrize("width", [70, 72, 74, 76, 78])
def test_order_wrapped_by_the_mail_program_is_whole(width):
    body = textwrap.fill(f"build {CITIES}, {CITIES}", width) + "\npower 4 10\nThanks"
    assert orders(mail(body)) == [f"build {CITIES}, {CITIES}", "power 4 10"]


def test_name_under_a_long_order_is_not_part_of_it():
    order = "build Düsseldorf, Köln, Duisburg, Dortmund, Münster, Osnabrück, Aachen"
    assert orders(mail(f"{order}\nThanks\nAnn")) == [order]


@pytest.mark.parametrize(
    ("parameters", "body", "expected"),
    [
        ("", "build Essen, \nKöln\npower 4", ["build Essen, Köln", "power 4"]),
        ("; DelSp=Yes", "build Essen, Düssel \ndorf,  \nKöln", ["build Essen, Düsseldorf, Köln"]),
        ("", "buy 2 coal \nbuild Essen ", ["buy 2 coal", "build Essen"]),
        ("", "I have thought about it for a long time and I will not \npass", []),
        ("", "> Your turn \nbid 20 \n> PASS", ["bid 20"]),
        ("", "bid 20 \n-- \npass", ["bid 20"]),
    ],
)
def test_flowed_text(parameters, body, expected):
    assert orders(mail(body, f'text/plain; charset=utf-8; format="Flowed"{parameters}')) == expected


@pytest.mark.parametrize(
    ("actual", "declared"),
    [
        *[("utf-8", name) for name in ("us-ascii", "iso-8859-1", "x-nonsense", '""', "rot13")],
        *[("cp1252", name) for name in ("utf-8", "us-ascii", "iso-8859-1", "hex", "idna")],
        *[(name, name) for name in ("utf-16", "utf-16le", "utf-7", "iso-8859-15", "cp850")],
        ("mac-roman", "macintosh"),
        ("utf-8-sig", "utf-8"),
    ],
)
def test_charsets_right_and_wrong(actual, declared):
    raw = mail("build Köln".encode(actual), f"text/plain; charset={declared}")
    assert orders(raw) == ["build Köln"]


@pytest.mark.parametrize("label", ["punycode", "Puny-Code", "unicode_escape", "utf-16"])
def test_label_that_would_garble_ascii_is_ignored(label):
    text = "say\\n-bidden"
    assert read(mail(text, f"text/plain; charset={label}")).text == (text,)


def test_latin_1_means_windows_1252():
    raw = mail("say 5 € – no more".encode("cp1252"), "text/plain; charset=ISO-8859-1")
    assert read(raw).text == ("say 5 € – no more",)


def test_footer_in_another_charset_loses_no_line():
    raw = mail("bid 20\nbuild Köln\n\n".encode() + "Büro".encode("cp1252"))
    assert orders(raw) == ["bid 20", "build KÃ¶ln"]  # which the judge answers as an unknown city


def test_inline_pgp_signature():
    body = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n- - bid 20\n- -- \npass\n"
    body += "-----BEGIN PGP SIGNATURE-----\n\nhelp\n-----END PGP SIGNATURE-----\n"
    assert read(mail(body)).text == ("- bid 20",)


@pytest.mark.parametrize(
    "heading",
    [
        "2026-03-10 18:05 GMT+01:00 Power Grid Judge",
        f"2026/3/10 {WHO}",
        f"Am 10.03.2026 18:05 schrieb {WHO}",
        f"tir. 10. mar. 2026 kl. 18:05 skrev {WHO}",
        "---- Power Grid Judge schrieb ----",
        "On 2026-03-10 18:05, Referee said:",
        "‐‐‐‐‐‐‐ Original Message ‐‐‐‐‐‐‐",
        "You wrote:",
        "Thus spake Power Grid Judge (judge@example.org):",
        f"{WHO}\nschrieb am Di., 10. März 2026, 18:05:",
        f"-------- Original Message --------\n{WROTE}",
        f"-----Original-Nachricht-----\nBetreff: Tuesday\nVon: {WHO}",
    ],
)
def test_rarer_headings(heading):
    assert read(mail(f"bid 20\n\n{heading}\n\n{REPORT}")).text == ("bid 20",)
    assert read(mail(f"{heading}\n\n{QUOTED}\n\nbid 20")).text == ("bid 20",)


@pytest.mark.parametrize(
    "top",
    [
        f"bid 20 {WROTE}",
        f"bid 20{WROTE}",
        f"bid 20    tisdag 10 mars 2026 18:05:11 CET, {WHO} skrev:  ",
        f"bid 20\n\n  {WROTE}   PASS",
        f"bid 20Sent from my Galaxy-------- Original message --------From: {WHO} Subject: Tuesday",
        f"bid 20\n\n> {WROTE}\n",
        "bid 20\n\n" + WROTE.replace(">", "\n>"),
    ],
)
def test_heading_that_is_run_together_or_marked_alone(top):
    assert orders(mail(f"{top}\n{REPORT}")) == ["bid 20"]


@pytest.mark.parametrize("heading", [HEADER_BLOCKS[0], WROTE])
def test_orders_of_an_earlier_reply_are_not_obeyed_again(heading):
    body = f"bid 20\n\n{heading}\n\nbid 15\n\n> {WROTE}\n{QUOTED}"
    assert orders(mail(body)) == ["bid 20"]


@pytest.mark.parametrize(
    "prose",
    [
        "The judge said I have until 18:00, so here goes:",
        "Bob (bob@example.org) said he is away, as he wrote",
        "My Power Grid orders for 10 March 2026:",
    ],
)
def test_prose_about_the_judge_is_no_heading(prose):
    assert orders(mail(f"{prose}\nbid 20")) == ["bid 20"]


@pytest.mark.parametrize(
    "talk", ["tell Bob see what the judge wrote", "say write by 18:00 to <ann@example.org>: pass"]
)
def test_table_talk_is_no_heading(talk):
    assert orders(mail(f"{talk}\n{QUOTED}")) == [talk]


@pytest.mark.parametrize(
    "below",
    [
        "--\npass",
        "-- \nAnn\n\nPS:\npass",
        "A. Example\nTel: +44 20 7946 0000\npass",
        "Annie\nwww.example.org\npass",
        "This message is confidential, and intended only for its addressee.\n\npass",
        "Please keep the next one confidential, since Bob must not know about it:\npass\nThanks",
        "> You have 37 Elektro and Bob has more. If you would rather not take part in this sale"
        " at all, just\npass\n> Bye",
        ">> You have 37 Elektro. If you would rather not take part in this sale,"
        "\njust\npass\n>> and",
        "I have thought about this for a long time and, whatever Bob says, I will not\nPASS",
    ],
)
def test_doubtful_line_beside_an_order_is_asked_about(below):
    raw = mail(f"bid 20\n\n{below}")
    assert (orders(raw), [line.lower() for line in read(raw).unclear]) == (["bid 20"], ["pass"])


@pytest.mark.parametrize(
    "wrapped",
    [
        "auction 13 max 22; auction 10 max 15 after 13; refuel 10 21; if I win 13:\nbuy 4 coal",
        "buy 2 coal, 1 oil; build Düsseldorf, Köln, Duisburg; power 4; auction 13\nbid 15 max 22",
    ],
)
def test_wrapped_order_whose_rest_is_an_order_too(wrapped):
    assert orders(mail(wrapped)) == [wrapped.replace("\n", " ")]


@pytest.mark.parametrize("below", ["Thanks \nAnn", "Sent from my iPhone", f"{WROTE}\n{QUOTED}"])
def test_space_after_a_short_order_does_not_make_it_flow(below):
    assert orders(mail(f"bid 20 \n{below}", "text/plain; format=flowed")) == ["bid 20"]


@pytest.mark.parametrize(
    ("body", "charset", "encoding"),
    [
        ("bid 20\nbuild Köln\n", "utf-16", "8bit"),
        ("bid 20\nbuild K=C3=B6= \nln", "utf-8", "quoted-printable"),
        ("YmlkIDIwCg==\nYnVpbGQgS8O2bG4=\n", "utf-8", "base64"),
    ],
)
def test_text_that_a_gateway_damaged(body, charset, encoding):
    raw = mail(body, f"text/plain; charset={charset}", Content_Transfer_Encoding=encoding)
    assert orders(raw) == ["bid 20", "build Köln"]


@pytest.mark.parametrize(
    "pasted", ["e.g.\npass", "> z. B.\npass", "“I think that I will\npass\nthis time”"]
)
def test_cited_order_that_was_moved_to_a_line_of_its_own_is_asked_about(pasted):
    raw = mail(f"bid 20\n\n{pasted}")
    assert (orders(raw), read(raw).unclear) == (["bid 20"], ("pass",))
