from dataclasses import replace

import pytest

from pbem.orders.language import Build, looks_like_order, read_message


def cities(text, vocabulary):
    reading = read_message(f"build {text}", vocabulary)
    assert not reading.errors, reading.errors
    return [city for entry in reading.lines[0].entries for city in entry]


def test_every_city_is_known_by_its_name_with_or_without_commas(maps):
    for vocabulary in maps.values():
        for start in range(0, len(vocabulary.cities), 7):
            names = list(vocabulary.cities[start : start + 7])
            assert cities(", ".join(names), vocabulary) == names
            assert cities(" ".join(names).lower(), vocabulary) == names
        assert all(looks_like_order(f"Build {city.lower()} now") for city in vocabulary.cities)


@pytest.mark.parametrize(
    ("board", "typed", "meant"),
    [
        ("germany", "Munich Nuremberg Hanover", ["München", "Nürnberg", "Hannover"]),
        ("germany", "Frankfurt-M, Frankfurt/Oder", ["Frankfurt am Main", "Frankfurt (Oder)"]),
        ("germany", "Frankfurt a.M. Frankfurt (O)", ["Frankfurt am Main", "Frankfurt (Oder)"]),
        ("germany", "Frankfurt Oder oder Berlin", ["Frankfurt (Oder)", "Berlin"]),
        ("germany", "DUESSELDORF, Muenst, Halle", ["Düsseldorf", "Münster", "Halle"]),
        (
            "usa",
            "St Louis NYC LA san fran",
            ["St. Louis", "New York", "Los Angeles", "San Francisco"],
        ),
        ("usa", "Washington D.C., Salt Lake", ["Washington", "Salt Lake City"]),
        ("europe", "Copenhagen, Kiev, St. Petersburg", ["København", "Kyjiv", "Sankt-Peterburg"]),
        ("europe", "Koebenhavn București İstanbul", ["København", "Bucuresti", "Istanbul"]),
        (
            "north-america",
            "Dallas, NYC South, Montréal",
            ["Dallas-Fort Worth", "New York South", "Montreal"],
        ),
    ],
)
def test_other_names_and_unique_prefixes_are_understood(board, typed, meant, maps):
    assert cities(typed, maps[board]) == meant


@pytest.mark.parametrize(
    ("board", "typed", "code", "candidates"),
    [
        ("germany", "Frankfurt", "ambiguous_city", ["Frankfurt (Oder)", "Frankfurt am Main"]),
        (
            "germany",
            "Frankfurt oder Köln",
            "ambiguous_city",
            ["Frankfurt (Oder)", "Frankfurt am Main"],
        ),
        ("germany", "Mün", "ambiguous_city", ["München", "Münster"]),
        ("germany", "Esen", "unknown_city", ["Essen"]),
        ("germany", "Aachen K\ufffdln", "unknown_city", ["Köln"]),
        ("germany", "Paris", "unknown_city", []),
        ("usa", "San Deigo", "unknown_city", ["San Diego"]),
        ("north-america", "NYC", "ambiguous_city", ["New York North", "New York South"]),
    ],
)
def test_a_doubtful_name_is_never_guessed(board, typed, code, candidates, maps):
    reading = read_message(f"build {typed}", maps[board])
    assert not reading.lines
    assert [(error.code, error.facts["candidates"]) for error in reading.errors] == [
        (code, candidates)
    ]


def test_a_city_outside_the_regions_in_play_says_so(germany):
    (error,) = read_message("build Berlin", replace(germany, in_play=("Essen",))).errors
    assert (error.code, error.facts["city"], error.facts["example"]) == (
        "city_out_of_play",
        "Berlin",
        "",
    )


def test_a_loaded_map_brings_its_own_names(germany):
    assert cities("den haag utr", replace(germany, cities=("Den Haag", "Utrecht"))) == [
        "Den Haag",
        "Utrecht",
    ]
    assert looks_like_order("Build Den Haag, Utrecht")


def test_without_a_map_names_stay_as_typed():
    (line,) = read_message("build Essen, Den Haag or Frankfurt (Oder)").lines
    assert line == Build((("Essen",), ("Den Haag", "Frankfurt (Oder)")))
