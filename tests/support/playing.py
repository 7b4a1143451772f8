"""Playing a table in Chromium, on the page or in a collection, as a person would."""

import time

from support.known import ROOT
from support.modules import board
from yukon_module.game.cards import DECK
from yukon_module.game.notation import parse_card

WINNABLE_DEAL = 2
DEAL = f"?deal={WINNABLE_DEAL}"
BLANK = "blank.html"
"""A page beside the game, from which a test can reach its storage."""
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
NEAR_WIN = "-QH KS | JH KH"
"""KH must go to an empty column; after that, foundation moves alone finish."""
MISTAKE = "ASF-TC7-7C3-KS1-QC5-4S3-KD2-2SF-AC4-3SF-4SF-7H5"
"""Moves of deal 7. The tenth loses, and fair play prefers 2♥ onto 3♠."""
CSP = {"Content-Security-Policy": "default-src 'self'"}
_BOARD_SCRIPT = (ROOT / "conformance/checking/board.js").read_text().replace("export ", "")


def long_column(length):
    """A position whose third column has that many cards, all face up."""
    cards = [str(card) for card in sorted(DECK, key=lambda card: (card.rank * 7 % 13, card.suit))]
    return f"{' '.join(cards[length:])} | | {' '.join(cards[:length])}"


class Player:
    def __init__(self, page):
        self.page = page
        self.problems = []
        page.set_default_timeout(10000)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda m: "Content Security" in m.text and self.problems.append(m.text))
        self._devtools = page.context.new_cdp_session(page)

    def ask(self, expression):
        return self.page.evaluate(f"(game => {expression})(__sol.game)")

    def until(self, expression):
        """Polls from here, as the page's security policy forbids Playwright's own way."""
        for _ in range(600):
            if self.ask(expression):
                return
            self.page.wait_for_timeout(25)
        raise AssertionError(f"Never true: {expression}")

    @property
    def state(self):
        return self.ask("[game.snapshot().p, game.score]")

    def text(self, selector):
        return self.page.text_content(selector)

    def load(self, position):
        script = f"b => {{ {_BOARD_SCRIPT} loadBoard(__sol.game, b); __sol.game.emit('change'); }}"
        self.page.evaluate(script, board(position))

    def open_deal(self, deal):
        """On the page by its URL, and in a collection as a saved game."""
        if self.page.locator("#home").count() == 0:
            self.page.goto(f"{self.page.url.split('?')[0]}?deal={deal}")
            return
        save = f"{{ ...game.constructor.fromDeal({deal}).boot().serialize(), moves: 1 }}"
        self.ask(
            f"""{{
              const save = JSON.stringify({{ game: {save}, elapsed: 0 }});
              document.getElementById('btn-back').click();
              localStorage['sol.save.yukon'] = save;
              document.getElementById('btn-back').click();
              [...document.querySelectorAll('.gcard-main')].pop().click();
            }}"""
        )

    @property
    def message(self):
        return self.text("#message, #toast").replace("\ufe0e", "")

    def figures(self, kind, *names):
        """As the statistics show them."""
        self.page.evaluate("document.getElementById('btn-menu').click()")
        shown = [self.text(f'[data-figure="{kind} {name}"]') for name in names]
        self.page.evaluate("document.querySelector('#menu [data-close]').click()")
        return [int(text) if text.isdigit() else text for text in shown]

    def saved_games(self):
        """Opens the menu, and gives the names in its list, without their times."""
        self.page.click("#btn-menu")
        names = self.page.locator("#saved-list [data-deal]").all_text_contents()
        return [name.rpartition(" · ")[0] for name in names]

    def trouble(self):
        """Why the page did not load, once it has done reloading itself."""
        return self.page.inner_text("#not-loaded[style]")

    def settle(self):
        self.page.evaluate("document.getAnimations().forEach((each) => each.finish())")

    def point(self, card):
        """Near the card's top edge, which shows however it is covered."""
        box = self.box(f'.card[data-id="{card if "_" in card else parse_card(card).host_id}"]')
        return box["x"] + box["width"] / 2, box["y"] + 1.5

    def pause(self):
        """Longer than a double tap may take."""
        self.page.wait_for_timeout(380)

    def tap(self, card):
        self.page.touchscreen.tap(*self.point(card))

    def double_tap(self, point, taps=2):
        """With its own times, so that a busy machine cannot part the taps."""
        start = time.time()
        for count, kind in enumerate(["touchStart", "touchEnd"] * taps):
            touches = [{"x": point[0], "y": point[1]}] * (kind == "touchStart")
            event = {"type": kind, "touchPoints": touches, "timestamp": start + 0.05 * count}
            self._devtools.send("Input.dispatchTouchEvent", event)

    def box(self, selector):
        self.settle()
        return self.page.locator(selector).first.bounding_box()

    def marked(self, name):
        """The cards and outlines that have the class."""
        found = f"[...document.querySelectorAll('#table > .{name}')]"
        return set(self.ask(f"{found}.map(({{ dataset }}) => dataset.id ?? dataset.pile)"))

    def play_hints(self, count=999, leave=0):
        """Without touches, and stopping `leave` moves short of the win."""
        self.ask(
            f"""{{
              const trial = game.constructor.deserialize(game.constructor, game.serialize());
              while (!trial.won) (m => trial.drop(m.from, m.idx, m.to))(trial.hint());
              const end = Math.max(0, trial.actions.length - {leave});
              const ahead = trial.actions.slice(game.actions.length, end);
              for (const action of ahead.slice(0, {count})) game.applyAction(action);
            }}"""
        )

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def long_press(self, card):
        self.touch("touchStart", self.point(card))
        self.page.wait_for_selector(".column-view")
        self.touch("touchEnd")
        self.pause()

    def drag(self, card_id, pile_id, by_touch=True, release=True, below=0):
        start = self.point(card_id)
        top = self.ask(f"game.pile('{pile_id}').top?.id")
        target = f'.card[data-id="{top}"]' if top else f'.pile[data-pile="{pile_id}"]'
        box = self.page.locator(target).bounding_box()
        end = (box["x"] + box["width"] / 2, box["y"] + 6 + below)
        if by_touch:
            self.touch("touchStart", start)
            self.touch("touchMove", (start[0] + 20, start[1] + 20))
            self.touch("touchMove", end)
            return release and self.touch("touchEnd")
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        return release and self.page.mouse.up()

    def hinted(self):
        """Presses Hint, and gives the card to move and where to."""
        self.page.evaluate("document.getElementById('btn-hint').click()")
        return self.ask("(m => m && [m.from.cards[m.idx].id, m.to.id])(game.session.hint?.move)")

    def follow_hint(self):
        (card, target), moves = self.hinted(), self.ask("game.moves")
        self.tap(card)
        if self.page.locator(".column-view").count():
            self.pause()
            self.page.tap(f'[data-card="{card}"]')
        assert self.ask("game.moves") > moves, (self.ask("game.seed"), moves, card, target)

    def can_finish(self):
        """Whether foundation moves alone would empty the table."""
        return self.ask("game.session.canFinish()")

    def screen_matches_state(self):
        self.settle()
        return self.ask(
            """game.piles.every((pile) => pile.cards.every((card, i) => {
              const box = (q) => document.querySelector(q).getBoundingClientRect();
              const drawn = document.querySelector(`[data-id="${card.id}"]`);
              const under = i ? `[data-id="${pile.cards[i - 1].id}"]` : `[data-pile="${pile.id}"]`;
              const [mine, its] = [drawn.getBoundingClientRect(), box(under)];
              return drawn.classList.contains('down') !== card.faceUp
                && Math.abs(mine.x - its.x) < 1 && mine.y >= its.y;
            }))"""
        )
