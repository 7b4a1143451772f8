"""The game's text in one language, with the sentences that follow from its rules."""

import html
import re
from itertools import chain
from pathlib import Path

from yukon_module.game.rules import Rules
from yukon_module.generating import help_pictures
from yukon_module.generating.catalogue import Catalogue, load_catalogue
from yukon_module.generating.rules_file import load_rules, preset_names

_HELP = ("Press", "Hints", "Fair", "Kinds", "Grades", "NoLuck")
_GOALS = {"runs": "goalRuns", "runs-in-place": "goalRunsInPlace"}
_EMPTY_WITHOUT_BLOCKS = {"emptyKing": "onlyKings", "emptyAny": "emptyAnyCard"}
_WITH_RUNS = {"helpTap": "helpTapRuns", "helpHints": "helpHintsRuns"}


class Wording:
    def __init__(self, rules: Rules, language: str | Path | Catalogue = "en") -> None:
        self.rules = rules
        self.catalogue = load_catalogue(language)
        self.lang = self.catalogue.tag

    @property
    def name(self) -> str:
        """The catalogue's name for the id, unless an owner has renamed a preset."""
        rules = self.rules
        is_renamed = rules.id in preset_names() and rules.name != load_rules(rules.id).name
        return rules.name if is_renamed else self.catalogue.names.get(rules.id, rules.name)

    @property
    def description(self) -> str:
        move = self.rules.move
        first = "description" if move == "block" else _key("move", move)
        return self.rules.description.strip() or self._sentences(first, *self._fit)

    @property
    def help_html(self) -> str:
        """How to play, in the tags that the host's own rules text uses."""
        rules = self.rules
        playing = ["helpTap", *(["helpStock"] if rules.stock != "none" else [])]
        playing += [f"help{each}" for each in _HELP]
        if rules.goal != "cards":
            playing = [_WITH_RUNS.get(key, key) for key in playing]
        parts = {
            "dealTitle": [self._deal],
            "movesTitle": [keys for keys in self._moves[1:] if keys],
            "scoreTitle": [self._scoring],
            "playTitle": [[key] for key in playing],
        }
        own = (line.strip() for line in rules.description.splitlines())
        lines = [f"<p>{wrappable_html(line, '<wbr>')}</p>" for line in own if line]
        for picture, keys in self._basics:
            text = html.escape(self._sentences(*keys), False)
            lines.append(f'<p class="basic">{picture}<span>{text}</span></p>')
        for title, items in parts.items():
            heading, *texts = (
                html.escape(self._sentences(*keys), False) for keys in [[title], *items]
            )
            lines.append(f"<h3>{heading}</h3>")
            if len(texts) == 1:
                lines.append(f"<p>{texts[0]}</p>")
            else:
                lines += ["<ul>", *(f"<li>{text}</li>" for text in texts), "</ul>"]
        return "\n".join(lines)

    @property
    def rule_sentences(self) -> list[str]:
        """The help's sentences on the goal, the deal, the moves and the score."""
        keys = [self._goal, *self._deal, *chain(*self._moves), *self._scoring]
        return [self._sentences(key) for key in keys]

    @property
    def _basics(self) -> list[tuple[str, list[str]]]:
        """The three things that a player needs first, each with its picture."""
        rules = self.rules
        fit = [_key("example", rules.build), *_those(exampleUp=rules.direction == "up-or-down")]
        return [
            (help_pictures.fitting(rules), fit),
            (help_pictures.moving(rules), self._moves[0]),
            (help_pictures.winning(rules), [self._goal]),
        ]

    @property
    def _goal(self) -> str:
        return _GOALS.get(self.rules.goal, "goal" if self.rules.decks == 1 else "goalTwoDecks")

    @property
    def _deal(self) -> list[str]:
        rules, is_hidden = self.rules, any(self.rules.face_down)
        if rules.decks == 1 and sum(rules.face_down + rules.face_up) == len(rules.cards):
            return ["dealHidden" if is_hidden else "dealOpen"]
        return _those(
            dealTwoDecks=rules.decks == 2,
            dealColumns=is_hidden,
            dealColumnsOpen=not is_hidden,
            dealCells=rules.cells_dealt,
            dealReserve=rules.reserve > 0,
            dealStock=rules.stock != "none",
        )

    @property
    def _moves(self) -> list[list[str]]:
        rules, is_waste = self.rules, self.rules.stock == "waste"
        is_cards = rules.goal == "cards"
        empty = _key("empty", rules.empty)
        return [
            ["block" if rules.move == "block" else _key("move", rules.move)],
            [*self._fit, "wrap" if rules.wrap else "noWrap"],
            [empty if rules.move == "block" else _EMPTY_WITHOUT_BLOCKS.get(empty, empty)],
            _those(cells=rules.cells > 0, cellsNoRefill=not rules.cells_refill),
            _those(reserve=rules.reserve > 0),
            _those(
                stockToColumns=rules.stock == "columns",
                shortDeal=rules.stock == "columns" and rules.stock_size % rules.column_count > 0,
                drawOne=is_waste and rules.draw == 1,
                drawThree=rules.draw == 3,
                onePass=is_waste and rules.passes == 1,
                somePasses=rules.passes not in (1, "unlimited"),
                unlimitedPasses=rules.passes == "unlimited",
            ),
            _those(homeOne=is_cards, runLeaves=rules.goal == "runs"),
            _those(takeBack=rules.take_back, noTakeBack=is_cards and not rules.take_back),
            _those(turn=any(rules.face_down)),
        ]

    @property
    def _scoring(self) -> list[str]:
        rules = self.rules
        return _those(
            scoreStart=rules.start_points != 0,
            scoring=rules.foundation_count > 0 and any(rules.face_down),
            scoreHomeOnly=rules.foundation_count > 0 and not any(rules.face_down),
            scoreTurnOnly=rules.foundation_count == 0,
            scoreTakeBack=rules.take_back,
            scoreMove=rules.move_points != 0,
        )

    @property
    def _fit(self) -> list[str]:
        return [_key("ranks", self.rules.direction), _key("suits", self.rules.build)]

    def _sentences(self, *keys: str) -> str:
        rules, texts = self.rules, self.catalogue.texts
        text = str(texts["betweenSentences"]).join(str(texts[key]) for key in keys)
        for name, value in {
            "columns": rules.column_count,
            "hidden": sum(rules.face_down),
            "dealt": sum(rules.face_down + rules.face_up),
            "cells": rules.cells,
            "reserve": rules.reserve,
            "stock": rules.stock_size,
            "short": rules.stock_size % rules.column_count,
            "passes": rules.passes,
            "start": rules.start_points,
            "foundation": rules.foundation_points,
            "points": rules.move_points,
            "reveal": rules.reveal_points,
        }.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text


def _those(**applies: bool) -> list[str]:
    return [key for key in applies if applies[key]]


def _key(prefix: str, choice: str) -> str:
    return prefix + choice.title().replace("-", "")


def wrappable_html(text: str, mark: str) -> str:
    """With the mark inside long words such as URLs, which the host's stylesheet would not break."""
    pieces = re.findall(r"(?s).*?[!-~]{24}(?=[!-~])|.+", text)
    return mark.join(html.escape(piece, False) for piece in pieces)
