"""Reading a mail, and finding the judge's letter in it, at a usual size and at ten times that.

Run: python -m benchmarks.reading
"""

import base64
import time
import tracemalloc
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import count

from pbem.channels.mail.reading import read_mail
from pbem.judge.intake.quotes import without_letters

HEADERS = "From: ann@example.org\nTo: judge@example.org\nSubject: Re: Tuesday\n"
WROTE = "On Tue, 10 Mar 2026 at 18:05, Power Grid Judge <judge@example.org> wrote:"
_numbers = count()


def report(scale: int) -> list[str]:
    """No two lines are alike, so that no cache helps."""
    return [
        f"Bob paid {next(_numbers)} for plant 13, which powers a city." for _ in range(80 * scale)
    ]


def mail(subtype: str, *parts: tuple[str, str]) -> bytes:
    body = "".join(f"--edge\nContent-Type: {head}\n\n{text}\n" for head, text in parts)
    return f"{HEADERS}Content-Type: multipart/{subtype}; boundary=edge\n\n{body}--edge--\n".encode()


def marked_quote(scale: int) -> bytes:
    lines = report(scale)
    plain = "\n> ".join([f"bid 20\n\n{WROTE}", *lines])
    rows = "".join(f'<tr><td style="padding:2px 6px">{line}</td></tr>' for line in lines)
    html = f"<div>bid 20</div><blockquote><table>{rows}</table></blockquote>"
    return mail("alternative", ("text/plain", plain), ("text/html", html))


def unmarked_quote(scale: int) -> bytes:
    return mail("mixed", ("text/plain", "\n".join(["See below.", HEADERS, *report(scale)])))


def own_lines(scale: int) -> bytes:
    orders = [f"auction 13 max {next(_numbers)}" for _ in range(8 * scale)]
    return mail("mixed", ("text/plain", "\n".join(orders)))


def photo(scale: int) -> bytes:
    content = base64.encodebytes(bytes(3_000_000 * scale)).decode()
    return mail("mixed", ("text/plain", "bid 20"), ("image/jpeg", content))


def nesting(scale: int) -> bytes:
    levels = range(1000 * scale)
    body = "".join(f"Content-Type: multipart/mixed; boundary={n}\n\n--{n}\n" for n in levels)
    return (HEADERS + body).encode()


CASES: list[tuple[str, Callable[[int], bytes], tuple[int, ...]]] = [
    ("text and HTML, 80 quoted lines", marked_quote, (1, 10)),
    ("unmarked quote of 80 lines", unmarked_quote, (1, 10)),
    ("8 orders", own_lines, (1, 10)),
    ("a 3 MB photo", photo, (1, 10)),
    ("1,000 nested parts", nesting, (1, 10)),
]


def seconds(raw: bytes) -> float:
    start = time.process_time()
    read_mail(raw, datetime.now(UTC))
    return time.process_time() - start


QUOTES = {
    "a reply above a marked quote": (WROTE, "> "),
    "a reply above an unmarked quote": (HEADERS, ""),
    "a quote without any heading": ("", ""),
}


def seconds_to_recognise(heading: str, mark: str, scale: int) -> float:
    lines = report(scale)
    text = f"\n{mark}".join([f"I think I will go up to 20 for that one\n\n{heading}", *lines])
    incoming = read_mail(mail("mixed", ("text/plain", text)), datetime.now(UTC))
    letters = ["\n".join(lines), *("\n".join(report(1)) for _ in range(7))]
    start = time.process_time()
    assert len(without_letters(incoming, letters).text) == 1
    return time.process_time() - start


def main() -> None:
    print("| Mail | Scale | Size, kB | CPU, ms | Extra memory, kB | Result |")
    print("| --- | ---: | ---: | ---: | ---: | --- |")
    for name, build, scales in CASES:
        for scale in scales:
            median = sorted(seconds(build(scale)) for _ in range(5))[2]
            raw = build(scale)
            tracemalloc.start()
            result = read_mail(raw, datetime.now(UTC)).unreadable or "read"
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            figures = f"{len(raw) / 1000:,.1f} | {median * 1000:.1f} | {peak / 1000:,.0f}"
            print(f"| {name} | {scale} | {figures} | {result} |")
    print("\n| Finding the letter in | Scale | CPU, ms |\n| --- | ---: | ---: |")
    for name, (heading, mark) in QUOTES.items():
        for scale in (1, 10):
            median = sorted(seconds_to_recognise(heading, mark, scale) for _ in range(5))[2]
            print(f"| {name} | {scale} | {median * 1000:.1f} |")


if __name__ == "__main__":
    main()
