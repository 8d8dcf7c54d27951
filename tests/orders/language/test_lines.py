import pytest

from pbem.orders.language import (
    LOWEST,
    NOTHING,
    Auction,
    AuctionAny,
    Bid,
    Build,
    BuildCheapest,
    Buy,
    BuyCard,
    ElsePass,
    FuelItem,
    Keep,
    NoChange,
    NoOthers,
    Nothing,
    Pass,
    Place,
    PlantFilter,
    PlantRun,
    Power,
    PowerMax,
    Refuel,
    Scrap,
    looks_like_order,
    read_message,
)

COAL_AND_OIL = Buy((FuelItem(2, ("coal",)), FuelItem(1, ("oil",))))
TWO_COAL = Buy((FuelItem(2, ("coal",)),))
ESSEN = Build((("Essen",),))
ESSEN_AND_KOELN = Build((("Essen",), ("Köln",)))
FOUR_AND_TEN = Power((PlantRun("4"), PlantRun("10")))
MIX = (("coal", 1), ("oil", 1))

# What a line means, and the ways to type it, parted by `|`.
SPELLINGS = [
    (
        Auction("13", limit=22),
        "auction 13 max 22 | Auction #13 (max 22) | auction plant 013 up to 22 | "
        "Auction: 13, max. 22 Elektro | versteigere 13 bis 22 | veil 13 maximaal 22 | "
        "auktionera 13 högst 22",
    ),
    (
        Auction("13", 15, 22),
        "auction 13 bid 15 max 22 | Auction 13 – bid 15 – max 22 | auction 13 max 22 and bid 15",
    ),
    (Auction("10", limit=15, after="13"), "auction 10 max 15 after 13"),
    (
        Auction("20", limit=24, put_up=False),
        "bid on 20 max 24 | biete auf 20 max 24 | bjud på 20 max 24",
    ),
    (
        Auction("13", limit=22, then_ask=True),
        "auction 13 max 22 then ask | auction 13 max 22, then ask me",
    ),
    (Auction("7a"), "auction 7a | AUCTION 07A"),
    (
        AuctionAny(PlantFilter(powers=5), over=6),
        "auction any powers 5 max +6 | auction any plant powering at least 5 cities max + 6",
    ),
    (
        AuctionAny(PlantFilter(("eco",)), 30),
        "auction any eco max 30 | versteigere jedes Öko max 30",
    ),
    (
        AuctionAny(PlantFilter(("coal", "oil"), None, 2, 20, 30), over=0, put_up=False),
        "bid on any coal or oil burns 2 from 20 to 30 max +0 | "
        "bid on any 20-30 coal, oil burns at most 2 max +0",
    ),
    (NoOthers(), "auction no others | auction nothing else"),
    (
        Bid(20),
        "bid 20 | Bid 20. | BID 20! | bid20 | bid twenty | *bid 20* | **Bid** 20 | _bid 20_ | "
        "`bid 20` | bid $20 | please bid 20 | bid 20, please | Bid 20 thanks | I bid 20 | "
        "OK, bid 20 | bid 20 :) | bid 20 :D | bid 20 ;-) | bid 20 😀 | bid\u00a020 | "
        "b\u200bid 20\ufeff | bid ２０ | 1. bid 20 | 2) bid 20 | • bid 20 | - bid 20 | "
        "Ich biete zwanzig | ik bied 20 | jag bjuder tjugo",
    ),
    (
        Bid(25),
        "bid twenty-five | bid twenty five | biete fünfundzwanzig | bied vijfentwintig | "
        "bjud tjugofem",
    ),
    (Bid(20, 25), "bid 20 max 25"),
    (Bid(limit=25), "bid max 25 | bid up to 25"),
    (Scrap("4"), "scrap 4 | discard my plant 04 | verschrotte 4 | sloop 4 | skrota 4"),
    (Scrap("4", "oil"), "scrap 4 keep oil | scrap 4 and keep the oil"),
    (Scrap(LOWEST), "scrap lowest | scrap the lowest plant"),
    (Scrap(keep="oil"), "keep oil"),
    (
        COAL_AND_OIL,
        "buy 2 coal, 1 oil | Buy 2 coal and 1 oil. | buy 2 coal 1 oil | buy coal 2, oil 1 | "
        "buy 2x coal + 1x oil | buy 2coal 1oil | buy coal x2 & oil x1 | "
        "buy two coal and an oil | buy 2 × coal — 1 oil | kaufe 2 Kohle und 1 Öl | "
        "kaufe 2 kohle, 1 oel | koop 2 kolen en 1 olie | koop 2 kolen en een stookolie | "
        "köp 2 kol och en olja | kop 2 kol, 1 olja",
    ),
    (TWO_COAL, "buy 2 coal, 0 oil | buy 2 units of coal | I'll buy 2 coal"),
    (Buy((FuelItem(1, ("uranium",)),)), "köp 1 uran | köp en uran"),
    (Buy((FuelItem(4, ("coal",), 5),)), "buy 4 coal max 5 | buy 4 coal, max 5 each"),
    (
        Buy((FuelItem(2, ("coal", "oil")),)),
        "buy 2 coal or oil | buy 2 coal/oil | koop 2 kolen of olie",
    ),
    (BuyCard(3, "coal", 2), "buy card 3 coal at 2 | kaufe Karte 3 Kohle für 2"),
    (BuyCard(3, "coal"), "buy card 3 coal"),
    (Refuel(), "refuel | refuel all | tanke"),
    (Refuel(("10", "21")), "refuel 10 21 | refuel 10 and 21 | refuel 10,21"),
    (Refuel(double=True), "refuel double | refuel twice"),
    (Refuel(("10",), True), "refuel 10 double | refuel double 10"),
    (
        Build((("Essen",), ("Köln", "Aachen"))),
        "build Essen, Köln or Aachen | build Essen Köln or Aachen | "
        "build Essen, Köln (or Aachen) | baue Essen und Köln oder Aachen | "
        "bouw Essen en Keulen of Aken | bygg Essen och Köln eller Aachen",
    ),
    (
        ESSEN_AND_KOELN,
        "build essen koeln | build Essen and Koln | build Essen - Cologne | "
        "build ess, Ko\u0308ln | Build: Essen & Köln. | build in Essen and in Köln | "
        "build “Essen”, “Köln” | build Essen, Köln,",
    ),
    (ESSEN, "schließe Essen an | sluit Essen aan | anslut Essen | a. connect Essen"),
    (BuildCheapest(2), "build cheapest 2 | build the 2 cheapest cities | baue billigste zwei"),
    (Place((("Essen",), ("Köln", "Aachen"))), "place Essen, Köln or Aachen"),
    (Keep(20), "keep 20 | keep at least 20 Elektro | behåll 20"),
    (
        FOUR_AND_TEN,
        "power 4 10 | Power 4  10 | power 04, #10 | power 4 and 10 | power 4-10 | run plants 4+10",
    ),
    (Power((PlantRun("5", MIX),)), "power 5 with 1 coal 1 oil | power 5 with coal 1, oil 1"),
    (
        Power((PlantRun("4"), PlantRun("5", MIX), PlantRun("10"))),
        "power 4 5 with 1 coal and 1 oil 10 | power 4, 5 (with 1 coal, 1 oil), 10",
    ),
    (PowerMax(), "power max | betreibe maximal"),
    (
        Buy((FuelItem(4, ("coal",)),), if_win="13"),
        "if I win 13: buy 4 coal | If I win #13, buy 4 coal | if i win 13 then buy 4 coal | "
        "wenn ich 13 gewinne: kaufe 4 Kohle | als ik 13 win: koop 4 kolen | "
        "om jag vinner 13: köp 4 kol",
    ),
    (Refuel(if_win=NOTHING), "if I win nothing: refuel"),
    (Pass(), "pass | Pass. | I'll pass | I’ll pass, thanks | Ich passe | ik pas | Jag passar"),
    (NoChange(), "no change | keine Aenderung"),
    (Nothing("auction"), "auction nothing"),
    (Nothing("fuel"), "buy nothing | buy no fuel | buy 0 coal"),
    (Nothing("build"), "build nothing | bouw niets"),
    (Nothing("power"), "power nothing"),
    (ElsePass(), "else pass | otherwise pass | sonst passen"),
]


