"""A tournament as its readers see it: on a page, in a post, as JSON and as CSV."""

from dataclasses import asdict
from itertools import cycle

from sqlmodel import col, select

from pbem.files.spreadsheet import write_csv
from pbem.judge import links
from pbem.judge.context import Transaction
from pbem.judge.model.tournament import LoadedTournament
from pbem.store.columns import Json
from pbem.store.people import Account
from pbem.store.tournaments import ENTERED, OPEN, OVER, WAITING, Heat, HeatTable, Tournament
from pbem.tournaments.scoring import Score


def tournament_path(tournament: Tournament) -> str:
    return f"/tournament/{tournament.token}"


def list_tournaments(desk: Transaction, account: Account | None = None) -> list[Tournament]:
    """Newest first: those that this moderator may act on, or all."""
    query = select(Tournament).order_by(col(Tournament.id).desc())
    if account and not account.administrator:
        query = query.where(Tournament.moderator_id == account.id)
    return list(desk.session.exec(query))


def open_tournaments(desk: Transaction) -> list[Json]:
    query = select(Tournament).where(Tournament.status == OPEN).order_by(col(Tournament.id))
    contests = (LoadedTournament(desk, row) for row in desk.session.exec(query).all())
    return [
        {"name": one.name, "token": one.tournament.token, "entered": len(one.in_state(ENTERED))}
        for one in contests
    ]


def public_overview(contest: LoadedTournament) -> Json:
    """It holds no address, no draw that is not approved, and nothing of a hidden table's game."""
    tournament, rows = contest.tournament, standings_rows(contest)
    return {
        "name": tournament.name,
        "status": tournament.status,
        "seed": None if tournament.status == OPEN else tournament.seed,
        "page": links.link(contest.desk.config, tournament_path(tournament)),
        "scoring": contest.plan.scoring.model_dump(mode="json"),
        "stages": [
            stage.model_dump(mode="json", include={"name", "heats", "players", "edition", "map"})
            for stage in contest.plan.stages(len(contest.in_state(ENTERED)))
        ],
        "entrants": [entry.name for entry in contest.in_state(ENTERED)],
        "waiting_list": [entry.name for entry in contest.in_state(WAITING)],
        "heats": [heat_overview(contest, heat) for heat in contest.started_heats],
        "standings": rows,
        "champions": [
            row["name"]
            for row in rows
            if tournament.status == OVER and row["place"] == 1 and not row["dropped"]
        ],
    }


def organisers_overview(contest: LoadedTournament) -> Json:
    """The public one, with addresses and the draw that waits for approval."""
    overview, drawn = public_overview(contest), contest.drawn_heat
    for row in overview["standings"]:
        row["address"] = contest.addresses.get(row["entry"])
    overview["tables"] = [
        {
            "game": table.game_name,
            "players": [contest.addresses.get(number) for number in table.entries],
            "heat": heat.title,
            "finished": bool(table.result),
        }
        for heat in contest.started_heats
        for table in contest.tables[heat.id]
    ]
    overview["next_heat"] = heat_overview(contest, drawn) if drawn else None
    return overview


def heat_overview(contest: LoadedTournament, heat: Heat) -> Json:
    return {
        "number": heat.number,
        "title": heat.title,
        "stage": heat.stage,
        "status": heat.status,
        "hidden": contest.is_sealed(heat),
        "cut_off": heat.cut_off.isoformat() if heat.cut_off else None,
        "lot": _lot(contest, heat),
        "tables": [_table(contest, heat, table) for table in contest.tables[heat.id]],
    }


def _lot(contest: LoadedTournament, heat: Heat) -> Json | None:
    """The `entrants` who were level, and the `names` of those among them who went on."""
    if not heat.tied:
        return None
    level = {number: contest.entries[number].name for number in sorted(heat.tied)}
    seated = contest.seated(heat)
    return {"entrants": [*level.values()], "names": [level[n] for n in level if n in seated]}


def picks_at(contest: LoadedTournament, table: HeatTable) -> list[Json]:
    return [
        {"name": name, "region": region, "by_lot": region in table.by_lot}
        for name, region in zip(cycle(contest.names(table)), table.picked, strict=False)
    ]


def _table(contest: LoadedTournament, heat: Heat, table: HeatTable) -> Json:
    shown = not contest.is_sealed(heat)
    game = contest.game(table) if shown else None
    return {
        "number": table.number,
        "game": table.game_name,
        "path": links.game_path(game) if game else None,
        "names": contest.names(table),
        "drafting": table.pick_by is not None,
        "picks": picks_at(contest, table),
        "begun": table.game_id is not None,
        "finished": bool(table.result),
        "result": table.result if shown else [],
        "ruling": table.ruling if shown else "",
    }


def standings_rows(contest: LoadedTournament) -> list[Json]:
    """The figures of each entrant's last stage, and under `scores` those of every stage."""
    return [
        {
            "place": standing.place,
            "entry": standing.entrant,
            "name": contest.entries[standing.entrant].name,
            "stage": contest.plan.stage[len(standing.scores) - 1].name,
            "dropped": standing.dropped,
            **_figures(standing.scores[-1]),
            "scores": [_figures(score) for score in standing.scores],
        }
        for standing in contest.standings()
    ]


def _figures(score: Score) -> Json:
    return {
        name: int(value) if value == int(value) else round(float(value), 4)
        for name, value in asdict(score).items()
    }


def standings_csv(contest: LoadedTournament) -> bytes:
    figures = list(asdict(Score()))
    header = ["place", "name", "stage", "dropped out"]
    header += [f"{stage.name} {figure}" for stage in contest.plan.stage for figure in figures]
    lines = []
    for row in standings_rows(contest):
        line = [row["place"], row["name"], row["stage"], "yes" if row["dropped"] else "no"]
        line += [score[figure] for score in row["scores"] for figure in figures]
        lines.append(line + [None] * (len(header) - len(line)))
    return write_csv(header, lines)
