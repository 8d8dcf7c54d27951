"""Reading a letter in a test."""

from functools import cache
from random import Random

from pbem.judge.intake.quotes import without_letters
from pbem.orders.language import looks_like_order
from tests.channels.mail.support import mail, read
from tests.support.quoting import any_quote

is_order = cache(looks_like_order)


def left_of(letter, seed=0):
    """What the judge would take for the sender's words in a quote of this letter."""
    return list(without_letters(read(mail(*any_quote(letter, Random(seed)))), [letter.text]).text)


def flat(letter):
    """The plain text on one line, to look for a sentence in."""
    return " ".join(letter.text.split())
