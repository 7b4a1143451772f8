"""Rules as a commented file to start from."""

import json
import tomllib

from yukon_module.game.rules import Rules


def format_rules(rules: Rules) -> str:
    """`parse_rules` gives the same rules back."""
    name = json.dumps(rules.name, ensure_ascii=False).replace("\x7f", "\\u007f")
    return f"""\
# A key that is left out has Yukon's value.

# The host's game id and the module's file name. A game of your own needs an id of its own.
id = "{rules.id}"
name = {name}

[deal]
# One number for each of 4 to 10 columns, left to right. Together they make 52 cards,
# and every column has a face-up card.
face_down = {list(rules.face_down)}
face_up = {list(rules.face_up)}

[tableau]
# The suits that may lie on each other: alternate-colour, same-suit, other-suit or any-suit.
build = "{rules.build}"
# The ranks: down or up-or-down. They never wrap from King to Ace.
direction = "{rules.direction}"
# What may enter an empty column: king or any.
empty = "{rules.empty}"

[foundation]
# Whether a foundation's top card may come back to a column.
take_back = {json.dumps(rules.take_back)}

[score]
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
