"""Replaying the recordings of the pinned host on any host."""

import json
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Page

from yukon_module.files import read_folder, write_files
from yukon_module.host.checkout import CORE_FILES, Host
from yukon_module.resources import data_folder
from yukon_module.tools.bridge import Answer, Bridge, NodeError
from yukon_module.tools.web_server import serving

Line = dict[str, Any]

# The fields of a line that say what to do. All the others are compared.
_INPUTS = {
    "random": {"seed"},
    "engine": {"deal"},
    "geometry": {"layout", "table", "hand", "bigFont"},
    "pointer": {"name", "deal", "table", "layout", "press", "travel"},
}
_NODE_SECONDS = 60
_IN_PAGE = "async ([name, ...given]) => (await import('./in-page.js'))[name](...given)"


@dataclass(frozen=True)
class Mismatch:
    """The first difference on one line of a recording."""

    file: str
    line: int
    field: str
    """A path such as `steps[3].score`, or `error` if the host threw."""
    recorded: object
    observed: object

    @property
    def summary(self) -> str:
        place = f"{self.file}, line {self.line}"
        if self.field == "error":
            return f"{place}: the host failed with {self.observed}"
        observed, recorded = (json.dumps(value) for value in (self.observed, self.recorded))
        return f"{place}: {self.field} is {observed}, but {recorded} was recorded"


@dataclass(frozen=True)
class Replay:
    lines: int
    mismatches: tuple[Mismatch, ...]

    def __add__(self, other: "Replay") -> "Replay":
        return Replay(self.lines + other.lines, self.mismatches + other.mismatches)


class _Observed(Answer):
    lines: dict[str, list[Line]]
    is_after_pin: bool = False


def replay_in_node(host: Host) -> Replay:
    """The random numbers and the engine."""
    lines = {name: _read_lines(name) for name in ("random", "engine")}
    observed = _run_node(host, lines)
    if observed.is_after_pin:
        # The one recorded value that the contract says later versions drop.
        for line in lines["engine"]:
            del line["save"]["snap"]["m"]
    random, engine = (_compare(name, lines[name], observed.lines[name]) for name in lines)
    return random + engine


def replay_in_chromium(host: Host, browser: Browser) -> Replay:
    """The renderer's geometry, and the pointer by a real mouse."""
    geometry, presses = _read_lines("geometry"), _read_lines("pointer")
    [layouts] = _read_lines("layouts")
    with serving(_site(host).get) as url, browser.new_context() as context:
        page = context.new_page()
        page.set_viewport_size({"width": 800, "height": 800})
        page.goto(f"{url}recordings/")
        measured = _measure(page, geometry, layouts)
        pressed = [_press(page, line, layouts) for line in presses]
    return _compare("geometry", geometry, measured) + _compare("pointer", presses, pressed)


def _read_lines(name: str) -> list[Line]:
    text = (data_folder("upstream") / "recordings" / f"{name}.jsonl").read_text("utf-8")
    return [json.loads(line) for line in text.splitlines()]


def _site(host: Host) -> dict[str, bytes]:
    """The host's core files, with the replaying scripts beside them."""
    scripts = read_folder(data_folder("conformance") / "recordings")
    return {
        "package.json": b'{"type": "module"}',
        **{name: (host.root / name).read_bytes() for name in CORE_FILES},
        **{f"recordings/{name}": content for name, content in scripts.items()},
    }


def _run_node(host: Host, lines: dict[str, list[Line]]) -> _Observed:
    with tempfile.TemporaryDirectory(prefix="yukon-") as folder:
        write_files(Path(folder), _site(host))
        try:
            with Bridge(Path(folder, "recordings", "in-node.js"), seconds=_NODE_SECONDS) as node:
                return node.ask("observe", _Observed, **lines)
        except NodeError as error:
            failed = {"error": str(error).replace(folder, "")}
            return _Observed(lines={name: [failed] * len(lines[name]) for name in lines})


def _measure(page: Page, lines: list[Line], layouts: Line) -> list[Line]:
    # As text, which Playwright carries many times faster than nested lists.
    script = f"async given => JSON.stringify(await ({_IN_PAGE})(JSON.parse(given)))"
    try:
        measured = page.evaluate(script, json.dumps(["observeGeometry", lines, layouts]))
    except Error as error:
        return [_failure(error)] * len(lines)
    return list(json.loads(measured))


def _press(page: Page, line: Line, layouts: Line) -> Line:
    (x, y), (across, down) = line["press"], line["travel"]
    try:
        observe = page.evaluate_handle(_IN_PAGE, ["preparePress", line, layouts])
        page.mouse.move(x, y)
        page.mouse.down()
        if across or down:
            page.mouse.move(x + across, y + down, steps=3)
        page.mouse.up()
        return dict(observe.evaluate("observe => observe()"))
    except Error as error:
        return _failure(error)


def _failure(error: Error) -> Line:
    return {"error": error.message.partition("\n")[0].partition(": ")[2]}


def _compare(name: str, recorded: list[Line], observed: list[Line]) -> Replay:
    mismatches = []
    for number, (line, seen) in enumerate(zip(recorded, observed, strict=True), 1):
        results = {field: value for field, value in line.items() if field not in _INPUTS[name]}
        difference = next(_differences("", results, seen), None)
        if "error" in seen:
            difference = ("error", None, seen["error"])
        if difference:
            mismatches.append(Mismatch(f"{name}.jsonl", number, *difference))
    return Replay(len(recorded), tuple(mismatches))


def _differences(path: str, recorded: Any, observed: Any) -> Iterator[tuple[str, object, object]]:
    if isinstance(recorded, dict) and isinstance(observed, dict):
        for key in recorded:
            if key != "op":  # A step's own input.
                yield from _differences(f"{path}.{key}", recorded[key], observed.get(key))
    elif (
        isinstance(recorded, list) and isinstance(observed, list) and len(recorded) == len(observed)
    ):
        for index, pair in enumerate(zip(recorded, observed, strict=True)):
            yield from _differences(f"{path}[{index}]", *pair)
    elif recorded != observed or type(recorded) is not type(observed):
        yield path.lstrip("."), recorded, observed
