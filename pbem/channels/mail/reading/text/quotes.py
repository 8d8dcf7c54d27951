"""Where a quote begins: "On Tuesday, X wrote:", a block of headers, "Original Message"."""

import re

from pbem.channels.mail.reading.limits import MAX_OWN_LINES, Unreadable
from pbem.channels.mail.reading.text.lines import BodyLine, Mark
from pbem.orders.language.grammar.order import is_talk

_LONGEST = 400
_MOST_PLAIN = 4
_WROTE = re.compile(
    r"\b(?:wrote|writes|quoting|schrieb|schriebst|schreibt|geschrieben|zitat von|schreef|geschreven"
    r"|skrev|écrit|escribió|escreveu|scritto|escriure|kirjoitti|napisał\w?|pisze|napsal\w?"
    r"|napísal\w?|írta|a scris|yazdı|έγραψε|писал\w?|написал\w?|написав|пишет|כתב|menulis)\b"
    r"|写道|寫道|のメール|書きました|작성",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"[\w.+-]@[\w-]")
_BRACKETED_ADDRESS = re.compile(r"[\w.+-]@[\w.-]{1,100}\s?[>\]]")
_WHEN = re.compile(r"\d[:.h]\d\d\b|\b20\d\d(?!\d)|\d/\d\d?/\d")
_BARE_SENDER = re.compile(r"[^<>:]{1,80}<[^<>@\s]+@[^<>\s]+>(?P<rest>.*)")
_BARE_TIME = re.compile(r"\W*(?:on )?[\d./-]{6,10},? \d\d?[:.]\d\d[\d:]*(?: [AP]M)?\W*")
_JUDGE = re.compile(r"power grid|\bjudge\b", re.IGNORECASE)
_JUDGE_LAST = re.compile(r"(?:power grid|\bjudge)(?: \w+)?\W*$|\bsaid:$", re.IGNORECASE)
_SENDER_LAST = re.compile(r"(?:@[\w.-]{1,100}[>\])]|Power Grid Judge)$")
_ENCLOSED_ADDRESS = re.compile(r"\w@[\w.-]{1,100}\):$")
_CLOCK = re.compile(r"\d[:.h]\d\d\b")
_DATE_FIRST = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d")
_YOU_WROTE = re.compile(r"(?:you|du|je|jij) \w+:", re.IGNORECASE)
_ORIGINAL = (
    r"(?:original|forwarded|reply|replied|quoted) (?:message|mail|e-?mail|text)|original"
    r"|(?:ursprüngliche|weitergeleitete) nachricht|original-?nachricht|ursprüngliche mitteilung"
    r"|(?:oorspronkelijk|origineel|doorgestuurd) bericht|originalmeddelande"
    r"|(?:ursprungligt|vidarebefordrat) meddelande|(?:message|e-?mail) (?:d['’]origine|transféré"
    r"|original|initial)|mensaje (?:original|reenviado)|messaggio (?:originale|inoltrato)"
    r"|mensagem (?:original|encaminhada)|oprindelig meddelelse|opprinnelig melding"
    r"|alkuperäinen viesti|oryginalna wiadomość|wiadomość oryginalna|původní (?:zpráva|e-mail)"
    r"|eredeti üzenet|pôvodná správa|mail (?:original|d['’]origine)"
    r"|исходное сообщение|пересылаемое сообщение|原始邮件|元のメッセージ"
)
_SEPARATOR = re.compile(
    rf"[-_=—–‐*]{{2,80}}\s?(?:{_ORIGINAL})(?: (?:from|follows)\b.*|:?\s?[-_=—–‐*]{{2}}|$)"
    r"|(?:begin forwarded message|anfang der weitergeleiteten nachricht"
    r"|begin doorgestuurd bericht|vidarebefordrat mejl|début du message \w+)\s?:"
    r"|(?:original|forwarded) message:?$",
    re.IGNORECASE,
)
_LABEL = re.compile(r"\*{0,2}([^\W\d_][^\d:：*]{0,24}?)\s?\*{0,2}[:：]")
_FROM_LABELS = frozenset(
    [
        "from",
        "von",
        "van",
        "från",
        "fra",
        "de",
        "da",
        "od",
        "lähettäjä",
        "feladó",
        "kimden",
        "от",
        "від",
        "από",
        "发件人",
        "寄件者",
        "差出人",
        "보낸 사람",
        "absender",
        "expéditeur",
        "sender",
    ]
)
_OTHER_LABELS = frozenset(
    [
        "sent",
        "date",
        "to",
        "cc",
        "subject",
        "reply-to",
        "gesendet",
        "datum",
        "an",
        "betreff",
        "verzonden",
        "aan",
        "onderwerp",
        "skickat",
        "till",
        "ämne",
        "envoyé",
        "à",
        "objet",
        "sujet",
        "pour",
        "enviado",
        "enviado el",
        "enviada",
        "fecha",
        "para",
        "asunto",
        "assunto",
        "inviato",
        "data",
        "a",
        "oggetto",
        "sendt",
        "dato",
        "til",
        "emne",
        "lähetetty",
        "aihe",
        "wysłano",
        "do",
        "temat",
        "komu",
        "předmět",
        "отправлено",
        "дата",
        "кому",
        "тема",
        "发送时间",
        "收件人",
        "主题",
        "送信日時",
        "宛先",
        "件名",
    ]
)
_LABELS = _FROM_LABELS | _OTHER_LABELS


