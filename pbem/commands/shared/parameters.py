"""Options that several subcommands share."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar, get_args

import click

from pbem.channels.forum.threads import thread_id
from pbem.clock import PRESETS, Clock, parse_duration
from pbem.clock.rules import LIST_SETTINGS, Policy
from pbem.config import Config
from pbem.errors import UserError
from pbem.judge.model.options import clock_from

Command = TypeVar("Command", bound=Callable[..., Any])


def length(text: str) -> timedelta:
    try:
        return parse_duration(text)
    except ValueError as error:
        raise UserError(str(error)) from None


def clock_options(command: Command) -> Command:
    options = (
        click.option("--deadline", metavar="LENGTH", help="For each phase. Default: 48h."),
        click.option("--clock", type=click.Choice(list(PRESETS)), help="A preset instead."),
        click.option("--policy", type=click.Choice(get_args(Policy))),
        click.option(
            "--set",
            "changes",
            multiple=True,
            metavar="KEY=VALUE",
            help="One setting of the clock, such as grace=2h or night=23:00,08:00.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def read_clock_options(chosen: dict[str, Any], zone: str, base: Clock | None = None) -> Clock:
    """Takes what `clock_options` added out of `chosen`."""
    deadline, preset, policy = (chosen.pop(key) for key in ("deadline", "clock", "policy"))
    if deadline and preset:
        raise UserError("Give --deadline or --clock, not both.")
    changes: dict[str, Any] = {"timezone": zone, **({"policy": policy} if policy else {})}
    for change in chosen.pop("changes"):
        key, equals, value = (part.strip() for part in change.partition("="))
        if not equals:
            raise UserError(f"--set takes KEY=VALUE, such as grace=2h, not {change!r}.")
        key = key.replace("-", "_")
        changes[key] = value.replace(",", " ").split() if key in LIST_SETTINGS else value or None
    return clock_from(deadline or preset or base or "48h", changes)


def read_thread(config: Config, forum: str | None, thread: str | None) -> tuple[str, str] | None:
    if forum is None and thread is None:
        return None
    forum = forum or (next(iter(config.forums)) if len(config.forums) == 1 else None)
    if forum not in config.forums or thread is None:
        known = ", ".join(config.forums) or "none"
        raise UserError(f"Give --thread, and one of the config's forums as --forum: {known}.")
    try:
        return forum, thread_id(config.forums[forum], thread)
    except ValueError as error:
        raise UserError(f"--thread: {error}") from None
