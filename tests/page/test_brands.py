"""Light and dark brands, a logo and a long title."""

from base64 import b64encode
from dataclasses import replace

import pytest

from support.articles import SITE
from support.known import NO_MOVE_DEAL
from support.playing import DEAL, NEAR_WIN
from yukon_module.host.build import site_files

BRANDS = {
    "light": "--yukon-table:#f4efe4; --yukon-bar:#fff; --yukon-text:#1d2330",
    "dark": "--yukon-table:#101828; --yukon-bar:#000; --yukon-accent:#3b2bd0",
    "none": "",
    "only-light-felt": "--yukon-table:#f4efe4",
    "light-felt-dark-bar": "--yukon-table:#f4efe4; --yukon-bar:#1d2330; --yukon-text:#fff",
}
TEXTS = "h1, h2, h3, p, dt, dd, th, td, li, label, legend, button, select, a"
OUTLINES = ".pile:not(.has-cards), dialog .sheet-body :is(button, select, #number-input)"
# It reads the screen, as the colours behind a text are several sheer layers and gradients.
FAINT = """async ([png, texts, outlines]) => {
  const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  canvas.drawImage(picture, 0, 0);
  const WEIGHTS = [0.2126, 0.7152, 0.0722];
  const EXEMPT = ':disabled, [aria-disabled=true], .spoken-only, .table-voice, .pile-key';
  const linear = (v) => (v <= 10 ? v / 3294 : ((v / 255 + 0.055) / 1.055) ** 2.4);
  const contrastIn = ({ x, y, width, height }) => {
    const area = [x, y, width, height].map((it) => it * devicePixelRatio);
    const { data } = canvas.getImageData(...area);
    let [least, most] = [1, 0];
    for (let i = 0; i < data.length; i += 4) {
      const light = WEIGHTS.reduce((sum, w, c) => sum + w * linear(data[i + c]), 0);
      [least, most] = [Math.min(least, light), Math.max(most, light)];
    }
    return (most + 0.05) / (least + 0.05);
  };
  const root = document.querySelector('dialog[open]') ?? document.getElementById('page');
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility() && !each.closest(EXEMPT));
  const textBox = (each) => {
    const range = document.createRange();
    range.selectNodeContents(each);
    return (each.matches('select') ? each : range).getBoundingClientRect();
  };
  const edgeBox = (each) => {
    const { x, y, height } = each.getBoundingClientRect();
    return { x: x - 2, y: y + height / 4, width: 5, height: height / 2 };
  };
  const found = [
    ...shown(texts).map((each) => [each, textBox(each), 4.5]),
    ...shown(outlines).map((each) => [each, edgeBox(each), 3]),
  ].filter(([, box]) => box.width >= 1 && box.height >= 1);
  return [found.length, found.filter(([, box, least]) => contrastIn(box) < least)
    .map(([each, box]) => `${contrastIn(box).toFixed(1)} ${each.outerHTML.slice(0, 70)}`)];
}"""


def faint(player):
    """Texts under 4.5 to 1, and the outlines of piles and controls under 3 to 1."""
    player.settle()
    png = b64encode(player.page.screenshot()).decode()
    count, found = player.page.evaluate(FAINT, [png, TEXTS, OUTLINES])
    assert count > 5
    return found


@pytest.mark.parametrize("brand", BRANDS)
def test_everything_shows_in_every_dialog(visit, files, host, brand):
    sheet = {"css/brand.css": f":root {{ {BRANDS[brand]} }}".encode()}
    files.update(site_files(replace(SITE, files=sheet), host))
    player = visit(f"?deal={NO_MOVE_DEAL}", size=(400, 1500), device_scale_factor=2)
    found = faint(player)
    player.page.click("#dead-new")
    player.play_hints(2)
    for opener in ("help", "settings", "statistics"):
        player.page.click("#btn-menu")
        player.page.click(f'[data-opens="{opener}"]')
        found += faint(player)
        player.page.keyboard.press("Escape")
    player.page.click("#btn-menu")
    player.page.click("#btn-number")
    found += faint(player)
    for opener, view in (("daily", "#daily[open]"), ("review", "#review-head")):
        player.page.click(f"#btn-{opener}")
        player.page.wait_for_selector(view)
        found += faint(player)
        player.page.keyboard.press("Escape")
        player.page.keyboard.press("m")
    player.page.keyboard.press("Escape")
    player.load(NEAR_WIN)
    player.ask("game.tap(game.tableau[1], 1)")
    player.page.wait_for_selector("#win[open]")
    assert "\n".join(found + faint(player)) == ""


@pytest.mark.parametrize("size", [(348, 261), (348, 620)])
@pytest.mark.parametrize(
    "title", ["Harbour", "The Harbour Ferry Company's Patience Games", "W" * 70 + " and more" * 5]
)
def test_the_logo_and_a_long_title_show_whole(visit, files, host, title, size):
    logo = {"logo.svg": SITE.files["icon.svg"]}
    files.update(site_files(replace(SITE, title=title, games=SITE.games[:1], files=logo), host))
    player = visit(DEAL, size=size)
    boxes = player.ask(
        """['#logo', 'h1', '#deal-line', '#figures', '#btn-sound', '#btn-menu'].map((selector) => {
          const each = document.querySelector(selector);
          const { left, top, right, bottom } = each.getBoundingClientRect();
          return { left, top, right, bottom, isCut: each.scrollWidth > each.clientWidth };
        })"""
    )
    floor = player.box("#board")["y"]
    assert player.ask("logo.naturalWidth") > 0
    assert all(not b["isCut"] and b["top"] >= 0 and b["bottom"] <= floor + 0.5 for b in boxes)
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) <= 0.5
    assert player.screen_matches_state()