def mark_quotes(lines: list[BodyLine]) -> None:
    """Mark each quote's heading, and all below one that no marked quote follows."""
    own = 0
    for index, line in enumerate(lines):
        if line.mark is Mark.OWN and line.text and (own := own + 1) > MAX_OWN_LINES:
            raise Unreadable("mail-too-long")
        if line.mark is Mark.OWN and line.text:
            heading = _heading_at(lines, index)
        elif line.text.endswith((":", ">>>")) and _is_lone_heading(lines, index):
            heading = index, index
        else:
            continue
        if heading is None:
            continue
        start, end = heading
        for part in lines[start : end + 1]:
            part.mark = Mark.QUOTED
        if not _marked_quote_follows(lines, end):
            for below in lines[end + 1 :]:
                below.mark = Mark.FOREIGN if below.mark is Mark.OWN else below.mark
            return


def without_older_mail(lines: list[BodyLine]) -> list[BodyLine]:
    """Less an unmarked quote's heading, and all that stands under a further one."""
    kept: list[BodyLine] = []
    begun = False
    for index, line in enumerate(lines):
        if line.mark is Mark.FOREIGN and line.text:
            text, label = line.text[:_LONGEST], _label(line)
            named = "@" in text or (text.endswith(":") and _JUDGE.search(text))
            opens = label in _FROM_LABELS and _starts_headers(lines, index)
            heading = opens or (named and _is_attribution(text))
            if heading and begun:
                return [*kept, *(x for x in lines[index:] if x.mark is not Mark.FOREIGN)]
            if not begun and (heading or label in _LABELS):
                continue
            begun = True
        kept.append(line)
    return kept


def _heading_at(lines: list[BodyLine], index: int) -> tuple[int, int] | None:
    """Its first and last line."""
    if _SEPARATOR.match(lines[index].text):
        return index, _end_of_separator(lines, index)
    if _starts_headers(lines, index):
        return index, _end_of_headers(lines, index)
    if (first := _attribution_ending_at(lines, index)) is not None:
        return first, index + _runs_on(lines, index)
    last = _end_of_bare_heading(lines, index)
    return None if last is None else (index, last)


