"""A tournament in a club, seen from its organiser's chair."""

from pbem.judge.moderation.acts import Act
from pbem.judge.tournaments import organising
from pbem.judge.tournaments.contest import Contest, named_tournament
from pbem.judge.tournaments.overview import organisers_overview
from pbem.judge.tournaments.plans import read_plan
from pbem.tournaments.entrants import Entrant
from tests.support.club import address


def entrants(names):
    """Of these names or, given a number, of P01, P02 and so on."""
    names = [f"P{n:02}" for n in range(1, names + 1)] if isinstance(names, int) else names
    return [Entrant(name, address(name)) for name in names]


class Cup:
    """`plan` is TOML. It starts at once, unless `start` is false."""

    def __init__(self, club, players, plan="", start=True, name="Cup", act=None):
        self.club, self.name = club, name
        act = act or Act()
        with club.judge.desk() as desk:
            contest = organising.create(desk, act, name, read_plan(plan.encode(), {}, "UTC"), "1")
            organising.enter(contest, act, entrants(players), tell=False)
            if start:
                organising.start(contest, act)
        club.tick()

    def do(self, action, *arguments, act=None):
        """Calls a use case that takes a contest and an act, and makes a pass."""
        with self.club.judge.desk() as desk:
            contest = Contest.locked(desk, named_tournament(desk, self.name).id)
            result = action(contest, act or Act(why="a test"), *arguments)
        self.club.tick()
        return result

    def look(self, query):
        with self.club.judge.reading() as desk:
            return query(Contest(desk, named_tournament(desk, self.name)))

    def show(self):
        return self.look(organisers_overview)

    def tables(self):
        """Those of the latest heat that has started."""
        return self.show()["heats"][-1]["tables"]

    def settle(self, table, order=None):
        """Ends its game unplayed, with places in this order: by default that of the names."""
        self.do(organising.adjudicate, table["game"])
        places = {name: place for place, name in enumerate(order or sorted(table["names"]), 1)}
        self.do(organising.correct, table["game"], places)

    def settle_heat(self):
        for table in self.tables():
            self.settle(table)
