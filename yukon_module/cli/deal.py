"""yukon deal"""

import os
import re
from enum import StrEnum
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from yukon_module import Position, Rules, YukonError, load_rules
from yukon_module.checking.writers.report_files import require_report_path
from yukon_module.cli.options import JsonOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.cli.subjects import NamedRulesOption, read_subject
from yukon_module.files import write_files
from yukon_module.game.deal import deal, parse_deal_number
from yukon_module.game.notation import format_other_piles, format_position
from yukon_module.game.position import Position as Cards
from yukon_module.generating.drawing import piles_of, table_svg
from yukon_module.solving.board_text import deal_number_in, read_board
from yukon_module.solving.coach import Coach
from yukon_module.solving.sentences import position_in_words


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    NO_LUCK = "no-luck"


def deal_command(
    subject: Annotated[
        str | None,
        typer.Argument(
            metavar="N|POSITION|FILE", help="A deal from 1 to 2147483647, or a board as for solve."
        ),
    ] = None,
    rules: NamedRulesOption = None,
    grade: Annotated[
        Grade | None,
        typer.Option(case_sensitive=False, help="Find the first such deal from N on, or from 1."),
    ] = None,
    svg: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also draw it, with alternative text, in this file."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a deal's board. A minus sign marks a face-down card."""
    if subject is None and not grade:
        raise YukonError("No deal was named; give its number, or a --grade to find one.")
    game, cards, number = _read("1" if subject is None else subject, rules)
    if svg:
        require_report_path(svg, [Path((subject or "")[:200]).resolve()])
    if grade:
        if not number:
            raise YukonError("--grade looks from a deal on; give its number, and not a board.")
        with err.status("Grading deals"), Coach(game) as coach:
            number = coach.next_of_grade(grade, number)
        cards = deal(game, number)
    title = f"{game.name}, deal {number}" if number else game.name
    if svg:
        picture = table_svg(piles_of(game, cards), f"{title}. {position_in_words(game, cards)}")
        write_files(Path(), {str(svg): picture.encode()})
    if as_json:
        more = {"grade": grade} if grade else {}
        print_json({"deal": number, "position": format_position(cards), "rules": game.id, **more})
        return
    if grade and number:
        what = "won by following every fair hint" if grade == Grade.NO_LUCK else grade
        err.print(f"This deal is {what}. To find the next, give {number + 1} as N.")
    out.print(f"{title}\n")
    out.print(_draw(Position(game, cards)))
    for pile in format_other_piles(cards):
        out.print(f"\n{pile}")


def _read(subject: str, rules: str | None) -> tuple[Rules, Cards, int | None]:
    """A lone word that is no file is meant as a number, and its error should say so."""
    if subject != "-" and not re.search(r"[|{\n]", subject) and not os.path.exists(subject):  # noqa: PTH110
        game, number = load_rules(rules or "yukon"), parse_deal_number(subject)
        return game, deal(game, number), number
    text, (game, cards) = read_subject(subject, rules, lambda it, its: (it, read_board(it, its)))
    return game, cards, deal_number_in(text, game, cards)


def _draw(position: Position) -> Text:
    width = 3 if position.rules.decks == 1 else 5
    columns = [_cells(number, column, width) for number, column in enumerate(position.columns, 1)]
    rows = [Text("  ").join(row) for row in zip_longest(*columns, fillvalue=Text(" " * width))]
    for row in rows:
        row.rstrip()
    return Text("\n").join(rows)


def _cells(number: int, column: tuple[str, ...], width: int) -> list[Text]:
    styles = ("dim" if card[0] == "-" else "red" if card[1] in "HD" else "" for card in column)
    cards = (Text(f"{card:>{width}}", style) for card, style in zip(column, styles, strict=True))
    return [Text(f"{number:>{width}}", "bold"), *cards]
