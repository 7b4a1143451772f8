"""The oldest supported browsers, as MDN's compatibility data describes them."""

import json
import re
from functools import cache

from support.known import ROOT
from support.playing import CONTROLLED, DEAL, NEAR_WIN, long_column
from support.sites import go_down

OLDEST = {"safari": 15.4, "safari_ios": 15.4, "chrome": 104, "firefox": 98}
# Where these are missing, the page only looks plainer, or the host's prefixed form applies.
HARMLESS_CSS = {
    "user-select",
    "forced-color-adjust",
    "text-wrap",
    "overscroll-behavior",
    "scrollbar-color",
}
REMOVE = """for (const [owner, member] of %s) {
  const found = globalThis[owner];
  if (!member) Reflect.deleteProperty(globalThis, owner);
  for (const holder of member && found ? [found, found.prototype ?? {}] : []) {
    Reflect.deleteProperty(holder, member);
  }
}
"""


@cache
def compatibility():
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def is_too_new(feature):
    def first_version(support):
        added = [each["version_added"] for each in support if not each.get("flags")]
        return min(
            (float(each.lstrip("≤")) for each in added if each and each[-1].isdigit()), default=999
        )

    support = feature["__compat"]["support"]
    listed = {name: support[name] for name in OLDEST}
    return any(
        first_version(each if isinstance(each, list) else [each]) > OLDEST[name]
        for name, each in listed.items()
    )


def newer_members():
    data = compatibility()
    for owner, members in (data["api"] | data["javascript"]["builtins"]).items():
        for name, member in members.items():
            if "__compat" in member and is_too_new(member):
                yield owner, name.removesuffix("_static")


def test_the_page_plays_offline_without_anything_newer(visit, files):
    removed = list(newer_members())
    assert ("AbortSignal", "timeout") in removed
    script = REMOVE % json.dumps(removed)
    files["sw.js"] = script.encode() + files["sw.js"]
    player = visit(DEAL, script=script, service_workers="allow")
    player.until(CONTROLLED)
    go_down(files)
    player.page.reload()
    player.follow_hint()
    player.drag(*player.hinted())
    player.load(long_column(46))
    player.long_press("KS")
    player.page.keyboard.press("Escape")
    player.load(NEAR_WIN)
    player.tap("KH")
    player.page.wait_for_selector("#win[open]")


def test_our_styles_use_no_newer_property_or_selector():
    css = compatibility()["css"]
    sheets = [path for folder in ("site", "generator") for path in (ROOT / folder).rglob("*.css")]
    assert sheets
    # Each browser skips the rules that carry another's prefix.
    code = re.sub(
        r"(?s)/\*.*?\*/|::-[a-z-]+", "", "".join(path.read_text("utf-8") for path in sheets)
    )
    used = [
        css["properties"].get(name) for name in set(re.findall(r"([a-z-]+): ", code)) - HARMLESS_CSS
    ]
    used += [css["selectors"].get(name) for name in set(re.findall(r":([a-z-]+)", code))]
    assert [each["__compat"]["mdn_url"] for each in used if each and is_too_new(each)] == []


def test_an_older_browser_is_told_so(visit):
    assert not visit(DEAL).page.is_visible("#too-old")
    player = visit(DEAL, script="delete window.HTMLDialogElement")
    assert "Safari 15.4" in player.page.inner_text(".trouble:visible")
