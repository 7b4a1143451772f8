"""The page around a module that is not ours."""

import pytest

from yukon_module.host.build import site_files
from yukon_module.host.site import chosen_site

MOVE = """{
  const places = game.piles.flatMap((pile) => pile.cards.map((_, idx) => [pile, idx]));
  const stock = game.piles.find(({ kind }) => kind === 'stock');
  const playable = places.find((at) => game.canPick(...at) && game.autoTarget(...at));
  const [pile, idx] = stock ? [stock, stock.size - 1] : playable;
  return pile.cards[idx].id;
}"""


@pytest.mark.parametrize(
    "game",
    ["klondike", "spider", "freecell", "pyramid", "tripeaks"],
)
def test_each_of_the_hosts_games_gets_the_page(visit, files, host, game):
    files.clear()
    files.update(site_files(chosen_site(host, module=host.root / f"js/games/{game}.js"), host))
    assert not any("solver/" in name for name in files)
    player = visit("?deal=617")
    start = player.state
    player.page.click("#btn-hint")
    player.tap(player.ask(MOVE))
    moved = player.state
    assert (moved != start, player.text("#deal-number")) == (True, "617")
    player.page.reload()
    for button, state in (("undo", start), ("redo", moved), ("new", None), ("undo", moved)):
        player.page.click(f"#btn-{button}")
        assert player.state == state or not state
    player.page.click("#btn-menu")
    assert not player.page.is_visible("#kinds")
    assert player.text('[data-figure="numbered played"]') == "1"
    assert len(player.text("#rules")) > 20
    player.page.keyboard.press("Escape")
    if game in ("klondike", "spider", "freecell"):
        player.long_press(
            player.ask("game.piles.findLast(({ kind }) => kind === 'tableau').top.id")
        )
