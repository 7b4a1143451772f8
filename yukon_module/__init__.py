"""Yukon for solitaire-collection. docs/python.md describes the names in `__all__`.

No other name is public. Each loads on first use, as the command must start at once to heed Ctrl-C.
"""

from importlib import import_module

__version__ = "1.0.0"
__all__ = [
    "Changes",
    "Check",
    "Finding",
    "GameStatus",
    "Position",
    "Report",
    "Rules",
    "Solution",
    "Status",
    "YukonError",
    "build",
    "check",
    "deal",
    "fit",
    "generate",
    "install",
    "load_rules",
    "parse_position",
    "solve",
    "status",
    "uninstall",
    "update",
]

TYPE_CHECKING = False  # Importing it from typing would take longer than all the rest.
if TYPE_CHECKING:
    from yukon_module.api.changes import Changes
    from yukon_module.api.checking import check, fit
    from yukon_module.api.installing import install, status, uninstall, update
    from yukon_module.api.playing import Position, Solution, deal, parse_position, solve
    from yukon_module.api.writing import build, generate
    from yukon_module.checking.report import Check, Finding, Report
    from yukon_module.errors import YukonError
    from yukon_module.game.rules import Rules
    from yukon_module.generating.rules_file import load_rules
    from yukon_module.host.install.status import GameStatus, Status
else:
    _NAMES_BY_MODULE = {
        "api.checking": ("check", "fit"),
        "api.playing": ("Position", "Solution", "deal", "parse_position", "solve"),
        "api.changes": ("Changes",),
        "api.installing": ("install", "status", "uninstall", "update"),
        "api.writing": ("build", "generate"),
        "host.install.status": ("GameStatus", "Status"),
        "checking.report": ("Check", "Finding", "Report"),
        "errors": ("YukonError",),
        "game.rules": ("Rules",),
        "generating.rules_file": ("load_rules",),
    }

    def __getattr__(name):
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return [*__all__, "__version__"]
