"""The real catalogues: complete, up to date, and true to the order language."""

import ast
import shutil

import pytest

import engine
from pbem.languages import LANGUAGES
from pbem.orders.language import looks_like_order, read_message, translate
from pbem.reports import catalogues, letters
from pbem.reports.briefing import Reader
from pbem.reports.compose import help_document
from pbem.reports.i18n.terms import TITLES, fuel_name, stage_title
from pbem.reports.i18n.words import LOCALE_FOLDER, catalogue_path, words
from pbem.reports.markup.document import Example
from tests.reports.playing import Club
from tests.reports.support import flat

translated = pytest.mark.parametrize("language", catalogues.TRANSLATED)


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


@translated
def test_every_message_is_translated_with_its_placeholders(language, template):
    assert catalogues.faults(language, template) == []


@translated
def test_the_catalogue_is_up_to_date_with_the_source(language, template, tmp_path):
    shutil.copytree(LOCALE_FOLDER / language, tmp_path / language)
    catalogues.update(language, template, tmp_path)
    is_current = (
        catalogue_path(language, tmp_path).read_bytes() == catalogue_path(language).read_bytes()
    )
    assert is_current, "run: python -m pbem.reports.catalogues"


def test_no_message_hides_from_extraction(template):
    """Babel does not look into f-strings."""
    known = {message.id[0] if message.pluralizable else message.id for message in template}
    asked = {
        call.args[0].value
        for path in LOCALE_FOLDER.parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func).rpartition(".")[2] in ("_", "N_", "gettext", "ngettext")
        and isinstance(call.args[0], ast.Constant)
    }
    assert "Did you mean %(candidates)s?" in asked
    assert asked - known == set()


@pytest.mark.parametrize(
    ("title", "german"),
    [("Heat 12", "Vorrunde 12"), ("Final", "Finale"), ("Final Four", "Final Four"), ("7", "7")],
)
def test_only_the_judges_own_stage_names_are_translated(title, german):
    assert stage_title(words("de"), title) == german


def test_every_edition_and_map_has_a_title_to_translate():
    editions = engine.EDITIONS.values()
    assert {title for one in editions for title in (one.title, *one.maps.values())} <= set(TITLES)


@translated
def test_fuels_are_named_as_orders_name_them(language):
    for fuel in ("coal", "gas", "oil", "garbage", "uranium"):
        assert translate(f"buy 1 {fuel}", language).endswith(fuel_name(words(language), fuel))


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_example_of_the_help_is_an_order_only_without_its_mark(language):
    blocks = help_document(Reader(language=language))
    orders = [order for block in blocks if isinstance(block, Example) for order in block.orders]
    assert len(orders) > 40
    for order in orders:
        assert looks_like_order(order), order
        marked = read_message([f"{words(language).gettext('e.g.')} {order}"])
        assert not (marked.lines or marked.commands or marked.errors), order


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_mail_offers_each_other_language_in_its_own_words(language):
    text = flat(letters.report(Reader(language=language), Club().briefing("A", first=True)))
    names = {"en": "English", "de": "Deutsch", "nl": "Nederlands", "sv": "Svenska"}
    for other, name in names.items():
        offered = translate(f"set language {other}", language) in text and name in text
        assert offered == (other != language)
