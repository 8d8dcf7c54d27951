import re

import lxml.html
import pytest

from engine import Components
from pbem.judge import links
from pbem.judge.erasure import forget
from pbem.judge.model.game import LoadedGame
from pbem.judge.post import letters
from pbem.judge.tournaments import announcing, organising
from pbem.judge.tournaments.overview import tournament_path
from pbem.store.games import OVER, GameRow, Seat
from pbem.store.people import Address, Person
from pbem.store.post import Notice
from pbem.store.tournaments import Entry, Heat, Tournament
from pbem.tournaments.ratings import Ladder
from tests.support.cup import Cup
from tests.support.panel import Visitor, words


@pytest.fixture
def visitor(club):
    visitor = Visitor(club)
    visitor.client.environ_base["REMOTE_ADDR"] = "192.0.2.1"  # so there is no practice mailbox
    return visitor


def path(club):
    return tournament_path(club.rows(Tournament)[0])


def test_a_stranger_finds_a_tournament_and_is_entered_once_confirmed_by_mail(club, visitor):
    Cup(club, 1, start=False)
    assert f'href="{path(club)}">Cup<' in visitor.get("/").text
    refused = visitor.client.post(path(club), data={"name": "Zoe", "address": "zoe"})
    assert (refused.status_code, 'value="Zoe"' in refused.text) == (400, True)
    for _ in range(2):  # a double click
        form = {"name": "Zoe Z", "address": "zoe@example.org"}
        asked = visitor.client.post(path(club), data=form, follow_redirects=True)
    assert "A mail is on its way" in words(asked)
    club.tick()
    assert (len(club.mail("Zoe")), len(club.rows(Entry))) == (1, 1)
    club.reply("Zoe", "confirm")
    assert re.search("Entrants 2 P01 ?Zoe Z", words(visitor.get(path(club))))
    assert visitor.client.get_cookie("session") is None


def test_the_page_shows_the_champion_the_results_and_the_seed_and_names_stay_text(club, visitor):
    cup = Cup(club, ["Bob", "Cat"], "heats = 1", mail=False)
    with club.judge.desk() as desk:
        desk.session.get(Entry, 1).name = "=<b>Bob</b>"
    cup.settle_heat()
    page = visitor.get(path(club))
    assert "The champion is =<b>Bob</b>." in words(page)
    assert "Seed of the draw: 1" in words(page)
    assert links.game_path(club.rows(GameRow)[0]) in page.text
    rows = lxml.html.fromstring(page.text).xpath("//tbody/tr")
    assert [cell.text for cell in rows[1]] == ["2", "Cat", "1", "0", "3", "1.00"]
    assert "1,'=<b>Bob</b>,Heat" in visitor.get(f"{path(club)}/standings.csv").text
    late = visitor.client.post(path(club), data={"name": "Zoe", "address": "zoe@example.org"})
    assert "Cup takes no more entries" in words(late)
    assert visitor.get("/tournament/unknown").status_code == 404


def crawl(visitor):
    """Every page that links lead to from the front page; of a game, its latest position."""
    pages, waiting = {}, ["/", path(visitor.club)]
    while waiting:
        if (url := waiting.pop()) in pages:
            continue
        response = visitor.get(url)
        assert response.status_code == 200, url
        assert "Set-Cookie" not in response.headers, url
        pages[url] = response.text
        found = re.findall(r'href="(/(?!admin|static|assets|help)[^"?#]*)', response.text)
        waiting += [one for one in found if not re.search(r"/\d+/\d+$|\.json$", one)]
    return pages


def public_output(cup, visitor):
    club = cup.club
    texts = [*crawl(visitor).values(), visitor.get(f"{path(club)}/standings.csv").text]
    with club.judge.reading() as desk:
        for post in club.rows(Notice, Notice.channel == "geek"):
            texts.append(letters.outgoing(desk, post, "bbcode").letter.text)
    for markup in ("bbcode", "markdown"):
        texts.append(cup.look(lambda contest, m=markup: announcing.standings_text(contest, m)))
    return "\n".join(texts)


