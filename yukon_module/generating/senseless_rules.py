"""Values that are each allowed, but make no game together."""

from yukon_module.game.rules import Rules


def why_senseless(rules: Rules) -> str | None:
    return _of_cells(rules) or _of_stock(rules) or _of_goal(rules) or _of_deal(rules)


def _of_cells(rules: Rules) -> str | None:
    if not rules.cells and (rules.cells_dealt or not rules.cells_refill):
        key = "dealt" if rules.cells_dealt else "refill"
        return f"cells.{key} is set, but there are no cells; give cells.count, or leave it out."
    if not (rules.cells_refill or rules.cells_dealt):
        return (
            "cells.refill is false and cells.dealt is false, so no cell could ever hold a card; "
            "make one of them true."
        )
    return None


def _of_stock(rules: Rules) -> str | None:
    if rules.draw == 2:
        return "stock.draw is 2; it must be 1 or 3."
    if rules.stock != "waste" and (rules.draw, rules.passes) != (1, 1):
        key = "passes" if rules.draw == 1 else "draw"
        return f'stock.{key} applies only to a waste; set stock.to = "waste", or leave it out.'
    return None


def _of_goal(rules: Rules) -> str | None:
    if rules.take_back and rules.goal != "cards":
        return (
            f'foundation.take_back is true, but under the goal "{rules.goal}" no single card is on '
            "a foundation to come back; leave it out."
        )
    can_kings_land = rules.empty != "none" or rules.wrap or rules.direction != "down"
    if rules.goal == "runs-in-place" and not can_kings_land:
        return (
            'tableau.empty is "none", so no King could ever go to a column, but under the goal '
            '"runs-in-place" each must come to head a run; change one of the two.'
        )
    dealt = sum(rules.face_down + rules.face_up)
    is_short = rules.stock != "columns" and dealt < rules.foundation_count
    if rules.goal == "runs" and not can_kings_land and is_short:
        return (
            'tableau.empty is "none", so only a King that is dealt to a column can head a run, but '
            f"the columns get {dealt} cards and there are {rules.foundation_count} runs to make."
        )
    return None


def _of_deal(rules: Rules) -> str | None:
    down, up, left = rules.face_down, rules.face_up, rules.stock_size
    if len(down) != len(up):
        return (
            f"deal.face_down has {len(down)} numbers and deal.face_up has {len(up)}; "
            "give both lists the same length, one number for each column."
        )
    if 0 in up:
        return (
            f"deal.face_up gives column {up.index(0) + 1} no face-up card; each needs at least 1."
        )
    total = len(rules.cards)
    *keys, last = (
        "deal.face_down",
        "deal.face_up",
        *filter(rules.dealt_aside.get, rules.dealt_aside),
    )
    dealt = f"{', '.join(keys)} and {last} add up to {total - left} cards"
    if rules.stock != "none":
        return (
            None
            if left > 0
            else f"{dealt}, which leaves none of the {total} for the stock; deal fewer."
        )
    remedy = ", or stock.to must say where the rest go" if left > 0 else ""
    return f"{dealt}; they must make {total}{remedy}." if left else None
