"""Which pieces of JavaScript a game's rules call for."""

from yukon_module.game.rules import Rules


def rule_templates(rules: Rules) -> list[str]:
    """The files of generator/templates/rules, in the order in which their statements run."""
    has_waste = rules.stock == "waste"
    applies = {
        f"build/{rules.build}": rules.build != "any-suit",
        f"direction/{rules.direction}{'-wrapping' * rules.wrap}": True,
        f"empty/{rules.empty}": True,
        f"move/{rules.move}": rules.move != "block",
        "two-decks": rules.decks == 2,
        "cells/any": rules.cells > 0,
        "cells/dealt": rules.cells_dealt,
        "cells/refilled" if rules.cells_refill else "cells/not-refilled": rules.cells > 0,
        "reserve": rules.reserve > 0,
        "stock/any": rules.stock != "none",
        f"stock/{rules.stock}": rules.stock != "none",
        "stock/unlimited" if rules.passes == "unlimited" else "stock/limited": has_waste,
        "take-back": rules.take_back,
        "goal/foundations": rules.foundation_count > 0,
        "goal/any-runs": rules.goal != "cards",
        f"goal/{rules.goal}": True,
        "move-points": rules.move_points != 0,
        "start-points": rules.start_points != 0,
    }
    return [name for name in applies if applies[name]]


def rule_parts(rules: Rules) -> dict[str, str]:
    """The classes of generator/runtime/rules, with their files, in the order of the deal."""
    applies = {
        "piles/columns": True,
        "piles/cells": rules.cells > 0,
        "piles/reserve": rules.reserve > 0,
        f"piles/stock-to-{rules.stock}": rules.stock != "none",
        "goals/foundations" if rules.goal == "cards" else f"goals/{rules.goal}": True,
    }
    files = (file for file in applies if applies[file])
    return {file.partition("/")[2].title().replace("-", ""): file for file in files}


def search_for(rules: Rules) -> str:
    """The folder of generator/runtime/solver with the fastest search that holds for the rules."""
    return "twins" if rules.has_twins else "best-first"