def _is_lone_heading(lines: list[BodyLine], index: int) -> bool:
    """GroupWise's heading, or one that has a quote mark while the prose that it quotes has none."""
    text = lines[index].text
    if text.endswith(" >>>"):
        return text.startswith(">>> ")
    if not text.startswith(">") or (index and lines[index - 1].mark is Mark.QUOTED):
        return False
    if index and text.count(" ") == 1:  # the wrap fell before the bracket that ends the address
        text = lines[index - 1].text[-_LONGEST // 2 :] + text
    below = _next_lines(lines, index, 3)
    if any(line.mark is not Mark.OWN for line in below) or not _is_attribution(text[:_LONGEST]):
        return False
    return len(below) == 3 and not any(line.is_order for line in below[:2])


def _end_of_separator(lines: list[BodyLine], index: int) -> int:
    """Headers or an attribution may stand between "Original Message" and the quote."""
    below = index + 1
    if below == len(lines) or lines[below].mark is not Mark.OWN:
        return index
    if _label(lines[below]) in _LABELS:
        return _end_of_headers(lines, below)
    return below if _is_attribution(lines[below].text[:_LONGEST]) else index


def _next_lines(lines: list[BodyLine], index: int, count: int) -> list[BodyLine]:
    return [line for line in lines[index + 1 : index + 1 + 4 * count] if line.text][:count]


def _marked_quote_follows(lines: list[BodyLine], index: int) -> bool:
    """The cursor may have been between the heading and its quote, so orders may come first.

    But orders under a block of headers, or above a quote with a heading of its own, are those of
    an earlier mail.
    """
    plain = 0  # lines in plain words, of which an unmarked quote would have more
    for place, line in enumerate(_next_lines(lines, index, 12)):
        if line.mark is not Mark.OWN:
            if place and (_label(lines[index]) in _LABELS or _is_attribution(line.text[:_LONGEST])):
                return False
            return line.mark is Mark.QUOTED or (line.exact and not plain)
        if not line.is_order and (plain := plain + 1) > _MOST_PLAIN:
            return False
    return False


def _label(line: BodyLine) -> str | None:
    found = _LABEL.match(line.text)
    return found[1].strip().lower() if found else None


def _starts_headers(lines: list[BodyLine], index: int) -> bool:
    first = _label(lines[index])
    if first is None:
        return False
    block = [lines[index], *_next_lines(lines, index, 5)]
    labels = [_label(line) for line in block]
    if first in _FROM_LABELS:
        named = _ADDRESS.search(block[0].text) or _JUDGE.search(block[0].text)
        return bool(named) or any(label in _OTHER_LABELS for label in labels[1:3])
    if first in _OTHER_LABELS:
        return any(label in _FROM_LABELS for label in labels[1:4])
    # In any other language: three labelled lines, with an address in the first and a date.
    dated = any(_WHEN.search(line.text) for line in block[1:4])
    return dated and len(block) > 2 and all(labels[:3]) and bool(_ADDRESS.search(block[0].text))


def _end_of_bare_heading(lines: list[BodyLine], index: int) -> int | None:
    """A sender and a time with no word between them, on one line or two, as Notes writes it."""
    sender = _BARE_SENDER.fullmatch(lines[index].text[:_LONGEST])
    if sender is None or lines[index].is_order:
        return None
    if rest := sender["rest"].strip():
        return index if _BARE_TIME.fullmatch(rest) else None
    dated = index + 1 < len(lines) and _BARE_TIME.fullmatch(lines[index + 1].text)
    return index + 1 if dated else None


def _end_of_headers(lines: list[BodyLine], index: int) -> int:
    while index + 1 < len(lines) and _label(lines[index + 1]) in _LABELS:
        index += 1
    return index


def _attribution_ending_at(lines: list[BodyLine], end: int) -> int | None:
    """Its first line. It may be wrapped over three, and must not swallow an order above it."""
    last = lines[end].text
    ends_one = last.endswith((":", "：", "--")) or _WROTE.search(last[-12:])
    if not (ends_one or _SENDER_LAST.search(last[-120:])):
        return None
    if lines[end].is_order and is_talk(last[:_LONGEST]):
        return None
    joined = ""
    for start in range(end, max(end - 3, -1), -1):
        line = lines[start]
        if not line.text or line.mark is not Mark.OWN or (start < end and _is_plain_order(line)):
            break
        joined = f"{line.text} {joined}".strip()
        if len(joined) <= _LONGEST and _is_attribution(joined):
            return start - 1 if start and _completes(lines[start - 1], joined) else start
    following = _next_lines(lines, end, 1)
    introduces_quote = following and following[0].mark is Mark.QUOTED and ends_one
    return end if introduces_quote and _WROTE.search(last) and len(last) < _LONGEST else None


def _completes(above: BodyLine, attribution: str) -> bool:
    """Whether the line above has the date or the address that a wrapped attribution lacks."""
    if above.mark is not Mark.OWN:
        return False
    dated = _WHEN.search(above.text) and not _WHEN.search(attribution)
    named = _SENDER_LAST.search(above.text[-120:]) and not _ADDRESS.search(attribution)
    return bool(dated or named) and not above.is_order


def _runs_on(lines: list[BodyLine], end: int) -> bool:
    """As in "X schrieb" above "am Dienstag:"."""
    rest = lines[end + 1] if end + 1 < len(lines) else BodyLine("")
    return rest.text.endswith(":") and not lines[end].text.endswith(":")


def _is_plain_order(line: BodyLine) -> bool:
    return line.is_order and not (_BRACKETED_ADDRESS.search(line.text) or _JUDGE.match(line.text))


def _is_attribution(text: str) -> bool:
    address, when = _BRACKETED_ADDRESS.search(text), _WHEN.search(text)
    named = address or _JUDGE.search(text)
    closed = text.endswith((":", "：")) or (text.startswith("--") and text.endswith("--"))
    if _WROTE.search(text):
        if sum(map(bool, (when, named, closed))) >= 2 or _YOU_WROTE.fullmatch(text):
            return True
        return bool(_ADDRESS.search(text)) and (closed or not _goes_on(text))
    if not text.endswith((":", "：")):
        return bool(_DATE_FIRST.match(text) and _SENDER_LAST.search(text))
    if address or _ENCLOSED_ADDRESS.search(text):
        return True
    # "My Power Grid orders for 10 March 2026:" is no heading.
    dated_last = named and _CLOCK.search(text[-16:])
    return bool(
        when and (_JUDGE_LAST.search(text) or dated_last or (named and _ADDRESS.search(text)))
    )


def _goes_on(text: str) -> bool:
    """Whether several words follow the address, as they do in a sentence about somebody."""
    return len(text.rpartition("@")[2].split()) > 4
