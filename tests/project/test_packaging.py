"""The package works away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from support.hosts import commit_all
from support.known import ROOT
from support.sites import page_files
from yukon_module.files import read_folder
from yukon_module.game.rules import Rules

PIP = (sys.executable, "-m", "pip", "--quiet")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_an_installed_copy_builds_checks_and_solves(host, tmp_path, source):
    copy, installed = tmp_path / "copy", tmp_path / "installed"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
    if source == "wheel":
        run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, copy)
        package = next(tmp_path.glob("*.whl"))
    else:
        commit_all(copy)
        package = f"git+{copy.as_uri()}"
    run(*PIP, "install", "--no-deps", "--no-compile", "--target", installed, package)
    shipped = {folder.name: read_folder(folder).keys() for folder in copy.glob("*/")}
    shutil.rmtree(copy)

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(installed)}
        return run(sys.executable, *arguments, cwd=tmp_path, env=environment)

    where = "from yukon_module.resources import data_folder; print(data_folder('site'))"
    assert python("-c", where).startswith(str(installed))
    package = installed / "yukon_module"
    assert (package / "py.typed").is_file()
    assert (package / "tools" / "bridge.mjs").is_file()
    for name in ("conformance", "generator", "site", "upstream"):
        assert read_folder(package / "data" / name).keys() == shipped[name]
    yukon = installed / "bin" / "yukon"
    python(yukon, "build", "-o", "site")
    assert read_folder(tmp_path / "site") == page_files(Rules(), host)
    assert python(yukon, "solve", "1").startswith("won")
    assert "1 passed" in python(yukon, "check", "--only", "rule-cases")
    if source == "git URL":
        assert "10 passed" in python(yukon, "fit", "--stage", "1224x676")
