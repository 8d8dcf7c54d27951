from pbem.judge.erasure import forget
from pbem.judge.tournaments import organising
from pbem.store.operations import Alert
from pbem.store.post import Notice
from tests.support.cup import Cup, Organiser


def test_the_queries_into_json_columns_work_on_postgresql(make_club, postgres):
    club = make_club(database=postgres.database())
    cup = Cup(club, ["Zelda", "Bob", "Cat"], mail=False)
    cup.do(organising.adjudicate, "Cup-heat1")
    assert [alert.code for alert in club.rows(Alert, Alert.open)] == ["heat-drawn"]
    cup.do(organising.start)
    assert club.rows(Alert, Alert.open) == []
    assert cup.look(lambda contest: organising.log_of(contest)[-1].action) == "start-heat"
    boss = Organiser(club, administrator=True)
    for page in ("/ratings", "/admin/tournaments/1", "/admin/tournaments/1/log", "/admin/games/1"):
        assert boss.get(page).status_code == 200
    with club.judge.desk() as desk:
        forget(desk, "zelda@example.org", "a test")
    assert "Zelda" not in str([notice.facts for notice in club.rows(Notice)])
