"""Hosts that a test may change."""

import os
import shutil
import subprocess
from pathlib import Path

from yukon_module.host.checkout import Host, open_host

HOST_GAMES = 5


def copy_host(host: Host, dest: Path) -> Host:
    """A writable copy of the host, without its git history or its development packages."""
    ignore = shutil.ignore_patterns(".git", "node_modules")
    shutil.copytree(
        host.root, dest, ignore=ignore, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
    for folder, _, _ in os.walk(dest):
        Path(folder).chmod(0o755)
    return open_host(dest)


def git(folder: Path, *arguments: str) -> str:
    """Runs git with none of the developer's own settings."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    command = ["git", *identity, *arguments]
    run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.strip()


def commit_all(folder: Path) -> str:
    """Commits the folder, making it a repository if need be, and returns the commit's id."""
    git(folder, "init", "--quiet")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--message", "Snapshot")
    return git(folder, "rev-parse", "HEAD")
