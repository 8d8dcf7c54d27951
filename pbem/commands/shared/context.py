"""Gives a subcommand the config and the judge that `--config` names."""

from pathlib import Path

import click

from pbem.config import Config
from pbem.config.file import find_config
from pbem.judge.context import Judge


def named_config() -> Path | None:
    return click.get_current_context().find_root().params.get("config")


def open_config(port: int | None = None) -> Config:
    return find_config(named_config(), port)


def open_judge(port: int | None = None) -> Judge:
    judge = Judge(open_config(port))
    click.get_current_context().call_on_close(judge.close)
    return judge
