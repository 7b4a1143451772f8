"""How large the cards and the touch targets are on one stage."""

from collections.abc import Mapping

from yukon_module.checking.fitting.notes import Arrangement, Notes, Scene
from yukon_module.checking.fitting.window import Window
from yukon_module.checking.game_options import described

_LEAST_SHARE = 0.5
_NOTICEABLY_LARGER = 1.2


def measure_sizes(window: Window, scene: Scene, longest: Arrangement, notes: Notes) -> None:
    found = window.call("size", "sizes", longest)
    card, target = (_pixels(found[name]) for name in ("card", "target"))
    percent = round(100 * found["share"])
    notes.sizes.append(
        {
            "stage": str(scene.stage),
            "options": described(scene.options),
            "card_width_px": card[0],
            "card_height_px": card[1],
            "target_width_px": target[0],
            "target_height_px": target[1],
            "table_used_percent": percent,
        }
    )
    if found["share"] < _LEAST_SHARE and found["room"] >= _NOTICEABLY_LARGER:
        notes.add(
            "size",
            scene,
            "The layout uses under half of the table, although larger cards would fit",
            expected=f"cards up to {int(card[0] * found['room'])} px wide, from a smaller w or h",
            actual=f"cards {card[0]} px wide, on {percent}% of the table",
            boxes=[found["used"]],
            is_warning=True,
            exception="small-cards",
        )


def size_lines(notes: Notes) -> list[str]:
    """A line for each stage, and another where options change its sizes."""
    lines: dict[str, object] = {}
    for row in notes.sizes:
        line = (
            "{stage:>8}: cards {card_width_px}×{card_height_px} px, "
            "smallest touch target {target_width_px}×{target_height_px} px"
        )
        lines.setdefault(line.format_map(row), row["options"])
    return [f"{line}, with {options}" if options else line for line, options in lines.items()]


def _pixels(box: Mapping[str, float]) -> tuple[int, int]:
    return round(box["width"]), round(box["height"])
