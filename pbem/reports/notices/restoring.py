"""After the operator has restored a backup."""

from collections.abc import Iterator

from pbem.reports.briefing import Facts
from pbem.reports.markup.document import Block, Paragraph
from pbem.reports.notices import notice
from pbem.reports.writer import Writer


@notice("restored")
def restored(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "I have been restored from a backup of %(time)s, and the clock starts anew. "
        "Please go by this report and later ones, even if you had got further.",
        time=w.time(facts["taken_at"]),
    )
    yield Paragraph(text, "warning")


@notice("lost-in-restore")
def lost_in_restore(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "Since I was restored from a backup, I cannot tell which question your message answers, "
        "so nothing was stored. Please answer the position as it is now."
    )
    yield Paragraph(text, "bad")
