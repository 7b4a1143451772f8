import os
import subprocess
import sys
from copy import copy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from support.commands import IN_PROCESS, run_in_process
from support.later_host import later_host
from support.schedule import quick, slowest_first
from yukon_module.cli.options import PIN, chosen_host
from yukon_module.game.rules import Rules
from yukon_module.solving.prover import Prover
from yukon_module.tools.chromium import open_chromium

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

if os.environ.get("YUKON_HOST", "") not in ("", PIN):
    # Commands run in other folders, where a relative path would mean something else.
    os.environ["YUKON_HOST"] = str(Path(os.environ["YUKON_HOST"]).resolve())


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only what support/schedule.py chooses")


def pytest_xdist_auto_num_workers():
    """One more than the cores, as a test in a browser spends much of its time waiting."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    items[:] = quick(items) if config.getoption("quick") else slowest_first(items)


@pytest.fixture(scope="session")
def host():
    """The checkout or the pin, as YUKON_HOST says, else the stand-in."""
    return chosen_host(os.environ.get("YUKON_HOST") or None)


@pytest.fixture(scope="session")
def host_1_0_6(tmp_path_factory):
    return later_host(tmp_path_factory.mktemp("later-host"))


@pytest.fixture(scope="session", params=["host", "host_1_0_6"])
def either_host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def solver_for():
    """The solvers of many rules in one Node process, as each new one compiles its code again."""
    with Prover(Rules()) as first:

        def with_rules(rules):
            (solver := copy(first)).rules = rules
            return solver

        yield with_rules


@pytest.fixture(scope="session")
def browser():
    """Playwright allows one instance a thread, so code that opens its own needs a subprocess."""
    with open_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def yukon():
    """Runs the command line and returns the finished process. No run may end in a traceback."""

    def run(*arguments, timeout=240, **options):
        command = [sys.executable, "-m", "yukon_module", *map(str, arguments)]
        if arguments and arguments[0] in IN_PROCESS and not options:
            return run_in_process(command[3:])
        result = subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)
        assert "Traceback (most recent call last)" not in result.stderr, result.stderr
        return result

    return run
