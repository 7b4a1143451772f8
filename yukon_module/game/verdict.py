"""What a solver says of a position."""

from typing import Literal

Verdict = Literal["won", "lost", "unknown"]
"""Won comes with a line and lost is a proof. Out of budget is unknown, never lost."""
