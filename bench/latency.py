"""How long the game keeps a player waiting, at full speed and with the CPU four times slower.

.venv/bin/python bench/latency.py [PRESET]
"""

import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser
from unbundled import unbundled_files

from yukon_module.generating.rules_file import load_rules
from yukon_module.host.checkout import open_host
from yukon_module.host.site import one_game_site
from yukon_module.solving.tally import Histogram
from yukon_module.tools.chromium import open_chromium
from yukon_module.tools.web_server import serving

DEALS = 200
VISITS = 8
GAMES_A_VISIT = 8
START_UP_MS = 250
CALL = "async ([name, ...given]) => (await import('/latency.js'))[name](...given)"


def from_cold(browser: Browser, url: str, slowdown: int, *call: object) -> Any:
    """Each call has a new profile, so none of the game's code has run or been compiled."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_timeout(START_UP_MS)  # Until the browser has finished opening the profile.
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        return page.evaluate(CALL, list(call))


def main() -> None:
    rules = load_rules(*sys.argv[1:2])
    files = unbundled_files(one_game_site(rules), open_host())
    files |= {"index.html": b"", "latency.js": Path(__file__).with_suffix(".js").read_bytes()}
    print(f"{'':34}{'calls':>7}{'p50 ms':>9}{'p99 ms':>9}{'most ms':>9}")
    with open_chromium() as browser, serving(files.get) as url:
        for slowdown, share in ((1, 4), (4, 1)):
            times = defaultdict[str, Histogram](Histogram)
            for seed in range(1, DEALS // share + 1):
                ms = from_cold(browser, url, slowdown, "chooseWinnable", rules.id, seed)
                times["choosing a winnable deal"][ms] += 1
            for visit in range(VISITS // share):
                seeds = [GAMES_A_VISIT * visit + game + 1 for game in range(GAMES_A_VISIT)]
                for row in from_cold(browser, url, slowdown, "playAll", rules.id, seeds):
                    for name, ms in row.items():
                        times[name][ms] += 1
                for ms in from_cold(browser, url, slowdown, "playFairly", rules.id, seeds[:1]):
                    times["a fair hint"][ms] += 1
            for name, seen in times.items():
                figures = "".join(f"{seen.percentile(percent):9.1f}" for percent in (50, 99, 100))
                print(f"{slowdown}× {name:31}{seen.total():7}{figures}", flush=True)


if __name__ == "__main__":
    main()
