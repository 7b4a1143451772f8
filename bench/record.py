"""What a record of 10,000 results and 500 unfinished games costs, with the CPU four times slower.

.venv/bin/python bench/record.py [HOST]
"""

import statistics
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page
from unbundled import unbundled_files

from yukon_module.host.checkout import open_host
from yukon_module.host.site import one_game_site
from yukon_module.tools.chromium import open_chromium
from yukon_module.tools.web_server import serving

VISITS = 15
SLOWDOWN = 4
# The whole start varies by more than the record adds. So this times the two stretches that depend
# on it: the first use of the storage, which loads it, and from finding the seat to the first card.
NOTE_START = """{
  let loading, seated;
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    const start = performance.now();
    if (key.startsWith('yukon-module seat')) seated ??= start;
    const text = getItem.call(this, key);
    loading ??= performance.now() - start;
    return text;
  };
  window.started = new Promise((done) => new MutationObserver(() => {
    if (document.querySelector('.card')) done(loading + performance.now() - seated);
  }).observe(document, { childList: true, subtree: true }));
}"""


def call(page: Page, name: str) -> Any:
    return page.evaluate(f"import('/record.js').then((bench) => bench.{name}())")


def visit(context: BrowserContext, url: str) -> Page:
    """A new tab has to fetch the site's storage from the browser's process again."""
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.add_init_script(NOTE_START)
    page.goto(url)
    return page


def main() -> None:
    files = unbundled_files(one_game_site(), open_host(*map(Path, sys.argv[1:2])))
    files["record.js"] = Path(__file__).with_suffix(".js").read_bytes()
    with open_chromium() as browser, serving(files.get) as url:
        profiles = {
            name: browser.new_context(service_workers="block", reduced_motion="reduce")
            for name in ("empty", "long")
        }
        with profiles["long"].new_page() as page:
            page.goto(url)
            print(f"The long record has {call(page, 'fill'):,} characters.")
        starts: dict[str, list[float]] = {name: [] for name in profiles}
        for _ in range(VISITS):  # In turns, so that a busy spell slows both.
            for name, context in profiles.items():
                with visit(context, url) as page:
                    starts[name].append(page.evaluate("started"))
        print(f"{'ms':8}{'start':>8}{'menu':>8}{'save p50':>10}{'p95':>7}{'most':>7}")
        for name, context in profiles.items():
            with visit(context, f"{url}?deal=2") as page:
                menu = call(page, "timeMenu")
                page.keyboard.press("Escape")
                saves = call(page, "timeSaves")
            p50, p95 = (statistics.quantiles(saves, n=20)[index] for index in (9, 18))
            start = statistics.median(starts[name])
            print(f"{name:8}{start:8.0f}{menu:8.0f}{p50:10.1f}{p95:7.1f}{max(saves):7.1f}")


if __name__ == "__main__":
    main()
