"""yukon review"""

from pathlib import Path
from typing import Annotated

import typer

from yukon_module.checking.writers.report_files import require_report_path
from yukon_module.cli.options import JsonOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.cli.reporting import HtmlOption
from yukon_module.cli.subjects import NamedRulesOption, read_subject
from yukon_module.files import write_files
from yukon_module.game.deal import deal
from yukon_module.game.notation import format_move
from yukon_module.solving.coach import Coach
from yukon_module.solving.links import read_game
from yukon_module.solving.review_page import review_page
from yukon_module.solving.sentences import review_in_words


def review_command(
    subject: Annotated[
        list[str],
        typer.Argument(
            metavar="LINK | N MOVE...",
            help="A review's link, a deal and moves such as 7H3 ADF, or a file or - with either.",
        ),
    ],
    rules: NamedRulesOption = None,
    as_json: JsonOption = False,
    html: HtmlOption = None,
) -> None:
    """Find the move that lost a game, and say whether it was a mistake or bad luck."""
    game = read_subject(" ".join(subject), rules, read_game)
    if html:
        require_report_path(html, [Path(subject[0][:200]).resolve()])
    with err.status("Reviewing"), Coach(game.rules) as coach:
        review = coach.review(deal(game.rules, game.deal), game.moves)
    if html:
        write_files(Path(), {str(html): review_page(game, review)})
    text = review_in_words(review)
    if not as_json:
        out.print(f"{game.rules.name}, deal {game.deal}, after move {len(game.moves)}\n{text}")
        return
    print_json(
        {
            "rules": game.rules.id,
            "deal": game.deal,
            "moves": list(map(format_move, game.moves)),
            "verdicts": review.verdicts,
            "losing_move": review.losing_move,
            "cause": review.cause,
            "better": review.better and format_move(review.better),
            "win": list(map(format_move, review.win)),
            "text": text,
        }
    )