@pytest.mark.parametrize(("meaning", "spellings"), SPELLINGS, ids=[s[:24] for _, s in SPELLINGS])
def test_every_spelling_of_a_line_reads_the_same(meaning, spellings, germany):
    for text in spellings.split(" | "):
        reading = read_message([text], germany)
        assert (reading.lines, reading.errors) == ((meaning,), ()), text
        assert looks_like_order(text), text


@pytest.mark.parametrize(
    "text",
    [
        "buy 2 coal; build Essen",
        "buy 2 coal and build Essen",
        "Buy 2 coal. Build Essen.",
        "Hi all; buy 2 coal;; build Essen;",
    ],
)
def test_several_orders_may_share_a_line(text, germany):
    assert read_message(text, germany).lines == (TWO_COAL, ESSEN)


def test_each_line_keeps_its_text_as_typed(germany):
    lines = read_message("- Buy 2 coal; build ess.", germany).lines
    assert [line.text for line in lines] == ["- Buy 2 coal", "build ess."]


def test_keep_and_else_pass_take_the_phase_of_the_line_before(germany):
    lines = read_message(
        "keep 5\nbuy 2 coal\nstatus\nkeep 20\nelse pass\nbuild Essen else pass", germany
    ).lines
    assert [line.phase for line in lines] == [None, "fuel", "fuel", "fuel", "build", "build"]


