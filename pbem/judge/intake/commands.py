"""What each command does. `cancel`, `wait` and `check` belong to the sheet, in `obey`."""

from datetime import timedelta

from pbem.addresses import normal_address
from pbem.judge import chat, extensions, preferences, seating
from pbem.judge.intake import answers, confirmations, tournament_commands
from pbem.judge.intake.case import Case
from pbem.judge.people import ensure_person, takes_private_notices
from pbem.judge.refusal import Declined
from pbem.judge.sitting import Sitting, find_game
from pbem.judge.tournaments import requests
from pbem.judge.tournaments.contest import find_tournament
from pbem.judge.tournaments.overview import open_tournaments
from pbem.orders import language as say
from pbem.store.games import Seat
from pbem.store.people import Address, Person

# They are answered even under `check`.
QUERIES = {say.Help, say.Status, say.Map, say.History, say.Games, say.Page}


def carry_out(case: Case, command: say.Command) -> None:
    """A command that cannot be done says why in the receipt, and the others go on."""
    try:
        if type(command) in QUERIES:
            _query(case, command)
        else:
            _change(case, command)
    except Declined as declined:
        case.note(declined.code, **declined.facts)
    except _NoSeat:
        answers.no_seat(case)


class _NoSeat(Exception):
    pass


def _query(case: Case, command: say.Command) -> None:
    match command:
        case say.Help(topic=topic):
            case.requests.append(("help", {"topic": topic}))
        case say.Games():
            case.note("open-games", games=seating.open_games(case.desk))
            if tournaments := open_tournaments(case.desk):
                case.note("open-tournaments", tournaments=tournaments)
        case say.Page():
            _known(case)
            case.note("your-page")
        case _:
            sitting, seat = _seated(case, running=False)
            if not sitting.game.table:
                raise Declined("game-not-running", status=sitting.game.status)
            code = {say.Status: "status", say.Map: "map", say.History: "history"}[type(command)]
            shows_sheet = code == "status" and sitting.running
            sheet = sitting.table.check(seat.letter, ()).to_json() if shows_sheet else None
            case.requests.append((code, {"sheet": sheet}))


def _change(case: Case, command: say.Command) -> None:
    desk = case.desk
    match command:
        case say.Say(message=text):
            chat.say(*_seated(case, running=False), text, posted=case.incoming.public)
            case.note("chat-sent")
        case say.Tell(name=name, message=text):
            chat.tell(*_seated(case, running=False), name, text)
            case.note("chat-sent")
        case say.Extend(seconds=seconds):
            extensions.extend(*_seated(case), timedelta(seconds=seconds))
            case.note("extended", seconds=seconds)
        case say.Away():
            for code, facts in extensions.go_away(desk, _known(case), command):
                case.note(code, **facts)
        case say.Back():
            extensions.come_back(desk, _known(case))
            case.note("back")
        case say.Set(setting=setting, value=value):
            case.note("preference-set", setting=setting, value=value)
            preferences.prefer(desk, _registered(case), setting, value, case.sitting)
            case.changed_table = case.changed_table or setting in ("power", "ask")
        case say.Join():
            _join(case, command)
        case say.Resign():
            if not tournament_commands.leave(case):
                sitting, seat = _seated(case, running=False)
                seating.resign(sitting, seat)
                case.seat = None
                case.note("resigned", game=sitting.game.name)
        case say.Stop():
            preferences.stop(desk, _registered(case))
            case.note("stopped")
        case say.Start():
            preferences.start(desk, _known(case))
            case.note("started")
        case say.AddAddress(address=typed):
            address = normal_address(typed)
            if address is None:
                raise Declined("bad-address", address=typed)
            confirmations.ask_new_address(case, _known(case), address)
        case say.Link(code=code):
            _link(case, code)
        case say.Pick():
            tournament_commands.pick(case, command)
        case say.ForGame() if case.seat is None and not tournament_commands.concerns_one(case):
            raise _NoSeat


def _seated(case: Case, running: bool = True) -> tuple[Sitting, Seat]:
    if case.sitting is None or case.seat is None:
        raise _NoSeat
    if running and not case.sitting.running:
        raise Declined("game-not-running", status=case.sitting.game.status)
    return case.sitting, case.seat


def _known(case: Case) -> Person:
    if case.person is None:
        raise Declined("not-a-player")
    return case.person


def _registered(case: Case, name: str | None = None) -> Person:
    """The sender, who is registered now if they are new."""
    incoming = case.incoming
    if case.person is None:
        if not takes_private_notices(case.desk, incoming.channel):
            raise Declined("not-a-player")
        name = seating.seat_name(name or incoming.sender_name or incoming.sender.partition("@")[0])
        case.person = ensure_person(case.desk, name, incoming.sender, incoming.channel)
    return case.person


def _join(case: Case, command: say.Join) -> None:
    if tournament := find_tournament(case.desk, command.game):
        person = _registered(case, command.player)
        code, facts = requests.join(case.desk, tournament, person, command.player)
        case.note(code, **facts)
        return
    game = find_game(case.desk, command.game)
    if game is None:
        raise Declined("no-such-game", game=command.game, games=seating.open_games(case.desk))
    person = _registered(case, command.player)
    seating.join(Sitting.locked(case.desk, game.id), person, command.player)
    case.note("joined", game=game.name)


def _link(case: Case, code: str | None) -> None:
    desk, incoming = case.desk, case.incoming
    if code is None and not incoming.public:
        code = confirmations.issue(desk, "link", incoming.sender, _registered(case))
        case.note("link-code", code=code)
        return
    found = confirmations.find_open(desk, code) if code else None
    if incoming.channel not in desk.config.forums or not (found and found.kind == "link"):
        raise Declined("bad-link", address=desk.config.judge.address)
    assert found.person_id is not None
    # It is used up even if it fails, since all can read it now.
    found.used_at = desk.now
    if case.address and case.address.person_id != found.person_id:
        raise Declined("account-taken")
    if case.address is None:
        case.address = Address(
            person_id=found.person_id,
            channel=incoming.channel,
            value=incoming.sender,
            label=incoming.sender_name,
        )
        desk.session.add(case.address)
    case.person = desk.session.get_one(Person, found.person_id)
    case.note("account-linked", account=incoming.sender_name, forum=incoming.channel)
