"""A user's own game module, with the files that it imports and its help text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import Field

from yukon_module.errors import YukonError
from yukon_module.files import read_user_text
from yukon_module.generating.drawing import DrawnPile
from yukon_module.generating.imports import SCRIPT_SUFFIXES, needed_by, references_in
from yukon_module.host.checkout import Host
from yukon_module.host.own_imports import MAX_BYTES, read_if_spelt_so, refuse_unloadable
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge, NodeError

_SCRIPT = data_folder("conformance") / "installing" / "describing.js"
_SECONDS = 10


Value = bool | int | float | str


class Choice(Answer):
    value: Value
    label: str


class GameOption(Answer):
    key: str
    label: str
    values: list[Choice]
    """The first is the default."""
    host_game: str = ""
    """The id of the host's game that it comes from, if any. Its labels are then ours to give."""


class Meta(Answer):
    id: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$")
    name: str
    en: str = ""
    desc: str = ""
    has_score: bool = False
    has_auto_collect: bool = False


class _Description(Answer):
    meta: Meta
    table: list[DrawnPile]
    help: str | None = None
    options: list[GameOption]
    host_game: str
    has_hosts_subtitle: bool


@dataclass(frozen=True)
class OwnModule:
    meta: Meta
    help_html: str
    file: str
    """Which of `files` exports the game."""
    files: Mapping[str, bytes]
    """By path below js/games."""
    sources: list[Path]
    table: list[DrawnPile]
    """A new deal, in its landscape layout."""
    options: Sequence[GameOption] = ()
    host_game: str = ""
    """The id of the host's game that it is or extends, if any."""
    has_hosts_subtitle: bool = False
    has_help_file: bool = False

    @property
    def id(self) -> str:
        return self.meta.id


def load_module(path: Path, host: Host) -> OwnModule:
    """This runs the module's code, in Node."""
    if path.suffix not in SCRIPT_SUFFIXES or not path.is_file():
        raise YukonError(f"{path} is not a JavaScript file; name a game module, such as golf.js.")
    folder, name = path.resolve().parent, path.resolve().name
    files = needed_by([name], partial(_imported, folder, host))
    refuse_unloadable(folder, name, files)
    described = _describe(path, folder, host)
    meta = described.meta
    if meta.id in ("index", "constructor"):
        raise YukonError(
            f'{path} has the id "{meta.id}", which the host cannot take; choose another.'
        )
    help_file = path.with_suffix(".html")
    help_html = read_user_text(help_file, MAX_BYTES) if help_file.is_file() else described.help
    sources = [*(folder / each for each in files), help_file]
    # Like the host's games, it takes the name of its id, unless its own files know it by another.
    targets = {it.target_from(each) for each in files for it in references_in(each, files[each])}
    if not targets & {name, f"{meta.id}.js"}:
        files[f"{meta.id}.js"], name = files.pop(name), f"{meta.id}.js"
    return OwnModule(
        meta,
        help_html or f"<p>{meta.desc}</p>",
        name,
        files,
        sources,
        described.table,
        described.options,
        described.host_game,
        described.has_hosts_subtitle,
        help_file.is_file(),
    )


def _describe(path: Path, folder: Path, host: Host) -> _Description:
    helps = [folder.parent / "rules.js"] if (folder.parent / "engine.js").is_file() else []
    try:
        with Bridge(_SCRIPT, seconds=_SECONDS) as node:
            return node.ask(
                "describe",
                _Description,
                module=path.resolve().as_uri(),
                games=f"{folder.as_uri()}/",
                hostScripts=f"{(host.root / 'js').as_uri()}/",
                helps=[each.as_uri() for each in (*helps, host.root / "js" / "rules.js")],
            )
    except NodeError as error:
        raise YukonError(
            f"{path} does not load as a game ({error}); fix that, with the help of yukon check."
        ) from error


def _imported(folder: Path, host: Host, name: str) -> bytes | None:
    """By its path from the module's folder, or else in the host's games."""
    content = read_if_spelt_so(folder, name)
    return read_if_spelt_so(host.root / "js" / "games", name) if content is None else content
