"""Line breaks that a mail program put in: they can cut an order short, or make one of prose."""

import re

from pbem.channels.mail.reading.lines import Line, Mark

# Programs wrap between these columns.
_NARROWEST, _WIDEST = 68, 82
_SENTENCE_END = re.compile(r"""[.!?:…)]["'”’)]?$""")
_LIST_GOES_ON = re.compile(r"(?:,|\b(?:or|and|oder|und|of|en|eller|och|ou|et))$", re.IGNORECASE)
_REST = re.compile(r"(?:or|and|oder|und|of|en|eller|och|max) |\d|[a-z]+(?: max \d+|,.*\d.*)$")
_EXAMPLES_FOLLOW = re.compile(
    r"(?:examples?|e\.g\.|beispiele?|z\. ?b\.|bijvoorbeeld|exempel|exemples?)\s?:$", re.IGNORECASE
)


def _is_full(line: Line, following: Line, narrowest: int = _NARROWEST) -> bool:
    """Whether the next word may not have fitted."""
    word = following.text.partition(" ")[0]
    width = len(line.text)
    return not line.exact and 40 <= width <= _WIDEST and width + 1 + len(word) > narrowest


def _is_open(line: Line) -> bool:
    return not _SENTENCE_END.search(line.text[-3:])


def _ends_it(line: Line) -> bool:
    return line.mark is Mark.FOREIGN and not _is_open(line)


def _goes_on(line: Line | None) -> bool:
    return line is not None and line.text.lstrip(">| ")[:1].islower()


def _is_prose(line: Line) -> bool:
    """Table talk is an order too, but any word may follow in it."""
    return not line.is_order or (line.text.count(" ") >= 9 and line.text.count(",") < 3)


def mark_remainders(lines: list[Line]) -> None:
    """Mark what may be the rest of the line above, in a quote or in the sender's own prose."""
    quoted = [line.text for line in lines if line.mark is Mark.QUOTED and line.text[:1] in ">|"]
    widest = max((len(text) for text in quoted if " " in text[-30:]), default=0)
    for index in range(1, len(lines)):
        above, line = lines[index - 1], lines[index]
        below = lines[index + 1] if index + 1 < len(lines) and lines[index + 1].text else None
        if line.mark is not Mark.OWN or not line.text or not above.text:
            continue
        if above.mark is Mark.QUOTED:
            line.mark = _under_a_quote(above, line, below, widest)
        elif above.mark is not Mark.OWN and _is_full(above, line) and not _ends_it(above):
            line.mark = above.mark
        elif line.is_order and _continues_prose(above, line, below):
            line.mark = Mark.DOUBTFUL


def _under_a_quote(above: Line, line: Line, below: Line | None, widest: int) -> Mark:
    """`widest` is the longest line of the quote, and so a width at which nothing was wrapped."""
    if above.exact or not above.text.startswith((">", "|")):
        return Mark.OWN
    quote_resumes = below is not None and below.mark is Mark.QUOTED
    mid_sentence = quote_resumes and _is_open(above) and _goes_on(below)
    if mid_sentence and _is_full(above, line):
        return Mark.FOREIGN
    ends_in_link = "://" in above.text.rpartition(" ")[2]
    if _is_full(above, line, max(widest, _NARROWEST)) and not ends_in_link:
        return Mark.DOUBTFUL if _is_open(above) or quote_resumes else Mark.OWN
    return Mark.DOUBTFUL if mid_sentence and above.text.count(" ") >= 6 else Mark.OWN


def _continues_prose(above: Line, line: Line, below: Line | None) -> bool:
    if not _is_open(above) or not _is_prose(above) or not line.text[0].islower():
        return False
    if _is_full(above, line):
        return True
    prose_resumes = below is not None and _goes_on(below) and not below.is_order
    bare_word = line.text.isalpha()
    return prose_resumes and bare_word and not above.is_order and above.text.count(" ") >= 4


def mark_examples(lines: list[Line]) -> None:
    """Orders straight under "for example:" may be pasted from the judge's mail."""
    introduced, seen = False, False
    for line in lines:
        if line.mark is Mark.OWN and introduced and line.is_order:
            line.mark, seen = Mark.DOUBTFUL, True
        elif line.text or seen:
            introduced = line.mark is Mark.OWN and bool(_EXAMPLES_FOLLOW.search(line.text[-20:]))
            seen = False


def rejoined(lines: list[Line]) -> list[Line]:
    """With each long order that was wrapped on one line again."""
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _continues_order(groups[-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [
        Line(" ".join(line.typed for line in group)) if len(group) > 1 else group[0]
        for group in groups
    ]


def _continues_order(order: list[Line], line: Line) -> bool:
    last = order[-1]
    if not line.text or line.mark is not Mark.OWN or last.mark is not Mark.OWN:
        return False
    if not order[0].is_order or line.is_order or not _is_open(last):
        return False
    if _LIST_GOES_ON.search(last.text[-8:]):
        return _is_full(last, line, 58)
    return _is_full(last, line, 70) and (_is_prose(order[0]) or bool(_REST.match(line.text)))
