"""A game played to a win in Firefox and WebKitGTK, which Playwright cannot drive here."""

import shutil
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from yukon_module.tools.web_server import serving

pytestmark = pytest.mark.other_browsers

HINTED_POINT = """
    document.getAnimations().forEach((each) => each.finish());
    const { from, idx } = __sol.game.session.hint?.move;
    const { id } = from.cards[idx];
    const box = document.querySelector(`[data-id="${id}"]`).getBoundingClientRect();
    return [id, Math.round(box.x + box.width / 2), Math.round(box.y + 2)];
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def wait_for_text(driver, element_id, text):
    script = f"return document.getElementById('{element_id}').textContent"
    WebDriverWait(driver, 30).until(lambda _: driver.execute_script(script) == text)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_is_won_by_hints_and_clicks(url, start):
    with start() as driver:
        driver.set_window_size(700, 480)
        driver.get(url)
        wait_for_text(driver, "deal-kind", "Winnable deal")
        for move in range(1, 300):
            driver.find_element("id", "btn-hint").click()
            card, x, y = driver.execute_script(HINTED_POINT)
            pointer = ActionBuilder(driver, duration=0)
            pointer.pointer_action.move_to_location(x, y).click()
            pointer.perform()
            for button in driver.find_elements("css selector", f'[data-card="{card}"]'):
                time.sleep(0.4)  # Or it would be the second half of a double click.
                button.click()
            assert driver.execute_script("return __sol.game.moves") >= move
            if move == 20:
                driver.refresh()
                wait_for_text(driver, "hud-moves", "20")
            if driver.execute_script("return __sol.game.session.canFinish()"):
                break
        wait_for_text(driver, "win-score", "625")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_an_article_on_another_origin_drives_the_game_and_hears_it(url, start):
    article = f"""<!doctype html><script src="{url}embed.js"></script><yukon-game></yukon-game>
      <p id="heard"></p><script>for (const type of ['deal', 'stuck'])
        addEventListener('yukon:' + type, (event) =>
          heard.append(`${{type}} ${{event.detail.deal}};`))</script>"""
    with serving(lambda _: article.encode()) as root, start() as driver:
        driver.get(root.replace("127.0.0.1", "localhost") + "?deal=2")
        wait_for_text(driver, "heard", "deal 2;")
        driver.execute_script("document.querySelector('yukon-game').newDeal(95039)")
        wait_for_text(driver, "heard", "deal 2;deal 95039;stuck 95039;")
