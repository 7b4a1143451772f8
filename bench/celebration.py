"""The frame rate of the win's celebration with the CPU four times slower, beside one spinning card.

.venv/bin/python bench/celebration.py
"""

import json
from itertools import pairwise, product

from playwright.sync_api import Browser, Page

from yukon_module.host.build import site_files
from yukon_module.host.checkout import open_host
from yukon_module.host.site import one_game_site
from yukon_module.tools.chromium import open_chromium
from yukon_module.tools.web_server import serving

SIZES = ((390, 844), (1440, 900))
MEASURED_MS = 2400
UNTIL_CERTAIN = """() => {
  const { game } = __sol;
  while (!game.session.canFinish()) {
    const { from, idx, to } = game.hint();
    game.drop(from, idx, to);
  }
}"""
SCRIPT_FRAMES = """async (milliseconds) => {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < milliseconds) {
    times.push(await new Promise(requestAnimationFrame));
  }
  return times;
}"""
SPINNING = """() => void document.querySelector('.card')
  .animate({ rotate: ['0turn', '1turn'] }, 3000)"""


def drawn_frames(browser: Browser, page: Page) -> list[float]:
    """When each frame was drawn, in milliseconds. The compositor needs no script for that."""
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    page.wait_for_timeout(MEASURED_MS)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return sorted(event["ts"] / 1000 for event in events if event["name"] == "DrawFrame")


def script_frames(_: Browser, page: Page) -> list[float]:
    """When a script that asks for every frame got one."""
    return list(page.evaluate(SCRIPT_FRAMES, MEASURED_MS))


def in_words(times: list[float]) -> str:
    gaps = [after - before for before, after in pairwise(times)]
    return f"{1000 * len(gaps) / sum(gaps):.0f} a second, longest {max(gaps):.0f} ms"


def main() -> None:
    files = site_files(one_game_site(), open_host())
    with open_chromium() as browser, serving(files.get) as url:
        for (width, height), frames in product(SIZES, (drawn_frames, script_frames)):
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(f"{url}?deal=2")
            page.wait_for_timeout(MEASURED_MS)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.evaluate(SPINNING)
            baseline = in_words(frames(browser, page))
            page.evaluate(UNTIL_CERTAIN)  # The finish then plays itself, as it does for a player.
            page.wait_for_function("__sol.game.won")
            won = in_words(frames(browser, page))
            print(f"{width}×{height} {frames.__name__}: {won} (one card: {baseline})")
            page.close()


if __name__ == "__main__":
    main()
