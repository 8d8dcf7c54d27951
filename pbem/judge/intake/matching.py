"""Where a reply repeats the judge's letters. Only words count, so marks and wrapping do not."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import compress

from pbem.languages import LANGUAGES
from pbem.orders.language import looks_like_order
from pbem.orders.language.grammar.order import is_talk
from pbem.reports.i18n.words import all_messages

SEED = 4  # words in a row that a match starts from
LONG = 8  # so many need not be whole sentences
_TYPED = 4  # the most words that are taken to continue a quote by chance
_NEAR = 30
_SHORT_REPLY = 60
_PLACES = 12  # that are tried for one seed, which keeps the time linear

_EXAMPLE = r"e\.g\.|\bz\.|bijv\.|t\.ex\."
# What only some forms of a letter show: links, pictures, markup, and a column's heading.
_PASSED_OVER = (
    r"(?:https?|mailto):[^\s\[\]<>|]*|\[(?:cid|image):[^\]\[]*+\]|^\[[^\]\[]*+\]$|&[a-z]{2,4};"
    r"|\[/?(?:[biu]|url)(?:=[^\]\[]*+)?\]|elektro\b|\bb\.|^[a-z]{1,12}>\s"
)
_EMOJI = "[\u2600-\u27bf\U0001f000-\U0001faff]"
_WORD = re.compile(rf"{_PASSED_OVER}|({_EXAMPLE}|[^\W_]+|{_EMOJI})")
_INVISIBLE = re.compile("[\\\\\u200b\u2060\xad]")
_IS_EXAMPLE = re.compile(_EXAMPLE)
_SENTENCE_END = re.compile(r"(?<=[.!?] )(?<!\.[gbx]\. )(?<!\bz\. )(?<!z\. b\. )(?<!bijv\. )")
_CITATION = re.compile(
    rf"([“„”][^“”]{{0,3000}}+[“”]|‘[^‘’]{{0,3000}}+’|^\W{{0,4}}(?:{_EXAMPLE}).*)", re.MULTILINE
)
_LABEL = re.compile(r"[:,]\s+((?:[^\W\d]+\s+){1,3})\d")
_ONLY_ALPHANUMERIC = bytes(code if bytes([code]).isalnum() else 32 for code in range(256))

Seed = tuple[str, ...]


def _folded(text: str) -> str:
    return text.lower().replace("\xa0", " ")


def words_of(text: str) -> list[str]:
    return list(filter(None, _WORD.findall(_INVISIBLE.sub("", _folded(text)))))


def _roughly(text: str) -> list[bytes]:
    """Its ASCII words, many times faster."""
    return text.encode(errors="replace").lower().translate(_ONLY_ALPHANUMERIC).split()


def _seeds(words: Sequence[str]) -> Iterator[Seed]:
    return zip(*(words[skip:] for skip in range(SEED)), strict=False)


class SentLetter:
    def __init__(self, body: str) -> None:
        self.body = _folded(body)
        self.words: list[str] = []
        self.breaks = {0}  # where its lines and sentences begin and end
        for line in self.body.split("\n"):
            for sentence in _SENTENCE_END.split(line) if line else ():
                self.words += words_of(sentence)
                self.breaks.add(len(self.words))
        self.places: dict[Seed, list[int]] = {}
        for place, seed in enumerate(_seeds(self.words)):
            self.places.setdefault(seed, []).append(place)

    @cached_property
    def cited(self) -> list[bool]:
        """For each word, whether it is of an example or of somebody's own words."""
        parts = enumerate(_CITATION.split(self.body))
        return [
            bool(at % 2) for at, part in parts for row in part.split("\n") for _ in words_of(row)
        ]

    @cached_property
    def labels(self) -> set[str]:
        """The words before a table's figures, which HTML shows only once, at its head."""
        return set(words_of(" ".join(_LABEL.findall(self.body))))


sent_letter = lru_cache(maxsize=32)(SentLetter)


@dataclass
class Run:
    """The reply's words from `start` to `end` are the letter's from `place` on."""

    start: int
    end: int
    letter: SentLetter
    place: int

    @property
    def last_place(self) -> int:
        return self.place + self.end - self.start

    @property
    def is_whole_letter(self) -> bool:
        return self.end - self.start == len(self.letter.words)


