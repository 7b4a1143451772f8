"""The module that is being checked."""

import re
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from yukon_module.errors import OptionError, YukonError
from yukon_module.files import write_files
from yukon_module.game.rules import Rules
from yukon_module.generating.module import module_files
from yukon_module.generating.origin import rules_of_module
from yukon_module.generating.rules_file import as_rules, load_rules, preset_names
from yukon_module.generating.rules_template import differences_from_yukon
from yukon_module.generating.stamp import has_stamp
from yukon_module.host.checkout import Host
from yukon_module.host.install.installed import installed_game
from yukon_module.host.install.record import GAMES
from yukon_module.host.install.sources import recorded_game


@dataclass(frozen=True)
class Subject:
    path: Path
    label: str
    host: Host
    rules: Rules | None
    """The rules that were asked for, if any."""
    arguments: tuple[str, ...]
    """What names it again on the command line."""

    @property
    def is_subclass(self) -> bool:
        """Whether it lies one level below js/games, as a collection's subclass does."""
        source = self.path.read_bytes()
        return bool(
            re.search(
                rb"""from\s*['"]\.\./\.\./(engine|cards|rng)\.js|extends inCollection""", source
            )
        )

    @property
    def games_folder(self) -> Path:
        """What stands for the host's js/games."""
        return self.path.parent.parent if self.is_subclass else self.path.parent

    @property
    def generated_parts(self) -> list[Path]:
        """The file through which a generated module imports the runtime, if there is one."""
        own = self.path.parent if self.is_subclass else self.path.with_suffix("")
        is_generated = has_stamp(self.path.read_bytes()) and (own / "parts.js").is_file()
        return [own / "parts.js"] if is_generated else []

    def rules_for(self, game_id: str | None) -> tuple[Rules | None, str]:
        """The rules to judge it by, and a phrase that says which they are."""
        if self.rules:
            return self.rules, _described("the rules that were named", self.rules)
        main = self.games_folder / f"{self.path.parent.name}.js" if self.is_subclass else self.path
        source = main.read_text("utf-8", errors="replace") if main.is_file() else ""
        if rules := rules_of_module(source, main.name):
            return rules, _described("the rules it was generated from", rules)
        if game_id in preset_names():
            return load_rules(game_id), f"the preset {game_id}, whose id it has"
        return None, ""

    def command(self, name: str, *options: str) -> str:
        return shlex.join(("yukon", name, *self.arguments, *options))


def _described(origin: str, rules: Rules) -> str:
    differences = ", ".join(differences_from_yukon(rules))
    return f"{origin}: Yukon's" + (f", but with {differences}" if differences else "")


def _name_of(rules: Rules | str | Path) -> str:
    """Loaded rules do not know their file, so it is taken to be named after their id."""
    if not isinstance(rules, Rules):
        return str(rules)
    is_preset = rules.id in preset_names() and rules == load_rules(rules.id)
    return rules.id if is_preset else f"{rules.id}.toml"


def require_module(path: Path) -> None:
    if path.suffix == ".toml":
        raise OptionError(f"{path} is no game module", "give it as the rules", "give it to --rules")
    if not path.is_file():
        raise YukonError(f"{path} is not a file; name a game module, such as yukon.js.")


@contextmanager
def open_subject(
    path: str | Path | None, given: Rules | str | Path | None, host: Host
) -> Iterator[Subject]:
    """The module at the path, or else a freshly generated one for the given rules."""
    module = Path(path) if path else None
    if installed := installed_game(host, given):
        rules = recorded_game(host, installed).entry.rules
        module = module or (None if rules else host.root / GAMES / installed.module)
    else:
        rules = as_rules(given) if given else None
    arguments = (
        *([str(module)] if module else []),
        *(["--rules", _name_of(given)] if given else []),
        *([] if host.is_stand_in else ["--host", str(host.root)]),
    )
    if module:
        require_module(module)
        yield Subject(module.resolve(), str(module), host, rules, arguments)
        return
    rules = rules or load_rules()
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder).resolve() / "js" / "games"
        write_files(games, module_files(rules))
        yield Subject(
            games / f"{rules.id}.js", f"the module for {rules.name}", host, rules, arguments
        )