def test_a_condition_covers_its_sentence_and_ends_at_a_semicolon(germany):
    lines = read_message("if I win 13: buy 2 coal and build Essen; power max", germany).lines
    assert [line.if_win for line in lines] == ["13", "13", None]


def test_nothing_is_read_after_end(germany):
    reading = read_message("Hello\nbid 20\nend; pass\nbiuld Essen", germany)
    assert (reading.lines, reading.errors) == ((Bid(20),), ())
    assert reading.ignored == ("Hello", "pass", "biuld Essen")


@pytest.mark.parametrize(
    "text", ["build Essen,\nKöln", "build Essen and\nKöln", "build\nEssen, Köln"]
)
def test_an_order_that_breaks_off_goes_on_in_the_next_line(text, germany):
    assert read_message(text, germany).lines == (ESSEN_AND_KOELN,)


@pytest.mark.parametrize(
    "text",
    [
        "build Essen,\nAnn",
        "build Essen\n\nBerlin",
        "build Essen\nMax",
        "build Essen,\nand good luck",
    ],
)
def test_a_signature_is_no_part_of_the_order_above(text, germany):
    reading = read_message(text, germany)
    assert (reading.lines, reading.errors) == ((ESSEN,), ())


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, True),
        ({"kind": "oil"}, False),
        ({"powers": 3}, False),
        ({"burns": 3}, False),
        ({"number": 19}, False),
        ({"number": 31}, False),
    ],
)
def test_a_filter_covers_plants_within_all_its_bounds(change, expected):
    plant = {"number": 20, "kind": "coal", "burns": 2, "powers": 4} | change
    assert PlantFilter(("coal",), 4, 2, 20, 30).matches(**plant) is expected


def test_power_plant_after_a_condition_is_the_order():
    (line,) = read_message(["if I win nothing: power plant 7"]).lines
    assert (line.if_win, [run.plant for run in line.runs]) == (NOTHING, ["7"])
