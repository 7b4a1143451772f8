"""What the installs of earlier releases need.

Their blocks have today's marks and checksums, so install and uninstall treat them like any others.
"""

from yukon_module.host.install import blocks
from yukon_module.host.install.plan import Plan
from yukon_module.host.install.registration import FILES


def warning_for_static_import(uninstall: Plan) -> str | None:
    """The first release's block imported the game statically, so the host depended on it."""
    olds = (change.old or b"" for change in uninstall.changes if change.name in FILES)
    if not any(blocks.body_of(old, uninstall.game_id).startswith(b"import {") for old in olds):
        return None
    return (
        "That install was made by an earlier release. A browser that still has its "
        "js/games/index.js will show no games once the files are gone. If your server lets "
        "browsers cache, deploy yukon install first, and uninstall once their copies expire."
    )
