"""Reading a board in any form: a number, our notation, `yukon deal`'s output, another solver's."""

import json
import re

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.cards import RANK_LETTERS
from yukon_module.game.deal import deal, parse_deal_number
from yukon_module.game.notation import PILE_LABELS, parse_position, plain, split_other_piles
from yukon_module.game.position import Position
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.solving.foreign_boards import (
    SOLVITAIRE_COLUMNS,
    read_solvitaire,
    refuse_kpat_save,
    with_talon_as_stock,
)

_COLOUR_CODE_OR_FENCE = re.compile(r"\x1b\[[\d;]*m|^[ \t]*```\w*$", re.MULTILINE)
_COLUMN_NUMBERS = re.compile(r"^[^\S\n]*1\s+2\s+3\s+4(?:[^\S\n]+\d+)*[^\S\n]*$", re.MULTILINE)
_FOUNDATIONS = re.compile(r"(?:\A\s*|^[^\S\n]*)FOUND(?:ATION)?S:(.*)\n?", re.MULTILINE)
_PILES_BEFORE = re.compile(rf"(?:\s*(?:FREE ?)?(?:{PILE_LABELS})S?:.*\n)+")
_NUMBER = re.compile(r"[#+-]?[\d.,][\d.,'’_\s]*")
_JSON_REMEDIES = ('write it as in {"deal": 5}', "give what deal --json prints")


def read_board(text: str, chosen: Rules | None = None) -> tuple[Rules, Position]:
    """Unless rules were chosen, they are the preset's that the board names, or else Yukon's."""
    text = _COLOUR_CODE_OR_FENCE.sub("", text)
    refuse_kpat_save(text)
    if heading := _COLUMN_NUMBERS.search(text):
        title = re.search(r"(\S.*),\s+deal\s+\d+\s*$", text[: heading.start()][-300:], re.I)
        rules = chosen or _preset(title[1] if title else "yukon")
        return rules, _read_drawing(rules, plain(text[heading.start() :]))
    game = "yukon"
    if text.lstrip().startswith(("{", '"')):
        document = _parse_json(text)
        if isinstance(document, dict) and SOLVITAIRE_COLUMNS in document:
            rules = chosen or Rules()
            return rules, read_solvitaire(rules, document)
        game, text = _game_and_board_in(document)
    rules = chosen or _preset(game)
    if _NUMBER.fullmatch(text.strip()):
        return rules, deal(rules, parse_deal_number(text))
    return rules, _read_columns(rules, text)


def deal_number_in(text: str, rules: Rules, position: Position) -> int | None:
    """The number that the board was given by or headed with, if it is still as dealt."""
    if _NUMBER.fullmatch(text.strip()):
        return parse_deal_number(text)
    named = re.search(r"(?i)deal\W+(\d{1,10})", text)
    return int(named[1]) if named and deal(rules, int(named[1])) == position else None


def _preset(name: str) -> Rules:
    for rules in map(load_rules, preset_names()):
        if plain(name).split() in (plain(rules.id).split(), plain(rules.name).split()):
            return rules
    raise OptionError(
        f"The board is of {name[:40]!r}, which is no preset", "give its rules", "give its --rules"
    )


def _parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise OptionError(f"The JSON is broken ({error})", *_JSON_REMEDIES) from error


def _game_and_board_in(document: object) -> tuple[str, str]:
    """The game's id, and the position or else the deal's number."""
    match document:
        case str(board):
            return "yukon", board
        case {"position": str(board), **rest} | {"deal": int(board) | str(board), **rest}:
            return str(rest.get("rules", "yukon")), str(board)
    raise OptionError('The JSON has no "position" or "deal"', *_JSON_REMEDIES)


def _read_drawing(rules: Rules, text: str) -> Position:
    text, others = split_other_piles(text)
    heading, *rows = (
        {word.end(): word[0] for word in re.finditer(r"\S+", line.expandtabs())}
        for line in text.split("\n")
        if line.strip()
    )
    # A card ends where its column's number does.
    if all(row.keys() <= heading.keys() for row in rows):
        columns = [[row[end] for row in rows if end in row] for end in heading]
    else:
        columns = _as_dealt(rules, [list(row.values()) for row in rows])
    return parse_position(rules, " | ".join(map(" ".join, columns)) + f" {others}")


def _as_dealt(rules: Rules, rows: list[list[str]]) -> list[list[str]]:
    """Where the spacing is lost, the shape of a fresh deal still tells each card's column."""
    sizes = list(zip(rules.face_down, rules.face_up, strict=True))
    places = [
        [(column, depth < down) for column, (down, up) in enumerate(sizes) if depth < down + up]
        for depth in range(max(map(sum, sizes)))
    ]
    face_down = [[card.startswith(("-", "<")) for card in row] for row in rows]
    if face_down != [[is_down for _, is_down in row] for row in places]:
        raise OptionError(
            f"The cards do not stand under the column numbers, nor as {rules.name} deals them",
            "line them up, with nothing below the board, or choose other rules",
            "line them up, with nothing below the board, or choose the game with --rules",
        )
    columns: list[list[str]] = [[] for _ in sizes]
    for cards, row in zip(rows, places, strict=True):
        for card, (column, _) in zip(cards, row, strict=True):
            columns[column].append(card)
    return columns


def _read_columns(rules: Rules, text: str) -> Position:
    """Freecell Solver adds a line for the foundations, one for its cells, and leading colons."""
    text = with_talon_as_stock(plain(text))
    stated = " ".join(_FOUNDATIONS.findall(text))
    text = _FOUNDATIONS.sub("", text)
    # Where each pile has a line of its own, the cells and the like may come first.
    before = _PILES_BEFORE.match(text)
    text, others = split_other_piles(f"{text[before.end() :]} {before[0]}" if before else text)
    if re.match(r"\s*:", text):
        text = "|".join(line.strip().removeprefix(":") for line in text.split("\n") if line.strip())
    position = parse_position(rules, f"{text} {others}")
    is_by_suit = (rules.decks, rules.goal) == (1, "cards")
    for suit, rank in re.findall(r"([SHDC])-(\w)", stated.replace("10", "T") if is_by_suit else ""):
        if rank != (left_out := f"0{RANK_LETTERS}"[position.home_rank(suit)]):
            raise YukonError(
                f"The foundations have {suit}-{rank}, but the columns leave {suit}-{left_out}; "
                "correct one or the other."
            )
    return position
