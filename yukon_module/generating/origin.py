"""Reading back the rules that a module was generated from."""

import json
import re

from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import parse_rules

_ID = re.compile(r'(?m)^// .*rom the rules file with id ("[\w-]+")')
_DIFFERENCE = re.compile(r"(?m)^//   (\w+\.\w+ = .*?)\r?$")
_FIRST_RELEASE_KEYS = {
    "faceDown": "deal.face_down",
    "faceUp": "deal.face_up",
    "build": "tableau.build",
    "direction": "tableau.direction",
    "empty": "tableau.empty",
    "takeBack": "foundation.take_back",
    "foundationPoints": "score.foundation",
    "revealPoints": "score.reveal",
}


def rules_of_module(source: str, name: str) -> Rules | None:
    """From its heading, or from the constant RULES that the first release wrote. None if it was not
    generated. The game's name is left at the default."""
    heading = source.partition("\nimport ")[0]
    game_id = _ID.search(heading)
    if not game_id:
        return None
    lines = [f"id = {game_id[1]}", *_DIFFERENCE.findall(heading)]
    if constant := re.search(r"(?s)\nconst RULES = \{(.*?)\}", source):
        values = re.findall(r"(\w+): (\[.*?\]|[^,]+),", constant[1].replace("'", '"'))
        lines += [f"{_FIRST_RELEASE_KEYS.get(key, json.dumps(key))} = {it}" for key, it in values]
    try:
        return parse_rules("\n".join(lines), f"The rules that {name} says it was generated from")
    except YukonError as error:
        raise YukonError(f"{error} Generate it again, or name its rules.") from error
