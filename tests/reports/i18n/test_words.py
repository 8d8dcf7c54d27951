from datetime import UTC, datetime, timedelta

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from pbem.reports import catalogues
from pbem.reports.i18n.words import Words, catalogue_path, load_translations, words


@pytest.mark.parametrize(
    ("moment", "zone", "expected"),
    [
        ("2027-03-27T20:00Z", "Europe/Berlin", "27 Mar at 21:00 CET"),
        ("2027-03-28T20:00Z", "Europe/Berlin", "28 Mar at 22:00 CEST"),
        ("2027-03-28T02:00Z", "America/New_York", "27 Mar at 22:00 EDT"),
        ("2027-03-28T20:00Z", "America/Sao_Paulo", "28 Mar at 17:00 UTC-03"),
    ],
)
def test_a_time_is_shown_in_the_readers_zone(moment, zone, expected):
    assert words("en").time(datetime.fromisoformat(moment), zone).endswith(expected)


def test_dates_and_lists_are_local():
    assert words("de").day(datetime(2027, 3, 28, 12, tzinfo=UTC), "UTC") == "So., 28. März"
    assert words("sv").one_of(["Essen", "Kiel"]) == "Essen eller Kiel"


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        (48 * 3600, "2 days"),
        (48 * 3600 - 1, "1 day and 23 hours"),
        (24 * 3600 + 600, "1 day"),
        (3660, "1 hour and 1 minute"),
        (59, "59 seconds"),
        (-5, "0 seconds"),
    ],
)
def test_time_left_is_never_rounded_up(seconds, expected):
    assert words("en").duration(timedelta(seconds=seconds)) == expected


def test_an_unknown_language_reads_english():
    assert words("../fr").language == "en"


@pytest.fixture
def template():
    found = Catalog()
    found.add("Hello, %(name)s.")
    found.add(("%(num)s day", "%(num)s days"))
    return found


def translate(folder, hello, days):
    path = catalogue_path("de", folder)
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue["Hello, %(name)s."].string = hello
    catalogue["%(num)s day"].string = days
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path


def test_a_translation_is_used_straight_from_its_po_file_and_survives_an_update(template, tmp_path):
    catalogues.update("de", template, tmp_path)
    path = translate(tmp_path, "Grüß dich, %(name)s.", ("ein Tag", "%(num)s Tage"))
    catalogues.update("de", template, tmp_path)
    german = Words("de", load_translations(path))
    assert german.gettext("Hello, %(name)s.", name="100%") == "Grüß dich, 100%."
    assert german.duration(timedelta(days=3)) == "3 Tage"
    assert catalogues.faults("de", template, tmp_path) == []


def test_missing_translations_are_listed(template, tmp_path):
    catalogues.update("de", template, tmp_path)
    assert catalogues.faults("de", template, tmp_path) == [
        "missing: Hello, %(name)s.",
        "missing: %(num)s day",
    ]


@pytest.mark.parametrize("hello", ["Hallo.", "Hallo, %(nom)s.", "Hallo, %(name)s: 100%"])
def test_a_translation_with_other_placeholders_is_listed(template, tmp_path, hello):
    catalogues.update("de", template, tmp_path)
    translate(tmp_path, hello, ("ein Tag", "%(num)s Tage"))
    assert catalogues.faults("de", template, tmp_path) == ["placeholders differ: Hello, %(name)s."]


def test_extraction_finds_plain_stored_and_counted_messages():
    found = {message.id for message in catalogues.extract()}
    assert {"e.g.", "coal", ("You run plant %(runs)s.", "You run plants %(runs)s.")} <= found
