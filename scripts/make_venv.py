"""Create the virtual environment, or say exactly what the machine lacks."""

import os
import shutil
import subprocess
import sys

OLDEST_PYTHON = (3, 11)
DEBIAN_COMMAND = "apt-get update && apt-get install -y python3-venv"


def create(folder: str) -> bool:
    return subprocess.run([sys.executable, "-m", "venv", "--clear", folder]).returncode == 0


def main(folder: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.11")
    if create(folder):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(DEBIAN_COMMAND, shell=True)
        if create(folder):
            return
    sys.exit(f"Python's venv module is missing. Run: sudo sh -c '{DEBIAN_COMMAND}'")


if __name__ == "__main__":
    main(sys.argv[1])
