"""Which host a command runs on: a user's checkout, or the stand-in."""

from dataclasses import dataclass
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.resources import data_folder

CORE_FILES = (
    "js/engine.js",
    "js/render.js",
    "js/cards.js",
    "js/rng.js",
    "js/sound.js",
    "css/style.css",
)


@dataclass(frozen=True)
class Host:
    root: Path
    is_stand_in: bool

    @property
    def label(self) -> str:
        """How output and reports name this host."""
        return "the stand-in host" if self.is_stand_in else f"the host at {self.root}"


def open_host(folder: str | Path | None = None) -> Host:
    """The checkout in `folder`, or the stand-in if none is given."""
    stand_in = data_folder("upstream") / "stand-in"
    root = Path(stand_in if folder is None else folder).resolve()
    remedy = "name a checkout of solitaire-collection"
    if not root.is_dir():
        raise YukonError(f"The host {folder} is not a folder; {remedy}.")
    if missing := [name for name in CORE_FILES if not (root / name).is_file()]:
        raise YukonError(f"{folder} is not a host, as it lacks {', '.join(missing)}; {remedy}.")
    return Host(root, is_stand_in=root == stand_in.resolve())
