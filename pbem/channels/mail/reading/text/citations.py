"""Orders that are only shown: examples, and words in quotation marks, after a line break."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from pbem.channels.mail.reading.text.lines import BodyLine, Mark

FOR_EXAMPLE = r"e\.g\.|z\. ?B\.|bijv\.|t\.ex\."  # in each of the judge's languages
# What stands before an example. Older letters had `›` before their own words that looked like one.
_MARK = re.compile(rf"(?:^|[\s>])(?:{FOR_EXAMPLE}|›)$|^[>\s]*B\.$")
_OPENS = re.compile(r"[>|\s]{0,12}[“„”‘]\S")
_CLOSING_MARKS = ("”", "“", "’")
_LONGEST_QUOTATION = 60  # lines


def mark_citations(lines: list[BodyLine]) -> None:
    for index, line in enumerate(lines):
        if not index or line.mark is not Mark.OWN or not line.text:
            continue
        if _MARK.search(lines[index - 1].text[-8:]) or _is_in_quotation(lines, index):
            line.mark = Mark.DOUBTFUL


def _is_in_quotation(lines: list[BodyLine], index: int) -> bool:
    """The judge passes table talk on as a paragraph in quotation marks."""
    below = _paragraph(lines[index : index + _LONGEST_QUOTATION])
    if not any(line.text.endswith(_CLOSING_MARKS) for line in below):
        return False
    above = _paragraph(reversed(lines[max(index - _LONGEST_QUOTATION, 0) : index]))
    return any(_OPENS.match(line.text) for line in above)


def _paragraph(lines: Iterable[BodyLine]) -> Iterator[BodyLine]:
    return takewhile(lambda line: line.text.strip(">| "), lines)
