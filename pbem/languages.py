"""The languages that the judge reads and writes."""

from typing import Literal, get_args

Language = Literal["en", "de", "nl", "sv"]
LANGUAGES: tuple[str, ...] = get_args(Language)
LANGUAGE_NAMES = {"en": "English", "de": "Deutsch", "nl": "Nederlands", "sv": "Svenska"}
