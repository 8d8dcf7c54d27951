"""One language's words: translations, plurals, lists, dates and durations."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_skeleton, format_time
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from pbem.languages import LANGUAGES

LOCALE_FOLDER = Path(__file__).parents[2] / "locale"

# Day before month and a 24-hour clock, as in the other languages.
_LOCALES = {"en": "en_GB"}


def N_(message: str) -> str:
    """Mark a message for extraction where it is only stored, to be translated when used."""
    return message


def catalogue_path(language: str, folder: Path = LOCALE_FOLDER) -> Path:
    return folder / language / "LC_MESSAGES" / "messages.po"


def load_translations(path: Path) -> NullTranslations:
    """Compile a catalogue in memory, so that an installation needs no build step."""
    if not path.is_file():
        return NullTranslations()
    compiled = BytesIO()
    with path.open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return Translations(compiled)


def all_messages(language: str) -> list[str]:
    """Every message of a catalogue, in English and in that language."""
    catalogue: dict[str | tuple[str, int], str]
    catalogue = getattr(words(language).translations, "_catalog", {})
    english = (key if isinstance(key, str) else key[0] for key in catalogue)
    return [*english, *catalogue.values()]


class Words:
    """Messages are whole English sentences, with placeholders such as `%(name)s`."""

    def __init__(self, language: str, translations: NullTranslations) -> None:
        self.language = language
        self.translations = translations
        self.locale = Locale.parse(_LOCALES.get(language, language))

    def gettext(self, message: str, /, **values: object) -> str:
        return self.translations.gettext(message) % values

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """The count is there as `%(num)s`, as in Jinja's i18n."""
        return self.translations.ngettext(singular, plural, count) % {"num": count, **values}

    def all_of(self, items: Iterable[object]) -> str:
        return format_list([str(item) for item in items], locale=self.locale)

    def one_of(self, items: Iterable[object]) -> str:
        return format_list([str(item) for item in items], "or", locale=self.locale)

    def day(self, moment: datetime, timezone: str) -> str:
        local = moment.astimezone(ZoneInfo(timezone))
        day = format_skeleton("MMMEd", local, tzinfo=local.tzinfo, locale=self.locale)
        return day.removesuffix(".")  # it may end a sentence

    def time(self, moment: datetime, timezone: str) -> str:
        local = moment.astimezone(ZoneInfo(timezone))
        return self.gettext(
            "%(day)s at %(time)s %(zone)s",
            day=self.day(moment, timezone),
            time=format_time(local, "short", tzinfo=local.tzinfo, locale=self.locale),
            zone=_zone_name(local),
        )

    def duration(self, length: timedelta) -> str:
        """The two largest units, rounded down: nobody is promised time that they lack."""
        minutes, seconds = divmod(max(0, int(length.total_seconds())), 60)
        hours, minutes = divmod(minutes, 60)
        days, hours = divmod(hours, 24)
        parts = [
            (days, self.ngettext("%(num)s day", "%(num)s days", days)),
            (hours, self.ngettext("%(num)s hour", "%(num)s hours", hours)),
            (minutes, self.ngettext("%(num)s minute", "%(num)s minutes", minutes)),
        ]
        for place, (count, _) in enumerate(parts):
            if count:
                return self.all_of(text for amount, text in parts[place : place + 2] if amount)
        return self.ngettext("%(num)s second", "%(num)s seconds", seconds)


def _zone_name(local: datetime) -> str:
    name = local.tzname() or ""
    return f"UTC{name}" if name.startswith(("+", "-")) else name


@cache
def words(language: str) -> Words:
    """The words of a language, or English if we do not have it."""
    if language not in LANGUAGES:
        return words("en")
    return Words(language, load_translations(catalogue_path(language)))
