"""How much of a mail the judge will read."""

MAX_MESSAGE_BYTES = 50_000_000  # the default of `[imap] max_message_mb`
MAX_DEPTH = 20
MAX_PARTS = 200
MAX_HEADER_BYTES = 256_000
MAX_TEXT_BYTES = 2_000_000  # of the plain text, and of the HTML, quotes included
MAX_LINES = 20_000  # quotes included
MAX_OWN_LINES = 1_000
MAX_HTML_DEPTH = 250
MAX_RAW_BYTES = 256_000  # of the copy that is stored

CATALOGUE = {
    "mail-too-large": "larger than the size limit",
    "mail-too-deep": "MIME parts or HTML nested too deeply",
    "mail-too-many-parts": "too many MIME parts",
    "mail-too-long": "too much text, or too many lines",
    "mail-encrypted": "encrypted, and the judge has no key",
    "mail-broken": "could not be taken apart",
}


class Unreadable(Exception):
    def __init__(self, code: str) -> None:
        super().__init__(CATALOGUE[code])
        self.code = code