@dataclass(frozen=True)
class Piece:
    """What is left of a line, apart from a letter's words."""

    line: int
    text: str
    inside: bool = False  # it stands in a letter's midst
    inserted: bool = False  # and the letter goes on where it had broken off
    resumes: bool = False  # a letter's words stand straight above it
    garbled: bool = False  # it may be the letter's, changed on the way


class Reply:
    """`own` says for each line whether the channel took it for the sender's."""

    def __init__(self, lines: Sequence[str], own: Sequence[bool]) -> None:
        self.lines, self.own = lines, own
        self.words: list[str] = []
        self.line_of: list[int] = []
        self.starts = [0]  # of each line among the words, and the end of the last
        for number, line in enumerate(lines):
            found = words_of(line) if line else []
            self.words += found
            self.line_of += [number] * len(found)
            self.starts.append(len(self.words))

    def candidates(self, bodies: Sequence[str]) -> Sequence[str]:
        """The first letter if there is a quote, and those that may be among the sender's words."""
        words = _roughly(" ".join(compress(self.lines, self.own)))
        if len(words) > _SHORT_REPLY:
            return bodies
        rows = [b" ".join(words[at : at + 3]) for at in range(len(words) - 2)]
        texts = ((body, b" ".join(_roughly(body))) for body in bodies)
        alike = [body for body, text in texts if any(row in text for row in rows)]
        return alike if all(self.own) else [*bodies[:1], *alike]

    def runs(self, letters: Sequence[SentLetter]) -> list[Run]:
        found: list[Run] = []
        free = 0
        for start, seed in enumerate(_seeds(self.words)):
            if start < free:
                continue
            last = found[-1] if found else None
            if run := self._longest(start, seed, letters, last):
                if self._is_quote(run):
                    free = run.end
                    found.append(self._without_typed_edges(run, last))
                else:
                    free = run.end - SEED
        return found

    def _longest(
        self, start: int, seed: Seed, letters: Sequence[SentLetter], last: Run | None
    ) -> Run | None:
        best, best_rank = None, 0
        for letter in letters:
            for place in letter.places.get(seed, ())[:_PLACES]:
                ours, theirs, length = letter.words, self.words, SEED
                most = min(len(ours) - place, len(theirs) - start)
                while length < most and ours[place + length] == theirs[start + length]:
                    length += 1
                # Rows of a table are much alike, and the next one is the likeliest.
                skipped = place - last.last_place if last and last.letter is letter else -1
                rank = length + (max(_NEAR - skipped, 1) if skipped >= 0 else 0)
                if rank > best_rank and (
                    length >= LONG or {place, place + length} <= letter.breaks
                ):
                    best, best_rank = Run(start, start + length, letter, place), rank
        return best

    def _is_quote(self, run: Run) -> bool:
        first, last = self.line_of[run.start], self.line_of[run.end - 1]
        length = run.end - run.start
        if run.is_whole_letter or not all(self.own[first : last + 1]):
            return True
        opens, closes = run.start == self.starts[first], run.end == self.starts[last + 1]
        if length < LONG and not (opens and (closes or "?" in self.lines[last])):
            return False
        # The sender's own sentence may borrow the judge's words.
        if first == last and not opens and (length < 3 * LONG or is_talk(self.lines[first][:100])):
            return False
        if run.letter.cited[run.place : run.last_place].count(False) < 2:
            return False
        return not all(map(looks_like_order, filter(None, self.lines[first : last + 1])))

    def _without_typed_edges(self, run: Run, before: Run | None) -> Run:
        """A city typed above the list of cities, or an example that has lost its `e.g.`."""
        first, last = self.line_of[run.start], self.line_of[run.end - 1]
        if first == last:
            return run
        head, tail = self.starts[first + 1] - run.start, run.end - self.starts[last]
        again = before and before.letter is run.letter and run.place + head == before.last_place
        midway = run.place not in run.letter.breaks and run.start == self.starts[first]
        if again or (midway and self._may_be_typed(first, head)):
            run.start, run.place = run.start + head, run.place + head
        if (
            run.last_place not in run.letter.breaks
            and tail <= _TYPED
            and run.end - tail > run.start
        ):
            run.end -= tail
        return run

    def _may_be_typed(self, line: int, length: int) -> bool:
        return length <= _TYPED or looks_like_order(self.lines[line])

    def rest(self, runs: Sequence[Run]) -> Iterator[Piece]:
        """All that is not the letters', in its order."""
        for before, after in zip([None, *runs], [*runs, None], strict=True):
            start, end = before.end if before else 0, after.start if after else len(self.words)
            passed = _passed(before, after)
            inside = bool(before and after and before.letter is after.letter)
            # HTML shows a table's words in another order, and an erased name breaks a run.
            unused = Counter(passed)
            labels = before.letter.labels if before and passed else set()
            shown = _is_shown(set(passed), set(self.words[start:end]), labels)
            inserted = inside and (not passed or shown or _is_example(passed))
            for line, text, words in self._pieces(start, end):
                known = sum(min(unused[word], count) for word, count in Counter(words).items())
                if shown and known == len(words):
                    unused.subtract(words)
                else:
                    below = self.starts[line + 1]
                    heads_table = not labels.isdisjoint(self.words[below : below + 1])
                    alike = 2 * known >= len(words) or "erased" in unused
                    garbled = shown and (alike or (heads_table and text.isalpha()))
                    garbled = garbled and not looks_like_order(text)
                    resumes = before is not None and self.line_of[start - 1] == line - 1
                    yield Piece(line, text, inside, inserted, resumes, garbled)

    def _pieces(self, start: int, end: int) -> Iterator[tuple[int, str, list[str]]]:
        for line in dict.fromkeys(self.line_of[start:end]):
            begins, ends, text = self.starts[line], self.starts[line + 1], self.lines[line]
            low, high = max(start, begins), min(end, ends)
            if (low, high) != (begins, ends):
                text = _part(text, low - begins, high - begins)
            yield line, text, self.words[low:high]


