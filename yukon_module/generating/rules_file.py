"""Finding and reading rules files."""

import difflib
from pathlib import Path

from yukon_module.errors import OptionError, YukonError
from yukon_module.files import read_user_text
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_schema import validate_rules
from yukon_module.generating.schema import plain_word
from yukon_module.generating.toml_file import parse_toml, shown
from yukon_module.resources import data_folder

MAX_BYTES = 64 * 1024
_PRESETS = data_folder("generator") / "presets"


def preset_names() -> list[str]:
    """Yukon first, then the rest in alphabetical order."""
    names = (path.stem for path in _PRESETS.glob("*.toml"))
    return sorted(names, key=lambda name: (name != "yukon", name))


def rules_path(name_or_path: str | Path) -> Path:
    """The file that a preset's name or a path stands for. A preset wins over a file so named."""
    text = str(name_or_path).removeprefix("preset:")  # An installed game may have a preset's id.
    if plain_word(text) in preset_names():
        return _PRESETS / f"{plain_word(text)}.toml"
    path = Path(text)
    if " " in text.strip() and not path.exists():
        for name in preset_names():
            if plain_word(load_rules(name).name) == plain_word(text):
                return rules_path(name)
    if path.suffix in (".js", ".mjs"):
        cause = f"{path} is a game module, not a rules file"
        raise OptionError(
            cause,
            "give it as the module",
            "give it to --module, or to check and fit as their argument",
        )
    if path.suffix or len(path.parts) > 1 or path.is_file():
        return path
    raise YukonError(f"There is no preset or rules file {text!r}; {_presets_near(text)}")


def is_preset_file(path: Path) -> bool:
    return path.parent == _PRESETS


def _presets_near(text: str) -> str:
    close = difflib.get_close_matches(plain_word(text), preset_names(), n=1)
    guess = f" (did you mean {close[0]}?)" if close else "."
    return f"the presets are {', '.join(preset_names())}{guess}"


def _base(name: str) -> Rules:
    if plain_word(name) not in preset_names():
        raise YukonError(f"base is {shown(name)}, which is no preset; {_presets_near(name)}")
    return load_rules(name)


def load_rules(name_or_path: str | Path = "yukon") -> Rules:
    """The rules of a preset, or of a rules file."""
    path = rules_path(name_or_path)
    return parse_rules(read_user_text(path, MAX_BYTES), str(path))


def preset_that_plays_like(rules: Rules) -> Rules | None:
    """Whatever its wording and scores."""
    return next((it for it in map(load_rules, preset_names()) if it.play == rules.play), None)


def as_rules(rules: Rules | str | Path) -> Rules:
    return rules if isinstance(rules, Rules) else load_rules(rules)


def parse_rules(text: str, source: str) -> Rules:
    """Valid rules, or an error that starts with `source`."""
    try:
        return validate_rules(parse_toml(text), _base)
    except YukonError as error:
        raise YukonError(f"{source}: {error}") from error
