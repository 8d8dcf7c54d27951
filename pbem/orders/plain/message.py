"""A whole message in plain words: its possible readings, and what casts doubt on each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pbem.orders.language import Line, NoChange, Order, Pass, Reading, Vocabulary, read_message
from pbem.orders.language.reading import Part
from pbem.orders.language.text import clean, tokenize
from pbem.orders.notes import Note, note
from pbem.orders.plain import exact
from pbem.orders.plain.clauses import THINGS, VERBS, Clause, clauses_of
from pbem.orders.plain.commands import answer_in, plain_command
from pbem.orders.plain.dictionary import language_of
from pbem.orders.plain.drafting import SheetDraft, draft_sheet
from pbem.orders.plain.figures import unexplained
from pbem.orders.plain.situation import Situation
from pbem.orders.plain.tagging import Tagger
from pbem.orders.plain.terms import UNKNOWN, Term, Terms, has, tagged
from pbem.orders.plain.topics import assign_topics

MAX_PLAIN_LENGTH = 3000  # characters outside exact orders; a longer message is at best proposed
_LONGEST_SIGNATURE = 3
_MOST_DOUBTS = 4
_SHOWN = 100
_OWN_VERBS = "auction|bid|raise|buy|build|power|scrap|enough|fill|pass|drop"
_FOLLOW_UPS = ("new_plant", "choose", "fuel_short", "build_short", "power_short")


@dataclass
class Candidate:
    orders: list[Order]
    is_meant: bool  # an order was surely meant, so its fault is worth a refusal
    doubts: dict[str, Terms] = field(default_factory=dict)
    figures: Terms = field(default_factory=list)


def terms_of(texts: Sequence[str]) -> Terms:
    parts = [Part(clean(text[:MAX_PLAIN_LENGTH])) for text in texts]
    return PlainMessage(parts, Vocabulary(), "en", None).terms


class PlainMessage:
    def __init__(
        self, parts: list[Part], vocabulary: Vocabulary, language: str, situation: Situation | None
    ) -> None:
        self.parts, self.vocabulary = parts, vocabulary
        self.language, self.situation = language, situation
        self.terms: Terms = []
        self._used: set[int] = set()
        self._cut: Terms = []
        room, plain = MAX_PLAIN_LENGTH, {}
        for at, part in enumerate(parts):
            if not part.orders and len(part.text) <= room:
                plain[at] = part.text
                room -= len(part.text)
            elif not part.orders:
                self._cut.append(Term(UNKNOWN, "", at, 0, _SHOWN))
        tagger = Tagger(vocabulary, language_of(tokenize(" ".join(plain.values())), language))
        for at, part in enumerate(parts):
            self.terms += tagger.terms(part.text, at) if at in plain else []
            for line in (order for order in part.orders if isinstance(order, Line)):
                whole = Term("line", "", at, 0, len(part.text), line=line)
                self.terms += [whole, Term("period", "", at)]
        self._drop_signature()

    def _drop_signature(self) -> None:
        """A few capitalised words that end the message on a line of their own."""
        last = [term for term in self.terms if self.terms and term.part == self.terms[-1].part]
        if not last or last[0].part == 0:
            return
        text = self.parts[last[0].part].text
        names = [x for x in last if x.tag not in ("filler", "period", "comma", "slash")]
        capitalised = all(text[term.start].isupper() for term in names)
        no_order = all(term.tag in (UNKNOWN, "player", "max") for term in names)
        if len(names) <= _LONGEST_SIGNATURE and capitalised and no_order:
            del self.terms[-len(last) :]

    def take_answer(self, options: int) -> Literal["yes", "no"] | int | None:
        answer, self.terms = answer_in(self.terms, options)
        return answer

    def candidates(self) -> list[Candidate]:
        """Nothing if plain words add nothing to what the exact reader found."""
        commands, guessed, terms = self._commands()
        clauses = clauses_of(terms)
        found: list[Candidate] = []
        if self.situation:
            found = list(self._sheets(clauses, self.situation))
        if not found and commands:
            lines = [term.line for term in terms if term.line]
            bearing = [x for one in clauses if one.has("if|unless|retract|not") for x in one.terms]
            found = [Candidate([*lines], True, {"unread": bearing})]
        typed = [
            order for part in self.parts for order in part.orders if not isinstance(order, Line)
        ]
        for candidate in found:
            candidate.orders = [*typed, *commands, *candidate.orders]
            candidate.doubts["guessed"] = candidate.doubts.get("guessed", []) + guessed
        faulty = (
            at for at, x in enumerate(self.parts) if x.error and x.error.code not in exact.OF_CHAT
        )
        return found if self._used.issuperset(faulty) else []

    def _commands(self) -> tuple[list[Order], Terms, Terms]:
        """The plain commands, the terms of those that are guesses, and all other terms."""
        commands, guessed, others, sentence = [], [], [], []
        for term in self.terms:
            sentence.append(term)
            if term.tag not in ("period", "query"):
                continue
            text = self.parts[term.part].text
            if found := plain_command(sentence, text, self.situation is not None):
                commands.append(found[0])
                guessed += sentence if found[1] else []
                self._used.add(term.part)
            else:
                others += sentence
            sentence = []
        return commands, guessed, others + sentence

    def _sheets(self, clauses: list[Clause], situation: Situation) -> Iterator[Candidate]:
        assign_topics(clauses, situation)
        said = [x for x in clauses if x.topic and not x.talk and not _is_condition(x)]
        exact_lines = [clause for clause in said if clause.has("line")]
        firm = [clause for clause in said if not clause.is_weak]
        weak = [x for x in said if x.is_weak and _may_be_an_order(x, clauses, bool(exact_lines))]
        firm_draft = draft_sheet(firm, situation)
        drafts = [firm_draft]
        if weak:
            full = draft_sheet([x for x in said if not x.is_weak or x in weak], situation)
            adds_topics = {x.topic for x in full.used} > {x.topic for x in firm_draft.used}
            lists = all(x.topic in ("build", "fuel") and not x.has("is") for x in weak)
            drafts.insert(0 if adds_topics or lists else 1, full)
        drafts = [draft for draft in drafts if draft.lines]
        plain = any(not clause.has("line") for draft in drafts for clause in draft.used)
        if exact_lines and not plain:
            # Chat beside exact orders is passed over, unless it may limit them or take them back.
            limits = [x for one in clauses if _qualifies(one, clauses) for x in one.terms]
            if limits:
                yield Candidate([x.line for x in self.terms if x.line], True, {"condition": limits})
            return
        for draft in drafts:
            self._used |= {term.part for clause in draft.used for term in clause.terms}
            doubts = _doubts(draft, clauses, bool(exact_lines))
            meant = any(x.has(f"{_OWN_VERBS}|i take") for x in draft.used) or not any(
                doubts.values()
            )
            for lines in filter(None, (draft.lines, draft.second)):
                yield Candidate([*lines], meant, dict(doubts), draft.figures)
        if not drafts:
            yield from self._bare_answers(clauses, situation)

    def _bare_answers(self, clauses: list[Clause], situation: Situation) -> Iterator[Candidate]:
        """`no`, `too dear` and `it's yours` mean what the question makes of them."""
        terms = [term for clause in clauses for term in clause.terms]
        if not has(terms, "no|dear|concede|withdraw") or any(x.asked for x in clauses):
            return
        alone = has(terms, "^(no|withdraw|i)+$") and not tagged(terms, UNKNOWN)
        if situation.running:
            yield Candidate([Pass()], False, {"guessed": [] if alone else terms})
        elif alone and situation.kind == "new_plant":
            yield Candidate([NoChange()], False)
        elif alone and has(terms, "no"):
            yield Candidate([Pass()], False, {"guessed": terms})

    def written(self, orders: Sequence[Order]) -> Reading:
        """Through the exact language, so that plain words can give nothing but ordinary lines."""
        before = [x for x in orders if isinstance(x, Line) and x.phase != "power"]
        texts = [exact.text_of(order, before, self.language, self.situation) for order in orders]
        return read_message(texts, self.vocabulary, self.language)

    def doubts(self, candidate: Candidate, lines: Sequence[Line]) -> tuple[Note, ...]:
        doubts, situation = dict(candidate.doubts), self.situation
        doubts["unread"] = doubts.get("unread", []) + self._cut[:1]
        if situation:
            doubts["figure"] = unexplained(situation, lines, candidate.figures)
        notes = [note(code, words=x) for code, terms in doubts.items() for x in self._words(terms)]
        notes += [note("old_mail")] if situation and situation.is_stale and lines else []
        return tuple(notes[:_MOST_DOUBTS])

    def _words(self, terms: Terms) -> Iterator[str]:
        """The stretch of each part that holds these terms."""
        for at in dict.fromkeys(term.part for term in terms):
            own = [term for term in terms if term.part == at]
            words = self.parts[at].text[min(x.start for x in own) : max(x.end for x in own)]
            yield (words.strip(" ,") or self.parts[at].text)[:_SHOWN]

    def ignored(self) -> tuple[str, ...]:
        return tuple(
            x.text for at, x in enumerate(self.parts) if not (x.orders or at in self._used)
        )


def _is_condition(clause: Clause) -> bool:
    return clause.has("^(comma|and|but|then|open_bracket)* (if|unless)")


def _may_be_an_order(clause: Clause, clauses: list[Clause], beside_exact: bool) -> bool:
    """For a clause that may be a mere remark: the more talk around it, the less likely."""
    if clause.has("dear|taken|free"):
        return False
    known, unknown = len(clause.terms) - len(clause.unknown), len(clause.unknown)
    if beside_exact:
        return known > unknown and not clause.has("is")
    talk = any(one.talk and not one.has("because") for one in clauses)
    return not (talk and (clause.has("is") or unknown > 1))


def _qualifies(clause: Clause, clauses: list[Clause]) -> bool:
    """Whether it is a condition or an afterthought that can only be about the orders beside it."""
    if clause.has("line"):
        return False
    sentence = [one for one in clauses if one.sentence == clause.sentence]
    if clause.has("retract|correct"):
        return not any(one.talk for one in sentence) and len(clause.unknown) < 3
    if clause.has("^(comma|and|but|open_bracket)* unless"):
        return True
    if _is_condition(clause) or clause.has("^(but|and)? (not|else|or|if_lose|if_win)"):
        stands_alone = len(sentence) == 1 and not clause.asked and not clause.has("past")
        return stands_alone and (_is_condition(clause) or clause.has(f"{THINGS}|{VERBS}|if_win"))
    return False


def _doubts(draft: SheetDraft, clauses: list[Clause], beside_exact: bool) -> dict[str, Terms]:
    used = [clause for clause in draft.used if not clause.has("line")]
    guessed, unread, conditions = list(draft.guessed), list(draft.unread), []
    # A bare `Houston` is an order only in a message that says nothing else.
    is_firm = beside_exact or any(clause.has(f"{_OWN_VERBS}|i take") for clause in used)
    in_first_person = any(clause.has("i") for clause in used)
    for clause in clauses:
        if clause.has("line"):
            continue
        if _is_condition(clause) and not clause.talk:
            conditions += clause.terms
        elif clause in used:
            unread += clause.unknown
            lone = beside_exact and len(clause.terms) == 1
            guessed += clause.terms if clause.asked or clause.is_weak or lone else []
        elif (
            clause.has("hedge|retract|correct|not|none|unless|instead|wrong|ask_word|later|else")
            or (clause.has(f"{THINGS}|{VERBS}") and not (clause.has("dear") and is_firm))
            or (clause.talk and not (in_first_person or clause.has("because|^.? player$")))
            or (clause.unknown and not (is_firm or clause.has("because")))
        ):
            unread += clause.terms
        elif clause.unknown and any(one.sentence == clause.sentence for one in used):
            unread += [] if clause.has("because") else clause.terms
    return {"condition": conditions, "unread": unread, "guessed": guessed}
