"""Takes the judge's own letters out of a message, since most of their lines could be orders."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from sqlalchemy import bindparam
from sqlmodel import col, select

from pbem.config import WEB
from pbem.judge.context import Transaction
from pbem.judge.intake.matching import (
    LONG,
    SEED,
    Piece,
    Reply,
    Run,
    in_judges_wording,
    sent_letter,
    words_of,
)
from pbem.messages import DOUBTFUL, MARKED, OWN, SIGNATURE, UNMARKED, Incoming
from pbem.orders.language import looks_like_order
from pbem.store.post import Notice

LETTERS = 8  # the latest to the sender or the thread, which are looked for beside the answered one
_SNIPPET = 20  # fewer words of a letter may have been copied as an order
_UNKNOWN_LETTER = 24  # words in the judge's wording, which no player writes by chance
_MOST_GAPS = 6  # in a letter, that a player types into
_MOST_UNCLEAR = 100
_TERSE = re.compile(r"(?:\d\d?[a-z]?|[a-z]+)(?: \w+,?){0,5}[.!]?")

_LATEST = (
    select(Notice.body)
    .where(Notice.recipient == bindparam("recipient"), Notice.body != "")
    .where(Notice.created_at <= bindparam("arrived"))
    .order_by(col(Notice.created_at).desc())
    .limit(LETTERS)
)


def own_words(desk: Transaction, incoming: Incoming, answered: Notice | None) -> Incoming:
    """The message as the reader is to see it. Its `layout` is used up."""
    length = sum(line.count(" ") + 1 for line in incoming.text)
    plain = length < SEED or all(map(looks_like_order, incoming.text))
    if incoming.channel == WEB or (plain and not incoming.layout):
        return incoming
    bodies = [answered.body] if answered and answered.body else []
    forgotten = answered is not None and not bodies
    if answered is None or (bodies and length >= LONG and not plain):
        arrived = incoming.arrived_at.replace(microsecond=999_999)  # servers give whole seconds
        recipients = answered.recipient if answered else incoming.thread, incoming.sender
        for recipient in dict.fromkeys(filter(None, recipients)):
            found = desk.session.exec(_LATEST, params={"recipient": recipient, "arrived": arrived})
            bodies += found
    return without_letters(incoming, bodies, forgotten)


def without_letters(incoming: Incoming, bodies: Sequence[str], forgotten: bool = False) -> Incoming:
    """`forgotten`: the text of the letter that it answers has expired, or was erased."""
    layout = incoming.layout or tuple(OWN + line for line in incoming.text)
    marks, lines = [line[0] for line in layout], [line[1:] for line in layout]
    reply = Reply(lines, [mark == OWN for mark in marks])
    runs = reply.runs([sent_letter(body) for body in dict.fromkeys(reply.candidates(bodies))])
    if incoming.layout and sum(run.end - run.start for run in runs) < len(reply.words) / 2:
        runs = reply.runs([sent_letter(body) for body in dict.fromkeys(bodies)])
    if runs:
        rest = list(reply.rest(runs))
    else:
        rest = [Piece(number, line) for number, line in enumerate(lines) if line]
    own = [piece for piece in rest if _is_own(piece, layout)]
    if forgotten:
        under = _under_quotes(layout)
        own = [piece for piece in own if piece.line not in under]
    own = _above_unknown_letter(own, expected=forgotten and not incoming.has_quote, runs=runs)
    text = tuple(piece.text for piece in own)
    others = sorted(set(rest) - set(own), key=lambda piece: piece.line)
    doubted = [piece.text for piece in others if _is_unclear(piece, marks, bool(runs), bool(own))]
    # What the channel doubted stays unclear, unless it has proved to be a letter's or the sender's.
    settled = {_bare(line) for line in lines} - {_bare(piece.text) for piece in others}
    unclear = [line for line in incoming.unclear if _bare(line) not in settled]
    if runs or not incoming.public:  # in a thread, people mostly quote each other
        unclear += [*map(_bare, doubted), *_snippet(reply, runs, rest)]
    if len(unclear) > _MOST_UNCLEAR:  # people type at the top or at the bottom
        del unclear[_MOST_UNCLEAR // 2 : -_MOST_UNCLEAR // 2]
    return replace(incoming, text=text, unclear=tuple(dict.fromkeys(unclear)), layout=())


def _bare(line: str) -> str:
    return " ".join(line.lstrip(">|＞ \t").split())


def _is_own(piece: Piece, layout: Sequence[str]) -> bool:
    mark = layout[piece.line][0]
    if piece.garbled or mark in (MARKED, SIGNATURE):
        return False
    if mark == DOUBTFUL:  # it might have been the wrapped end of the line above, but is not
        return piece.resumes and layout[piece.line - 1][0] in (MARKED, DOUBTFUL)
    return mark == OWN or piece.inserted


def _is_unclear(piece: Piece, marks: Sequence[str], recognised: bool, has_own: bool) -> bool:
    mark = marks[piece.line]
    if mark in (MARKED, SIGNATURE):
        return piece.inserted and not piece.garbled
    if mark != UNMARKED or looks_like_order(piece.text):
        return True
    if piece.inside:
        return not piece.garbled
    # Above and below the letter there are also banners, signatures and footers.
    return recognised and (not has_own or bool(_TERSE.fullmatch(piece.text)))


def _under_quotes(layout: Sequence[str]) -> set[int]:
    """The lines that may be the wrapped ends of quoted ones."""
    found: set[int] = set()
    for number, above in enumerate(layout, 1):
        if above[1:] and (above[0] not in (OWN, SIGNATURE) or number - 1 in found):
            found.add(number)
    return found


def _above_unknown_letter(own: list[Piece], expected: bool, runs: Sequence[Run]) -> list[Piece]:
    """A letter whose text is not at hand may begin anywhere below the exact orders on top."""
    length = sum(piece.text.count(" ") + 1 for piece in own)
    # One that is much like a known letter leaves its figures strewn through that.
    strewn = len(runs) > _MOST_GAPS and sum(piece.resumes for piece in own) > _MOST_GAPS
    if length < (SEED if expected else _UNKNOWN_LETTER) and not strewn:
        return own
    orders = list(takewhile(lambda piece: looks_like_order(piece.text), own))
    below = [word for piece in own[len(orders) :] for word in words_of(piece.text)]
    worded = len(below) >= _UNKNOWN_LETTER and in_judges_wording(below) >= _UNKNOWN_LETTER
    return orders if expected or strewn or worded else own


def _snippet(reply: Reply, runs: Sequence[Run], rest: Sequence[Piece]) -> Iterator[str]:
    """A sentence or two of a letter may be meant as an order, unless they ask something."""
    length = sum(run.end - run.start for run in runs)
    if not runs or length >= min(_SNIPPET, len(runs[0].letter.words) / 2):
        return
    left = {piece.line for piece in rest if piece.text == reply.lines[piece.line]}
    for run in runs:
        numbers = range(reply.line_of[run.start], reply.line_of[run.end - 1] + 1)
        lines = [reply.lines[at] for at in numbers if reply.own[at] and at not in left]
        asks = lines and ("?" in lines[-1] or lines[-1].endswith(":"))
        if len(lines) == len(numbers) and not asks:
            yield " ".join(lines)
