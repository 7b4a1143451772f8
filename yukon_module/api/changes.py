"""What a call that writes files gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from yukon_module.generating.output import Change


@dataclass(frozen=True)
class Changes:
    """What was, or would be, written or removed. It is false if that is nothing."""

    _changes: Sequence[Change] = field(repr=False)
    kept: Mapping[str, str] = field(default_factory=dict)
    """The files that an uninstall leaves, each with the reason."""
    notes: Sequence[str] = ()
    """What the owner should know, such as what other rules do to players."""
    games: Sequence[str] = ()
    """The ids of the games that an install or an update writes."""

    def __bool__(self) -> bool:
        return bool(self._changes)

    @property
    def files(self) -> list[str]:
        """By path below the folder or the host."""
        return [change.name for change in self._changes]

    @property
    def diff(self) -> str:
        return "".join(change.diff for change in self._changes)
