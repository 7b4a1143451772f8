"""The game's text: a language's catalogue, with the sentences that follow from the rules."""

import html
import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.resources import data_folder

Section = dict[str, Any]
"""Each entry is a text, or a table of its plural forms."""


def languages() -> list[str]:
    return sorted(path.stem for path in (data_folder("generator") / "locales").glob("*.toml"))


@cache
def catalogue(lang: str) -> dict[str, Section]:
    if lang not in languages():
        raise YukonError(f"There is no language {lang!r}; choose {' or '.join(languages())}.")
    return tomllib.loads((data_folder("generator") / "locales" / f"{lang}.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Wording:
    rules: Rules
    lang: str

    @property
    def name(self) -> str:
        """A preset's name is translated. An owner's own name is kept."""
        translation = catalogue(self.lang)["names"].get(self.rules.id)
        if translation and self.rules.name == load_rules(self.rules.id).name:
            return str(translation)
        return self.rules.name

    def section(self, name: str) -> Section:
        """The section's text with the rules filled in. Other placeholders stay for JavaScript."""
        rules, pieces = self.rules, catalogue(self.lang)["rules"]
        values = {
            "direction": pieces[rules.direction],
            "build": pieces[rules.build],
            "columns": str(rules.column_count),
            "hidden": str(sum(rules.face_down)),
            "foundation": str(rules.foundation_points),
            "reveal": str(rules.reveal_points),
        }
        values["landing"] = pieces["landing"].format_map(values)
        return {
            key: re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), entry)
            if isinstance(entry, str)
            else entry
            for key, entry in catalogue(self.lang)[name].items()
        }

    @property
    def help_html(self) -> str:
        """How to play, in the tags that the host's own rules text uses."""
        rules = self.rules
        take_back = "takeBack" if rules.take_back else "noTakeBack"
        turn = ["turn"] if any(rules.face_down) else []
        parts = {
            "goalTitle": ["goal"],
            "dealTitle": ["deal" if any(rules.face_down) else "dealOpen"],
            "movesTitle": ["block", "fit", rules.empty, "home", take_back, *turn],
            "scoreTitle": ["score", "scoreTakeBack"] if rules.take_back else ["score"],
            "playTitle": ["tap", "press", "hints", "kinds"],
        }
        text = {key: html.escape(value, False) for key, value in self.section("rules").items()}
        lines = []
        for title, keys in parts.items():
            lines.append(f"<h3>{text[title]}</h3>")
            if len(keys) == 1:
                lines.append(f"<p>{text[keys[0]]}</p>")
            else:
                lines += ["<ul>", *(f"<li>{text[key]}</li>" for key in keys), "</ul>"]
        return "\n".join(lines)
