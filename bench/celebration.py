"""The frame rate of the win's celebration with the CPU four times slower, beside a table at rest.

.venv/bin/python bench/celebration.py
"""

from yukon_module.host.build import site_files
from yukon_module.host.checkout import open_host
from yukon_module.host.site import one_game_site
from yukon_module.tools.chromium import open_chromium
from yukon_module.tools.web_server import serving

SIZES = ((390, 844), (1440, 900))
MEASURED_MS = 2500
UNTIL_CERTAIN = """() => {
  const { game } = __sol;
  while (!game.session.canFinish()) {
    const { from, idx, to } = game.hint();
    game.drop(from, idx, to);
  }
}"""
FRAMES = """async (milliseconds) => {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < milliseconds) {
    times.push(await new Promise(requestAnimationFrame));
  }
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  return [(1000 * gaps.length) / (times.at(-1) - times[0]), Math.max(...gaps)];
}"""


def main() -> None:
    files = site_files(one_game_site(), open_host())
    with open_chromium() as browser, serving(files.get) as url:
        for width, height in SIZES:
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(f"{url}?deal=2")
            page.wait_for_timeout(MEASURED_MS)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            figures = {"at rest": page.evaluate(FRAMES, MEASURED_MS)}
            page.evaluate(UNTIL_CERTAIN)  # The finish then plays itself, as it does for a player.
            page.wait_for_function("__sol.game.won")
            figures["celebrating"] = page.evaluate(FRAMES, MEASURED_MS)
            for name, (rate, longest) in figures.items():
                print(
                    f"{width}×{height} {name}: {rate:.0f} frames a second, longest {longest:.0f} ms"
                )
            page.close()


if __name__ == "__main__":
    main()