@lru_cache(maxsize=1)
def _word_spans(text: str) -> tuple[str, list[tuple[int, int]]]:
    shown = _INVISIBLE.sub("", text)
    folded = _folded(shown)
    spans = [found.span() for found in _WORD.finditer(folded) if found[1]]
    return shown if len(shown) == len(folded) else folded, spans


def _part(text: str, low: int, high: int) -> str:
    """From the word `low` of a line to before the word `high`."""
    text, spans = _word_spans(text)
    return text[spans[low][0] : spans[high - 1][1] if high < len(spans) else None]


def _passed(before: Run | None, after: Run | None) -> list[str]:
    """The letters' words between two runs."""
    if before and after and before.letter is after.letter and before.last_place <= after.place:
        return after.letter.words[before.last_place : after.place]
    ending = before.letter.words[before.last_place :] if before else []
    return ending + (after.letter.words[: after.place] if after else [])


def _is_shown(passed: set[str], words: set[str], labels: set[str]) -> bool:
    """Whether these are those words again. An example without its mark is the sender's."""
    missing = passed - words - labels - {"erased"}
    return 4 * len(missing) < len(passed) and not any(map(_IS_EXAMPLE.fullmatch, missing))


def _is_example(passed: Sequence[str]) -> bool:
    return len(passed) <= 2 * LONG and bool(_IS_EXAMPLE.fullmatch(passed[0]))


def in_judges_wording(words: Sequence[str]) -> int:
    """How many of the words stand in the same row in one of the catalogues' messages."""
    known = _wording()
    starts = (start for start, seed in enumerate(_seeds(words)) if hash(seed) in known)
    return len({start + more for start in starts for more in range(SEED)})


@cache
def _wording() -> frozenset[int]:
    messages: Iterable[str] = {one for language in LANGUAGES for one in all_messages(language)}
    phrases = (phrase for one in messages for phrase in re.split(r"%\(\w+\)[sd]", one))
    return frozenset(hash(seed) for phrase in phrases for seed in _seeds(words_of(phrase)))
