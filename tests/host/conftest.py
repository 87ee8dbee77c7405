from collections import namedtuple

import pytest

from microsecp_host import cli

Outcome = namedtuple("Outcome", "status out err")


@pytest.fixture
def microsecp(capfd):
    """Runs the command in this process, where a traceback would fail the test."""

    def run(*arguments):
        capfd.readouterr()
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        return Outcome(status, *capfd.readouterr())

    return run
