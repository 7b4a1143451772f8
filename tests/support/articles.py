"""An article that embeds the example portal's games."""

from support.known import ROOT
from yukon_module.host.checkout import open_host
from yukon_module.host.site import load_site

PORTAL = ROOT / "examples" / "portal"
SITE = load_site(PORTAL / "site.toml", open_host())
LISTEN = """window.heard = [];
for (const type of ['deal', 'move', 'win', 'stuck'])
  addEventListener(`yukon:${type}`, ({ detail }) => heard.push({ type, ...detail }));"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"


def heard(player, count, *names):
    player.page.wait_for_function(f"heard.length >= {count}")
    return [tuple(event[name] for name in names) for event in player.page.evaluate("heard")]


def play(frame, moves):
    frame.evaluate(
        f"""for (let left = {moves}; left > 0 && !__sol.game.won; left--)
          (m => __sol.game.drop(m.from, m.idx, m.to))(__sol.game.hint())"""
    )
