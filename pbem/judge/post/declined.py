"""A player's request that cannot be met."""

from pbem.reports.notices import Content


class Declined(Exception):
    """Raised before anything is changed, with the notice that says why."""

    def __init__(self, content: Content) -> None:
        super().__init__(content.code)
        self.code, self.facts = content

    @property
    def content(self) -> Content:
        return Content(self.code, self.facts)
