"""How the command starts and ends when its surroundings are unkind."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = [str(Path(sys.executable).with_name("yukon"))]
MODULE = [sys.executable, "-m", "yukon_module"]


def run(command, **options):
    result = subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=60, **options)
    return result.returncode, result.stderr


def test_closed_input_and_output():
    status, said = run([*SCRIPT, "solve", "-"], preexec_fn=lambda: os.closerange(0, 2))
    assert (status, said.count("\n"), "is empty" in said) == (2, 1, True)


def test_a_broken_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert run([*MODULE, "deal", "5", "--json"], stdout=pipe) == (1, "")


@pytest.mark.parametrize("command", [SCRIPT, MODULE], ids=["script", "module"])
def test_ctrl_c_while_the_libraries_load(command, tmp_path):
    (tmp_path / "typer.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    ended = run(
        [*command, "--version"],
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert ended == (-signal.SIGINT, "")
