"""Time to read a message in plain words, for ordinary ones and up to the limits.

Run: python -m benchmarks.plain_words [FUZZ_MESSAGES]
"""

import importlib
import sys
from collections.abc import Callable
from statistics import median, quantiles
from time import process_time

from pbem.orders.language import limits
from pbem.orders.plain.message import MAX_PLAIN_LENGTH

# The tests have no types.
positions = importlib.import_module("tests.orders.plain.positions")
cases = importlib.import_module("tests.orders.plain.test_cases")
fuzzing = importlib.import_module("tests.orders.plain.test_properties")

# Each makes a message of about so many characters. No two words are alike, so no cache helps.
LONG: dict[str, Callable[[int], str]] = {
    "fuel": lambda size: " ".join(f"{n % 4} coal and" for n in range(size // 11)),
    "cities": lambda size: "Essen or Köln, " * (size // 15),
    "plants": lambda size: "the 21 up to 30 or " * (size // 19),
    "numbers": lambda size: " ".join(str(n % 90) for n in range(size // 3)),
    "conditions": lambda size: "if I not, " * (size // 10),
    "unknown words": lambda size: " ".join(_word(size + n) for n in range(size // 8)),
}


def _word(number: int) -> str:
    return "".join(chr(ord("a") + int(digit)) for digit in f"{number * 7919:07}"[-7:])


def milliseconds(text: str, position: str) -> float:
    began = process_time()
    positions.read(text, position)
    return 1000 * (process_time() - began)


def as_lines(text: str, width: int = 400) -> str:
    return "\n".join(text[at : at + width] for at in range(0, len(text), width))


def main(fuzz: int = 0) -> None:
    for name in positions.POSITIONS:  # loads the words and the positions
        milliseconds("Hello, hallo, hoi and hej", name)
    times = [milliseconds(case.values[1], case.values[0]) for case in cases.cases()]
    print(f"{len(times)} ordinary messages, CPU time in ms: median {median(times):.1f}, ", end="")
    print(f"p95 {quantiles(times, n=20)[-1]:.1f}, slowest {max(times):.1f}")
    sizes = (*(MAX_PLAIN_LENGTH // part for part in (4, 2, 1)), 80_000, 400 * limits.MAX_LINES)
    print("characters:", *sizes)
    for name, make in LONG.items():
        taken = [milliseconds(as_lines(make(size)), "choosing") for size in sizes]
        print(f"{name}:", *(f"{one:.0f}" for one in taken))
    for seed in range(fuzz // 1000):
        fuzzing.check(100 + seed, 1000)
    print(f"{fuzz // 1000 * 1000} random messages broke no property.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
