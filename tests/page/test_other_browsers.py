"""Playing and measuring in Firefox and WebKitGTK."""

import time

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

import yukon_module as api
from support.reports import CONFORMANCE, broken_modules
from yukon_module.tools.system_browsers import open_system_browser
from yukon_module.tools.web_server import serving

pytestmark = pytest.mark.other_browsers

HINTED_POINT = """
    document.getAnimations().forEach((each) => each.finish());
    const { from, idx } = __sol.game.session.hint?.move;
    const { id } = from.cards[idx];
    const box = document.querySelector(`[data-id="${id}"]`).getBoundingClientRect();
    return [id, Math.round(box.x + box.width / 2), Math.round(box.y + 2)];
"""


def wait_for_text(driver, element_id, text):
    script = f"return document.getElementById('{element_id}').textContent"
    WebDriverWait(driver, 30).until(lambda _: driver.execute_script(script) == text)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_won_by_hints_and_clicks(url, name):
    with open_system_browser(name) as driver:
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


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_an_article_on_another_origin_drives_the_game_and_hears_it(url, name):
    article = f"""<!doctype html><script src="{url}embed.js"></script><yukon-game></yukon-game>
      <p id="heard"></p><script>for (const type of ['deal', 'stuck'])
        addEventListener('yukon:' + type, (event) =>
          heard.append(`${{type}} ${{event.detail.deal}};`))</script>"""
    with serving(lambda _: article.encode()) as root, open_system_browser(name) as driver:
        driver.get(root.replace("127.0.0.1", "localhost") + "?deal=2")
        wait_for_text(driver, "heard", "deal 2;")
        driver.execute_script("document.querySelector('yukon-game').newDeal(95039)")
        wait_for_text(driver, "heard", "deal 2;deal 95039;stuck 95039;")


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_fit_measures_the_layout_there(yukon, tmp_path, name):
    stages, page = ["--stage", "348x261", "--stage", "390x746"], tmp_path / "fit.html"
    result = yukon("fit", "--browser", name, *stages, "--html", page)
    assert (result.returncode, "7 passed" in result.stdout) == (0, True), result.stdout
    assert "390x746: cards 50×70 px" in result.stdout
    assert page.read_text("utf-8").count("data:image/") == 2

    broken = broken_modules("fit")["foundation-under-column"]
    result = yukon("fit", broken.path, "--browser", name, "--stage", "512x233")
    assert (result.returncode, broken.finding in result.stdout) == (1, True)
    assert f"--browser {name} --stage 512x233" in result.stdout

    api.build(tmp_path / "site", module=CONFORMANCE / "valid/golf.js")
    result = yukon("fit", "--site", tmp_path / "site", "--browser", name, "--stage", "390x844")
    assert (result.returncode, "4 sets of options" in result.stdout) == (0, True), result.stdout
