"""What bench/train.mjs learnt for each preset, and which preset's serves other rules."""

import json
from functools import cache

from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.generating.runtime import runtime_files
from yukon_module.generating.stamp import checksum
from yukon_module.resources import data_folder


def training_for(rules: Rules) -> object:
    """The Training of advice/coach.js."""
    return _trainings()[nearest_preset(rules)]


def coach_mark(rules: Rules) -> str:
    """Changes whenever the fair player's choices or the grades might."""
    files = runtime_files()
    code = (files[name] for name in sorted(files) if name.startswith(("advice", "rules", "solver")))
    return checksum(b"".join(code) + json.dumps(training_for(rules)).encode()).decode()[:8]


@cache
def nearest_preset(rules: Rules) -> str:
    trained = (load_rules(name) for name in preset_names() if name in _trainings())
    return min(trained, key=lambda preset: _distance(rules, preset)).id


@cache
def _trainings() -> dict[str, object]:
    return dict(json.loads((data_folder("generator") / "training.json").read_text("utf-8")))


def _distance(rules: Rules, preset: Rules) -> list[int]:
    """The differences that change most about good play come first."""
    pairs = zip(_traits(rules), _traits(preset), strict=True)
    hidden = abs(sum(rules.face_down) - sum(preset.face_down))
    return [*(ours != theirs for ours, theirs in pairs), hidden, rules.play != preset.play]


def _traits(rules: Rules) -> tuple[object, ...]:
    return (
        rules.stock == "waste" or rules.reserve > 0,
        rules.build == "same-suit",
        rules.goal == "cards",
        rules.stock,
        rules.cells > 0 and rules.cells_refill,
        rules.empty == "any",
        rules.direction,
        rules.decks,
        rules.build,
        rules.passes == 1,
        rules.take_back,
    )
