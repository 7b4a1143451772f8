"""yukon hint"""

from typing import Annotated

import typer

from yukon_module.cli.options import JsonOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.cli.subjects import BoardArgument, NamedRulesOption, read_subject
from yukon_module.errors import YukonError
from yukon_module.game.notation import format_move
from yukon_module.solving.board_text import read_board
from yukon_module.solving.coach import Coach
from yukon_module.solving.sentences import hint_in_words


def hint_command(
    subject: BoardArgument,
    rules: NamedRulesOption = None,
    fair: Annotated[
        bool, typer.Option("--fair", help="Use only the cards in sight, and give the reason.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Suggest a move. Without --fair it sees the face-down cards, and the move leads to a win."""
    game, position = read_subject(subject, rules, read_board)
    if position.is_won:
        raise YukonError("That game is already won; give a position with cards left.")
    with err.status("Thinking"), Coach(game) as coach:
        hint = coach.hint(position, is_fair=fair)
    move, text = hint.move and format_move(hint.move), hint_in_words(position, hint)
    if as_json:
        print_json({"move": move, "text": text, **({} if fair else {"verdict": hint.verdict})})
    else:
        out.print(f"{move}: {text}" if move else text)
