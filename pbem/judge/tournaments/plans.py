"""A plan from an organiser's file and options, with its faults in plain words."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from pbem.config.file import describe_fault
from pbem.errors import UserError
from pbem.files.toml import parse_toml, toml_text
from pbem.tournaments.plan import Plan


def read_plan(file: bytes, options: Mapping[str, Any], zone: str) -> Plan:
    """`options` outrank the TOML file, which may be empty. Clocks run in `zone` unless they say."""
    data = {"clock": "48h", **parse_toml(toml_text(file)), **options}
    stages = data.get("stage")
    if stages and ("format" in data or "heats" in data):
        raise UserError("A plan with stages has no `format`, and gives `heats` in each stage.")
    for part in (data, *(stages if isinstance(stages, list) else ())):
        if isinstance(part, dict) and isinstance(part.get("clock"), str):
            part["clock"] = {"base": part["clock"]}
        if isinstance(part, dict) and isinstance(part.get("clock"), dict):
            part["clock"] = {"timezone": zone, **part["clock"]}
    try:
        return Plan.model_validate(data)
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            # People count stages from 1.
            fault["loc"] = tuple(at + 1 if isinstance(at, int) else at for at in fault["loc"])
            faults.append(f"  {describe_fault(fault, Plan)}")
        raise UserError("\n".join(["The plan needs mending:", *faults[:10]])) from None
