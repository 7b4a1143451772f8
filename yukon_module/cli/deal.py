"""yukon deal"""

from itertools import zip_longest
from typing import Annotated

import typer
from rich.text import Text

from yukon_module import Position, deal, load_rules
from yukon_module.cli.options import JsonOption, RulesOption
from yukon_module.cli.output import out, print_json
from yukon_module.game.deal import parse_deal_number


def deal_command(
    number: Annotated[str, typer.Argument(metavar="N", help="A deal, from 1 to 2147483647.")],
    rules: RulesOption = "yukon",
    as_json: JsonOption = False,
) -> None:
    """Show a deal's board. A minus sign marks a face-down card."""
    game, deal_number = load_rules(rules), parse_deal_number(number)
    position = deal(deal_number, rules=game)
    if as_json:
        other_rules = {} if game.id == "yukon" else {"rules": game.id}
        print_json({"deal": deal_number, "position": str(position), **other_rules})
        return
    out.print(f"{game.name}, deal {deal_number}\n")
    out.print(_draw(position))


def _draw(position: Position) -> Text:
    columns = [_cells(number, column) for number, column in enumerate(position.columns, 1)]
    rows = [Text("  ").join(row) for row in zip_longest(*columns, fillvalue=Text("   "))]
    for row in rows:
        row.rstrip()
    return Text("\n").join(rows)


def _cells(number: int, column: tuple[str, ...]) -> list[Text]:
    styles = ("dim" if card[0] == "-" else "red" if card[-1] in "HD" else "" for card in column)
    cards = (Text(f"{card:>3}", style) for card, style in zip(column, styles, strict=True))
    return [Text(f"{number:>3}", "bold"), *cards]
