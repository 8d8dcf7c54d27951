"""The moderator's answer to a request for more time. One that is granted speaks for itself."""

from collections.abc import Iterator

from pbem.reports.briefing import Facts
from pbem.reports.markup.document import Block, Paragraph
from pbem.reports.notices import notice
from pbem.reports.writer import Writer


@notice("request-declined")
def request_declined(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("The moderator has not granted your request for more time."))
