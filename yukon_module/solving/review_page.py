"""A review as one web page that needs no other file and runs no script."""

from yukon_module.game.engine import face_down_count
from yukon_module.game.position import PILE_KINDS
from yukon_module.solving.coach import Review
from yukon_module.solving.links import PlayedGame
from yukon_module.solving.pages import page_from
from yukon_module.solving.sentences import card_name, line_in_words, review_in_words


def review_page(game: PlayedGame, review: Review) -> bytes:
    last_winnable = max(0, review.verdicts.count("won") - 1)
    return page_from(
        "review",
        game=game,
        review=review,
        summary=review_in_words(review),
        moves=line_in_words(game.rules, review.positions[0], review.moves),
        progress=[sum(at.home) - 2 * face_down_count(at) for at in review.positions],
        last_winnable=last_winnable,
        win=line_in_words(game.rules, review.positions[last_winnable], review.win),
        card_name=card_name,
        pile_kinds=PILE_KINDS.values(),
    )
