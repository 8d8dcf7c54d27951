"""Runs `pbem` in this process, as a shell would."""

import shlex

from click.testing import CliRunner

from pbem.cli import pbem


def run(line, input=None):
    """Any exception but a clean exit is raised: it would be a traceback for the user."""
    return CliRunner().invoke(pbem, shlex.split(line), input=input, catch_exceptions=False)


def output(line):
    result = run(line)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def error(line):
    result = run(line)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    return result.stderr
