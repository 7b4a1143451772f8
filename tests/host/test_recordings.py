"""Every recorded line holds on the host, and a host that strays is caught."""

import pytest

from support.hosts import copy_host
from yukon_module.host.checkout import open_host
from yukon_module.host.recordings import replay_in_chromium, replay_in_node
from yukon_module.resources import data_folder


def count_lines(*names):
    folder = data_folder("upstream") / "recordings"
    return sum((folder / f"{name}.jsonl").read_text().count("\n") for name in names)


def tampered(folder, name, old, new):
    """Always made from the stand-in, whose text is known."""
    host = copy_host(open_host(), folder)
    text = (host.root / name).read_text("utf-8")
    assert old in text
    (host.root / name).write_text(text.replace(old, new), "utf-8")
    return host


def test_random_numbers_and_engine_match(host):
    replay = replay_in_node(host)
    assert [mismatch.summary for mismatch in replay.mismatches] == []
    assert replay.lines == count_lines("random", "engine") == 15


def test_geometry_and_pointer_match(host, browser):
    replay = replay_in_chromium(host, browser)
    assert [mismatch.summary for mismatch in replay.mismatches] == []
    assert replay.lines == count_lines("geometry", "pointer") == 66


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("js/rng.js", "i > 0; i--", "i > 9; i--", "random.jsonl, line 1: shuffled is"),
        (
            "js/engine.js",
            "UNDO_LIMIT = 500",
            "UNDO_LIMIT = 501",
            "engine.jsonl, line 8: steps[500].undoDepth is 501, but 500 was recorded",
        ),
        ("js/engine.js", "this.emit('win')", "this.emit('won')", "line 7: steps[51].events is"),
        ("js/engine.js", "m: this.lastMove,", "", "line 1: save.snap.m is null"),
        ("js/engine.js", "this.init();", "this.oops();", "failed with TypeError: this.oops"),
        ("js/cards.js", "export function isRed", "export oops", "failed with SyntaxError"),
    ],
)
def test_a_tampered_engine_is_caught(tmp_path, name, old, new, expected):
    replay = replay_in_node(tampered(tmp_path, name, old, new))
    assert expected in replay.mismatches[0].summary


def test_a_tampered_renderer_is_caught_on_the_lines_it_spoils(tmp_path, browser):
    old, new = "DROP_OVERLAP = 0.12;\nconst NARROW_PX = 46", "DROP_OVERLAP = 0.3, NARROW_PX = 40"
    mismatches = replay_in_chromium(
        tampered(tmp_path, "js/render.js", old, new), browser
    ).mismatches
    found = {(mismatch.file, mismatch.line): mismatch.field for mismatch in mismatches}
    assert found["geometry.jsonl", 3] == "narrow"
    assert found["pointer.jsonl", 9] == "actions"
    assert ("geometry.jsonl", 1) not in found
    assert ("pointer.jsonl", 1) not in found


def test_a_renderer_that_does_not_load_fails_every_line(tmp_path, browser):
    host = tampered(tmp_path, "js/render.js", "export class", "export oops")
    replay = replay_in_chromium(host, browser)
    assert len(replay.mismatches) == replay.lines
    assert "SyntaxError" in replay.mismatches[0].summary
