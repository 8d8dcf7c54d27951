"""Lines and commands as JSON. The class names are the stored tags, so they must not change."""

from dataclasses import fields, is_dataclass
from typing import Any

from pbem.orders.language import commands, lines
from pbem.orders.language.commands import Command
from pbem.orders.language.lines import Line, Order

_CLASSES: dict[str, Any] = {
    name: value
    for module in (lines, commands)
    for name, value in vars(module).items()
    if is_dataclass(value)
}


def to_json(order: Order) -> dict[str, Any]:
    data: dict[str, Any] = _dump(order)
    return data


def line_from_json(data: dict[str, Any]) -> Line:
    line = _load(data)
    if not isinstance(line, Line):
        raise ValueError(f"not a line: {data.get('type')}")
    return line


def command_from_json(data: dict[str, Any]) -> Command:
    command = _load(data)
    if not isinstance(command, Command):
        raise ValueError(f"not a command: {data.get('type')}")
    return command


def _dump(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_dump(item) for item in value]
    if is_dataclass(value):
        parts = {part.name: _dump(getattr(value, part.name)) for part in fields(value)}
        return {"type": type(value).__name__, **parts}
    return value


def _load(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_load(item) for item in value)
    if isinstance(value, dict):
        parts = {name: _load(part) for name, part in value.items() if name != "type"}
        return _CLASSES[value["type"]](**parts)
    return value
