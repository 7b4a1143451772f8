"""Running the command line without the half second that a new Python takes to start."""

import subprocess
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from yukon_module.cli.app import app
from yukon_module.cli.main import main

IN_PROCESS = {command.name for command in app.registered_commands} - {"serve"}


def run_in_process(arguments):
    code = 0
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as out,
        tempfile.TemporaryFile("w+", encoding="utf-8") as err,
    ):
        with (
            redirect_stdout(out),
            redirect_stderr(err),
            patch.object(sys, "argv", ["", *arguments]),
        ):
            try:
                main()
            except SystemExit as stop:
                code = stop.code or 0
        for stream in (out, err):
            stream.seek(0)
        return subprocess.CompletedProcess(arguments, code, out.read(), err.read())
