"""The room that a game's layout makes for the collection's panel."""

from itertools import combinations

import pytest

from support.known import ROOT
from yukon_module.tools.bridge import Answer, Bridge

LAYOUT = (ROOT / "generator/runtime/collection/layout.js").as_uri()
QUESTION = f"""
    import {{ withPanel }} from '{LAYOUT}';
    export const place = ({{ layout, orient, piles }}) => withPanel(layout, orient, piles);
"""
KINDS = {"f": "foundation", "t": "tableau", "r": "slot", "s": "stock", "w": "waste"}
FOUNDATIONS = ["f0", "f1", "f2", "f3"]


class Layout(Answer):
    w: float
    h: float
    piles: dict[str, dict[str, float]]
    extras: list[dict[str, float | str]]


@pytest.fixture(scope="module")
def with_panel(tmp_path_factory):
    script = tmp_path_factory.mktemp("layout") / "question.mjs"
    script.write_text(QUESTION)

    def place(others, orient):
        """Seven columns. Upright, the other piles lie above them and to the right."""
        top = 1.1 if others and orient == "portrait" else 0
        spots = {name: {"x": 7 - len(others) + i, "y": 0} for i, name in enumerate(others)}
        spots |= {f"t{i}": {"x": i, "y": top} for i in range(7)}
        piles = [{"id": name, "kind": KINDS[name[0]]} for name in spots]
        layout = {"w": 7, "h": 5, "piles": spots}
        return node.ask("place", Layout, layout=layout, orient=orient, piles=piles)

    with Bridge(script) as node:
        yield place


def test_yukons_panel_lies_beside_or_under_its_foundations(with_panel):
    tall, wide = with_panel(FOUNDATIONS, "portrait"), with_panel(FOUNDATIONS, "landscape")
    assert (tall.h, tall.piles["t0"]["y"]) == (5, 1.1)
    assert tall.extras == [{"id": "deal-choice", "x": 0, "y": 0, "w": 3}]
    assert (wide.w, wide.piles["f3"]) == (9.2, {"x": 8.2, "y": 1})
    assert wide.extras == [{"id": "deal-choice", "x": 7.2, "y": 2.05, "w": 2}]


@pytest.mark.parametrize("orient", ["portrait", "landscape"])
@pytest.mark.parametrize("foundations", [[], FOUNDATIONS])
@pytest.mark.parametrize("rest", [[], ["reserve"], ["stock", "waste", "reserve"]])
def test_nothing_overlaps_or_leaves_the_table(with_panel, orient, foundations, rest):
    layout = with_panel(foundations + rest, orient)
    boxes = [(spot["x"], spot["y"], 1, 1) for spot in layout.piles.values()]
    boxes += [(panel["x"], panel["y"], panel["w"], 0.9) for panel in layout.extras]
    assert all(x + w < layout.w + 0.01 and y + h < layout.h + 0.01 for x, y, w, h in boxes)
    for (ax, ay, aw, ah), (bx, by, bw, bh) in combinations(boxes, 2):
        assert min(ax + aw - bx, bx + bw - ax, ay + ah - by, by + bh - ay) < 0.01
