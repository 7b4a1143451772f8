"""Where the JavaScript and data folders are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def data_folder(
    name: Literal["conformance", "docs", "generator", "site", "upstream"],
) -> Path:
    """The folder inside an installed package, or at the root of a checkout."""
    packaged = _PACKAGE / "data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name
