from yukon_module.game.engine import IllegalMoveError, legal_moves, play, replay
from yukon_module.game.notation import format_column, format_move, parse_move


def holds(rules, case):
    """Whether the reference engine agrees with a case of conformance/cases."""
    try:
        position = replay(rules, case.position(rules), map(parse_move, case.first))
        legal = set(map(format_move, legal_moves(rules, position)))
        end = play(rules, position, parse_move(case.move)) if case.move else None
    except IllegalMoveError:
        return False
    after = end and " | ".join(" ".join(format_column(column)) for column in end.columns[:3])
    is_after = not end or after.split() == case.after.split()
    return legal >= set(case.allows) and legal.isdisjoint(case.refuses) and is_after
