"""Remakes docs/game.png from the page itself.

.venv/bin/python scripts/readme_picture.py
"""

import base64
from pathlib import Path

from yukon_module.host.build import site_files
from yukon_module.host.checkout import open_host
from yukon_module.host.site import one_game_site
from yukon_module.tools.chromium import open_chromium
from yukon_module.tools.web_server import serving

PICTURE = Path(__file__).parent.parent / "docs" / "game.png"
REVIEW = "?deal=7&moves=ASF-TC7-7C3-KS1-QC5-4S3-KD2-2SF-AC4-3SF-4SF-7H5"
HINT = "document.getElementById('btn-hint').click()"
SCENES = (
    (390, "?deal=11", HINT, ".is-hinted"),
    (390, REVIEW, "", ".is-hinted"),
    (860, "?deal=8", "", ".has-art"),
)
"""Each one's width, address and script, and what shows that it is ready."""
HEIGHT, GAP = 660, 12


def main() -> None:
    files, pictures = site_files(one_game_site(), open_host()), []
    with open_chromium() as browser, serving(files.get) as url:
        for width, query, script, sign in SCENES:
            page = browser.new_page(
                viewport={"width": width, "height": HEIGHT}, reduced_motion="reduce"
            )
            page.goto(url + query)
            page.wait_for_selector(".has-art")
            page.evaluate(script)
            page.wait_for_selector(sign)
            data = base64.b64encode(page.screenshot()).decode()
            pictures.append(f'<img style="border-radius: 14px" src="data:image/png;base64,{data}">')
        whole = sum(width + GAP for width, *_ in SCENES) - GAP
        page = browser.new_page(viewport={"width": whole, "height": HEIGHT})
        page.set_content(
            f'<body style="display: flex; gap: {GAP}px; margin: 0">{"".join(pictures)}'
        )
        page.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    main()
