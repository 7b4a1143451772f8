"""Rules as a commented file to start from."""

import json
import tomllib

from yukon_module.game.rules import Rules


def format_rules(rules: Rules) -> str:
    """`parse_rules` gives the same rules back."""
    name = json.dumps(rules.name, ensure_ascii=False).replace("\x7f", "\\u007f")
    return f"""\
# A key that is left out has Yukon's value, or that of a preset named as in: base = "scorpion"

# The host's game id and the module's file name. A game of your own needs an id of its own.
id = "{rules.id}"
name = {name}

[deal]
# 1 or 2. Each deck has four foundations.
decks = {rules.decks}
# One number for each of 4 to 10 columns, left to right. Every column has a face-up card.
# Any cards that are left after the columns and the cells must go to a stock.
face_down = {list(rules.face_down)}
face_up = {list(rules.face_up)}

[tableau]
# The suits that may lie on each other: alternate-colour, same-suit, other-suit or any-suit.
build = "{rules.build}"
# The ranks: down or up-or-down.
direction = "{rules.direction}"
# What may enter an empty column: king or any.
empty = "{rules.empty}"
# Whether a King also counts as one below an Ace.
wrap = {json.dumps(rules.wrap)}

[cells]
# 0 to 4. Each holds one card, face up.
count = {rules.cells}
# Whether each starts with a card.
dealt = {json.dumps(rules.cells_dealt)}
# Whether a card may be put in a cell.
refill = {json.dumps(rules.cells_refill)}

[stock]
# Where it deals to: none, columns or waste.
to = "{rules.stock}"
# For a waste: 1 or 3 cards at a time, and how many times through, or "unlimited".
draw = {rules.draw}
passes = {json.dumps(rules.passes)}

[foundation]
# cards: one at a time, from Ace to King. runs: a run from King down to Ace leaves whole.
# runs-in-place: nothing leaves, and every card must be in a run.
goal = "{rules.goal}"
# Whether a foundation's top card may come back to a column.
take_back = {json.dumps(rules.take_back)}

[score]
# It may be negative.
start = {rules.start_points}
# For a card that goes to a foundation. Taking it back costs the same.
foundation = {rules.foundation_points}
# For turning a card face up.
reveal = {rules.reveal_points}
"""


def differences_from_yukon(rules: Rules) -> list[str]:
    """Lines of a rules file, such as `tableau.empty = "any"`, without the id and the name."""
    ours, yukon = (tomllib.loads(format_rules(each)) for each in (rules, Rules()))
    return [
        f"{section}.{key} = {json.dumps(value)}"
        for section, table in ours.items()
        if isinstance(table, dict)
        for key, value in table.items()
        if value != yukon[section][key]
    ]