def secrets(club):
    texts = [one.key for one in club.rows(Notice) + club.rows(Seat) if one.key]
    texts += [one.value for one in club.rows(Address)]
    texts += [text for one in club.rows(Person) for text in (one.page_token, one.stop_token)]
    amounts = [9753]
    with club.judge.reading() as desk:
        for game in club.rows(GameRow):
            players = LoadedGame(desk, game).table.game.checkpoint()["players"].values()
            amounts += [one["money"] for one in players if one["money"] > 70_000]
            texts += [game.seed, game.salt]
    assert len(amounts) > 3
    return [*map(re.escape, texts), *(rf"(?<![\w.-]){amount}(?!\w)" for amount in amounts)]


@pytest.mark.parametrize("hidden", [True, False], ids=["hidden tables", "open tables"])
def test_nothing_public_holds_a_sheet_an_address_a_key_or_hidden_money(
    club, visitor, monkeypatch, hidden
):
    # So that an amount of money is a number that stands nowhere by chance.
    monkeypatch.setattr(Components, "income", lambda _, cities: 70_000 + 1000 * cities)
    plan = 'hidden_money = true\napart = [["P01", "p02@example.org"]]\n'
    cup = Cup(club, 7, plan + "shared_plants = true" * hidden, start=False)
    cup.do(organising.bind, "geek", "ours")
    cup.do(organising.start)
    four, three = cup.tables()
    club.play_until(lambda shown: shown["round"] == 2, three["game"])
    plant = club.show(three["game"])["market"]["current"][0]
    club.reply(three["names"][0], f"auction {plant} max 9753")
    assert "9753" in str(club.rows(GameRow)[1].table)
    cup.do(organising.drop, four["names"][0])

    output, tokens = public_output(cup, visitor), [game.token for game in club.rows(GameRow)]
    assert all(name in output for name in three["names"])
    assert [token in output for token in tokens] == [not hidden] * 2
    assert re.findall("|".join(secrets(club)), output) == []
    if hidden:
        cup.do(organising.adjudicate, three["game"])
        output = public_output(cup, visitor)
        assert not any(text in output for text in [*tokens, club.rows(Heat)[0].pile_seed])
        assert "djudicated" not in output
        cup.do(organising.adjudicate, four["game"])
        assert all(token in visitor.get(path(club)).text for token in tokens)
        assert "Heat 2" not in public_output(cup, visitor)  # it is not approved yet


def finish(club, game, **places):
    with club.judge.desk() as desk:
        row = desk.session.get(GameRow, game.id)
        row.status, row.ended_at, row.places, row.due_at = OVER, desk.now, places, None


def rated(visitor):
    return lxml.html.fromstring(visitor.get("/ratings").text).xpath("//tbody/tr/th/text()")


def test_ratings_follow_results_corrections_and_erasure_and_are_otherwise_kept(
    club, visitor, monkeypatch
):
    cup = Cup(club, ["Ann", "Bob"])
    first, second = cup.tables()[0]["names"]
    assert rated(visitor) == []
    finish(club, club.rows(GameRow)[0], A=1, B=2)
    club.tick()
    assert rated(visitor) == [first, second]
    with monkeypatch.context() as patch:
        patch.delattr(Ladder, "rate")
        assert rated(visitor) == [first, second]
    cup.do(organising.correct, "Cup-heat1", {first: 2, second: 1})
    assert rated(visitor) == [second, first]
    with club.judge.desk() as desk:
        forget(desk, f"{second.lower()}@example.org", "a test")
    assert second not in rated(visitor)
    assert visitor.get("/ratings?page=2").status_code == 404


def test_the_public_ratings_name_nobody_who_has_only_played_among_friends(club, visitor):
    Cup(club, ["Ann", "Cat"], start=False)
    finish(club, club.create(players=["Ann", "Bob"]), A=2, B=1)
    assert rated(visitor) == ["Ann"]


def test_a_ladder_gives_the_same_ratings_as_a_fresh_start_whatever_it_saw_before():
    games = [{1: 1, 2: 2, 3: 3}, {2: 1, 3: 2}, {3: 1, 4: 1, 1: 3}]
    ladder = Ladder()
    for history in (games[:2], games, games[1:], [], games):
        assert ladder.rate(history) == Ladder().rate(history)
