"""The game's text in one language, with the sentences that follow from its rules."""

import html
from pathlib import Path

from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue, load_catalogue
from yukon_module.generating.rules_file import load_rules, preset_names

_HELP = ("Tap", "Press", "Hints", "Fair", "Kinds", "Grades")


class Wording:
    def __init__(self, rules: Rules, language: str | Path | Catalogue = "en") -> None:
        self.rules = rules
        self.catalogue = load_catalogue(language)
        self.lang = self.catalogue.tag

    @property
    def name(self) -> str:
        """The catalogue's name for the id, unless an owner has renamed a preset."""
        rules = self.rules
        is_renamed = rules.id in preset_names() and rules.name != load_rules(rules.id).name
        return rules.name if is_renamed else self.catalogue.names.get(rules.id, rules.name)

    @property
    def description(self) -> str:
        return self._sentences("description", *self._fit)

    @property
    def help_html(self) -> str:
        """How to play, in the tags that the host's own rules text uses."""
        rules = self.rules
        take_back = "takeBack" if rules.take_back else "noTakeBack"
        turn = [["turn"]] if any(rules.face_down) else []
        moves = [["block"], [*self._fit, "noWrap"], [_key("empty", rules.empty)]]
        parts = {
            "goalTitle": [["goal"]],
            "dealTitle": [["dealHidden" if any(rules.face_down) else "dealOpen"]],
            "movesTitle": [*moves, ["homeOne"], [take_back], *turn],
            "scoreTitle": [["scoring", "scoreTakeBack"] if rules.take_back else ["scoring"]],
            "playTitle": [[f"help{each}"] for each in _HELP],
        }
        lines = []
        for title, items in parts.items():
            heading, *texts = (
                html.escape(self._sentences(*keys), False) for keys in [[title], *items]
            )
            lines.append(f"<h3>{heading}</h3>")
            if len(texts) == 1:
                lines.append(f"<p>{texts[0]}</p>")
            else:
                lines += ["<ul>", *(f"<li>{text}</li>" for text in texts), "</ul>"]
        return "\n".join(lines)

    @property
    def _fit(self) -> list[str]:
        return [_key("ranks", self.rules.direction), _key("suits", self.rules.build)]

    def _sentences(self, *keys: str) -> str:
        rules, texts = self.rules, self.catalogue.texts
        text = str(texts["betweenSentences"]).join(str(texts[key]) for key in keys)
        for name, value in {
            "columns": rules.column_count,
            "hidden": sum(rules.face_down),
            "foundation": rules.foundation_points,
            "reveal": rules.reveal_points,
        }.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text


def _key(prefix: str, choice: str) -> str:
    return prefix + choice.title().replace("-", "")
