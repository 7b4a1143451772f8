"""yukon deal"""

from enum import StrEnum
from itertools import zip_longest
from typing import Annotated

import typer
from rich.text import Text

from yukon_module import Position, YukonError, deal, load_rules
from yukon_module.cli.options import JsonOption, RulesOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.game.deal import deal as deal_cards
from yukon_module.game.deal import parse_deal_number
from yukon_module.game.notation import format_other_piles
from yukon_module.solving.coach import Coach


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def deal_command(
    number: Annotated[
        str | None, typer.Argument(metavar="N", help="A deal, from 1 to 2147483647.")
    ] = None,
    rules: RulesOption = "yukon",
    grade: Annotated[
        Grade | None,
        typer.Option(case_sensitive=False, help="Find the first such deal from N on, or from 1."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a deal's board. A minus sign marks a face-down card."""
    if number is None and not grade:
        raise YukonError("No deal was named; give its number, or a --grade to find one.")
    game, deal_number = load_rules(rules), parse_deal_number("1" if number is None else number)
    if grade:
        with err.status("Grading deals"), Coach(game) as coach:
            deal_number = coach.next_of_grade(grade, deal_number)
    position = deal(deal_number, rules=game)
    if as_json:
        more = {"grade": grade} if grade else {}
        print_json({"deal": deal_number, "position": str(position), "rules": game.id, **more})
        return
    if grade:
        err.print(f"This deal is {grade}. To find the next, give {deal_number + 1} as N.")
    out.print(f"{game.name}, deal {deal_number}\n")
    out.print(_draw(position))
    for pile in format_other_piles(deal_cards(game, deal_number)):
        out.print(f"\n{pile}")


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
