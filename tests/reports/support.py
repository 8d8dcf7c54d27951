"""Reading a letter in a test."""

from random import Random

from pbem.judge.intake.quotes import without_letters
from tests.channels.mail.support import mail, read
from tests.support.quoting import any_quote


def left_of(letter, seed=0):
    """What the judge would take for the sender's words in a quote of this letter."""
    return list(without_letters(read(mail(*any_quote(letter, Random(seed)))), [letter.text]).text)


def flat(letter):
    """The plain text on one line, to look for a sentence in."""
    return " ".join(letter.text.split())
