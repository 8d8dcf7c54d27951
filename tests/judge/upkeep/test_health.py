from datetime import timedelta

from sqlalchemy import text

from pbem.messages import ChannelDown
from pbem.web.app import create_app


def ask(club):
    response = create_app(club.judge).test_client().get("/health")
    return response.status_code, response.json


def test_a_judge_is_well_while_its_worker_makes_passes(club):
    assert ask(club)[1]["problems"] == ["worker-silent"]
    club.tick()
    club.clock.moment += timedelta(minutes=30)
    status, found = ask(club)
    assert (status, found["ok"], found["last_pass_seconds_ago"]) == (200, True, 1800)
    club.worker.step()
    club.clock.moment += timedelta(minutes=3)
    status, found = ask(club)
    assert (status, found["problems"]) == (503, ["worker-silent"])


def test_an_outage_shows_with_the_queue_and_without_the_servers_words(club, monkeypatch):
    def refuse(_):
        raise ChannelDown("smtp.example.org refused judge@example.org")

    monkeypatch.setattr(club.mailbox, "send", refuse)
    club.create()
    club.wait("10m")
    status, found = ask(club)
    assert (status, found["problems"]) == (503, ["cannot-send"])
    assert found["outbox"] == {"waiting": 2, "oldest_seconds": 600, "capped": False}
    assert "example" not in str(found)


def test_a_database_that_fails_is_a_problem_and_no_error_page(club):
    with club.judge.desk() as desk:
        desk.session.exec(text("ALTER TABLE notice RENAME TO gone"))
    assert ask(club) == (503, {"ok": False, "problems": ["database"]})
