"""What a change of rules does to players who have been playing the game."""

from yukon_module.game.deal import deal
from yukon_module.game.rules import WORDING, Rules


def effects_on_players(old: Rules, new: Rules) -> dict[str, str]:
    """A sentence each for `saves`, `statistics`, `daily_deals` and `links`."""
    plays_alike, deals_alike = old.play == new.play, _deals_alike(old, new)
    if old.id != new.id:
        return {
            "saves": f'Saved games stay with the id "{old.id}", and "{new.id}" starts with none.',
            "statistics": "So do statistics and streaks.",
            "daily_deals": f"Each date has {'the same' if plays_alike else 'its own'} daily deal.",
            "links": f'Shared links to "{old.id}" need that game to stay.',
        }
    if plays_alike:
        saves = "Saved games go on, with the new scores." if _scores_differ(old, new) else None
        return {
            "saves": saves or "Saved games go on.",
            "statistics": "Statistics and streaks stay.",
            "daily_deals": "Daily deals stay the same.",
            "links": "Shared links work as before.",
        }
    kept = "kept until those rules return, and the player is told"
    return {
        "saves": f"A saved game goes on if its moves still play; otherwise it is {kept}."
        if deals_alike
        else f"No saved game can go on, as the cards are dealt differently; each is {kept}.",
        "statistics": "Statistics and streaks stay, and mix the old rules' results with the new.",
        "daily_deals": "A date may get another daily deal; days that were won stay won.",
        "links": f"A deal's link shows {'the same' if deals_alike else 'another'} board, "
        "and a review's link says if it was made under other rules.",
    }


def line_on_players(old: Rules | None, new: Rules | None) -> list[str]:
    """One line, or none if nothing but the wording has changed."""
    if not (old and new) or (old.id == new.id and not _rules_differ(old, new)):
        return []
    return [f"For players of {old.id}: {' '.join(effects_on_players(old, new).values())}"]


def _rules_differ(old: Rules, new: Rules) -> bool:
    return old.play != new.play or _scores_differ(old, new)


def _scores_differ(old: Rules, new: Rules) -> bool:
    """Of two sets of rules that play alike."""
    names = {*old.changed_fields, *new.changed_fields} - set(WORDING)
    return any(getattr(old, name) != getattr(new, name) for name in names)


def _deals_alike(old: Rules, new: Rules) -> bool:
    return deal(old, 1) == deal(new, 1)
