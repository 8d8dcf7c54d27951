"""What each command does. `cancel`, `wait` and `check` belong to the sheet, in `obey`."""

from datetime import timedelta

from pbem.addresses import normal_address
from pbem.judge.games import chat, preferences, seating
from pbem.judge.intake import answers, confirmations, edits, tournament_commands
from pbem.judge.intake.case import Case
from pbem.judge.model.game import LoadedGame, find_game
from pbem.judge.model.people import ensure_person, takes_private_notices
from pbem.judge.model.tournament import find_tournament
from pbem.judge.post.declined import Declined
from pbem.judge.time import extensions
from pbem.judge.tournaments import requests
from pbem.judge.tournaments.overview import open_tournaments
from pbem.orders import language as say
from pbem.store.games import Seat
from pbem.store.people import Person

# They are answered even under `check`.
QUERIES = {say.Help, say.Status, say.Map, say.History, say.Games, say.Page}


def commands_to_do(case: Case) -> list[say.Command]:
    """Whatever order they were typed in, one speaks before leaving, and looks last."""

    def turn(command: say.Command) -> int:
        if isinstance(command, say.Join) and case.seat is None:
            return -1
        last = (say.Resign, say.Join, say.Stop)
        if type(command) in last:
            return 1 + last.index(type(command))
        return 1 + len(last) if type(command) in QUERIES else 0

    done = edits.done_before(case)
    commands = [one for one in case.reading.commands if one not in done]
    if case.reading.check:
        commands = [one for one in commands if type(one) in QUERIES]
    # Several lines of talk make one mail.
    talk = [one.message for one in commands if isinstance(one, say.Say)]
    commands = [one for one in commands if not isinstance(one, say.Say)]
    return sorted([say.Say(" ".join(talk)), *commands] if talk else commands, key=turn)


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
            sitting, _ = _seated(case, running=False)
            if not sitting.game.table:
                raise Declined("game-not-running", status=sitting.game.status)
            code = {say.Status: "status", say.Map: "map", say.History: "history"}[type(command)]
            case.requests.append((code, {}))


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
        case say.Link(code=code) if not confirmations.shows_link_code(case):
            _link(case, code)
        case say.Pick():
            tournament_commands.pick(case, command)
        case say.ForGame() if case.seat is None and not tournament_commands.concerns_one(case):
            raise _NoSeat


def _seated(case: Case, running: bool = True) -> tuple[LoadedGame, Seat]:
    if case.sitting is None or case.seat is None:
        raise _NoSeat
    if running and not case.sitting.running:
        raise Declined("game-not-running", status=case.sitting.game.status)
    return case.sitting, case.seat


def _known(case: Case) -> Person:
    if case.person is None:
        raise Declined("not-a-player")
    return case.person


def _registered(case: Case, name: str | None = None, language: str | None = None) -> Person:
    """The sender, who is registered now if they are new."""
    incoming = case.incoming
    if case.person is None:
        if not takes_private_notices(case.desk, incoming.channel):
            raise Declined("not-a-player")
        name = seating.seat_name(name or incoming.sender_name or incoming.sender.partition("@")[0])
        case.person = ensure_person(case.desk, name, incoming.sender, incoming.channel, language)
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
    person = _registered(case, command.player, game.options["language"])
    requests.check_stand_in(case.desk, person, game)
    sitting = LoadedGame.locked(case.desk, game.id)
    seating.join(sitting, person, command.player)
    case.note("joined", game=game.name, running=sitting.running)
    if not case.changed_table:  # so that a reply is about the new game
        case.sitting, case.seat = sitting, sitting.seat_of(person.id)


def _link(case: Case, code: str | None) -> None:
    if code or case.incoming.public:
        raise Declined("bad-link", address=case.desk.config.judge.address)
    code = confirmations.issue(case.desk, "link", case.incoming.sender, _registered(case))
    case.note("link-code", code=code)
