from io import BytesIO

from engine import standard_components
from pbem.files.components import as_toml
from pbem.judge.games.component_sets import stored_components
from tests.support.cup import Organiser
from tests.support.panel import words


def test_misread_cities_are_shown_and_the_encoding_field_corrects_them(club):
    text = as_toml(standard_components("original", "germany"), ["cities", "links"]).decode()
    data, mod = text.replace("Aachen", "Wałcz").encode("cp1250"), Organiser(club)

    def load(**fields):
        file = BytesIO(data), "map.toml"
        return words(
            mod.send("/admin/components", "/components", name="mine", files=file, **fields)
        )

    said = load()
    assert "windows-1252 was assumed" in said and "Wa³cz" in said
    assert "map.toml is not in utf-8" in load(encoding="utf-8")
    assert "is loaded" in load(encoding="windows-1250")
    with club.judge.reading() as desk:
        assert "Wałcz" in {city.name for city in stored_components(desk, "mine").cities}
