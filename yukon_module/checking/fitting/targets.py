"""What `yukon fit` opens: a module on the host's renderer, or a built page."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from yukon_module.checking.fitting.window import PROBES, Window
from yukon_module.checking.game_options import Options, written
from yukon_module.checking.subject import Subject
from yukon_module.errors import YukonError
from yukon_module.host.checkout import CORE_FILES
from yukon_module.resources import data_folder
from yukon_module.tools.web_server import folder_lookup

_probes = folder_lookup(data_folder("conformance"))


@dataclass(frozen=True)
class ModuleTarget:
    subject: Subject
    flags: tuple[str, ...] = ()
    """Those that a command to repeat the run needs too."""

    @property
    def labels(self) -> tuple[str, str]:
        return self.subject.label, self.subject.host.label

    @property
    def command(self) -> str:
        return self.subject.command("fit", *self.flags)

    @property
    def is_ours(self) -> bool:
        """Our modules must have a column view, unless they are plain."""
        return self._runtime is not None

    @property
    def _runtime(self) -> str | None:
        """Its folder, by path below js/games."""
        for parts in self.subject.generated_parts:
            if found := re.search(rb"from '(.*)/session/words.js'", parts.read_bytes()):
                return f"{parts.parent.name}/{found[1].decode()}"
        return None

    def mentioned(self, keys: Iterable[str]) -> list[str]:
        """Those of the options that its code seems to read, though it may not declare them."""
        source = self.subject.path.read_text("utf-8", errors="replace")
        return [
            key
            for key in keys
            if re.search(
                rf"options\b.*\b{re.escape(key)}\b|\b{re.escape(key)}\b.*\boptions\b", source
            )
        ]

    def lookup(self, name: str) -> bytes | None:
        games, host = self.subject.games_folder, folder_lookup(self.subject.host.root)
        if name in CORE_FILES or not name.startswith("js/"):
            return host(name)
        if name.startswith("js/games/"):
            return folder_lookup(games)(name.removeprefix("js/games/")) or host(name)
        is_code = name.endswith((".js", ".css"))
        return folder_lookup(games.parent)(name.removeprefix("js/")) if is_code else None

    def open(self, window: Window, url: str, options: Options) -> None:
        """The rules module gets its table aids as on the page. The subclass brings its own."""
        module = self.subject.path.relative_to(self.subject.games_folder)
        window.open(f"{url}{PROBES}/fitting/")
        aids = None if self.subject.is_subclass else self._runtime
        window.call("harness", "open", module.as_posix(), aids, options)


@dataclass(frozen=True)
class SiteTarget:
    folder: Path
    flags: tuple[str, ...] = ()
    is_ours = True

    def __post_init__(self) -> None:
        if not (self.folder / "index.html").is_file():
            raise YukonError(f"{self.folder} has no index.html; name a folder from yukon build.")

    @property
    def labels(self) -> tuple[str, str]:
        engine = next(map(Path.read_bytes, self.folder.glob("**/js/engine.js")), None)
        stand_in = (data_folder("upstream") / "stand-in" / "js" / "engine.js").read_bytes()
        return str(self.folder), "the stand-in host" if engine == stand_in else "the host built in"

    @property
    def command(self) -> str:
        return shlex.join(("yukon", "fit", "--site", str(self.folder), *self.flags))

    def lookup(self, name: str) -> bytes | None:
        return folder_lookup(self.folder)(name)

    def mentioned(self, _keys: Iterable[str]) -> list[str]:
        """A page offers only the options that are declared."""
        return []

    def open(self, window: Window, url: str, options: Options) -> None:
        chosen = "~".join(f"{key}.{written(value)}" for key, value in options.items())
        window.open(f"{url}?deal=1&options={chosen}")
        window.call("harness", "pageIsReady")


Target = ModuleTarget | SiteTarget


def served_file(target: Target, name: str) -> bytes | None:
    """The target's files, with conformance/ beside them."""
    if name.startswith(f"{PROBES}/"):
        return _probes(name.removeprefix(f"{PROBES}/"))
    return target.lookup(name)
