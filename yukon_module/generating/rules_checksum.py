"""A checksum of how a game plays. Surveys and links hold it, so its method must never change."""

import hashlib

from yukon_module.game.rules import Rules
from yukon_module.generating.rules_template import differences_from_yukon


def checksum_of(rules: Rules) -> str:
    """Keys with Yukon's value are left out, so a key that a later release adds changes nothing."""
    lines = sorted(differences_from_yukon(rules.play))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def mark_of(rules: Rules) -> str:
    """The `rules` of a review's link. Yukon's own rules need none."""
    return "" if rules.play == Rules() else checksum_of(rules)[:6]
