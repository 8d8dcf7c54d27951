"""Typed reading of JSON that somebody else wrote."""

import json
from functools import lru_cache
from typing import Any, TypeVar

from engine.codes import Json, RecordError

T = TypeVar("T")

_KINDS = {
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
    bool: "true or false",
}


def shown(value: object) -> str:
    """A value as JSON, short and on one line."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:200])
    return text if len(text) <= 120 else text[:117] + "..."


def typed(value: Any, kind: type[T], what: str) -> T:
    if type(value) is kind:
        return value
    if kind is int and type(value) is float and value.is_integer():
        return typed(int(value), kind, what)
    raise RecordError(f"{what} must be {_KINDS[kind]}, not {shown(value)}")


def present(data: Json, key: str) -> Any:
    if key not in data:
        raise RecordError(f'"{key}" is missing')
    return data[key]


def required(data: Json, key: str, kind: type[T]) -> T:
    value = data.get(key)
    return value if type(value) is kind else typed(present(data, key), kind, f'"{key}"')


def optional(data: Json, key: str, kind: type[T]) -> T | None:
    value = data.get(key)
    return value if value is None or type(value) is kind else required(data, key, kind)


def items(data: Json, key: str, kind: type[T]) -> tuple[T, ...]:
    """A list of one kind of value; a missing list is empty."""
    values = optional(data, key, list)
    if not values:
        return ()
    what = f'each entry of "{key}"'
    return tuple([typed(value, kind, what) for value in values])


def read_label(value: Any) -> str:
    return value if type(value) is str else str(typed(value, int, "a plant"))


@lru_cache(maxsize=512)
def write_label(label: str) -> int | str:
    """Records give a plant as its number, unless it needs a letter."""
    return int(label) if label.isascii() and label.isdigit() else label
