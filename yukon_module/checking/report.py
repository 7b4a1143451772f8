"""What `yukon check` and `yukon fit` find. Any text in here may come from a module."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from yukon_module.checking.catalogue import clauses

Measurement = Mapping[str, str | int | float | bool | None]
"""One row of figures. The rows of a check share their keys."""


class Status(StrEnum):
    PASS = "pass"
    WARN = "warn"
    FAIL = "fail"
    COULD_NOT_RUN = "could-not-run"


@dataclass(frozen=True)
class Finding:
    """One failure or warning."""

    message: str
    where: str = ""
    """The deal and steps, or the stage, that show it."""
    expected: str = ""
    actual: str = ""
    repeat: str = ""
    """A shell command that shows it again."""
    is_warning: bool = False
    exception: str = ""
    """By listing this in `meta.exceptions`, a module says that it means what was found."""

    @property
    def status(self) -> Status:
        return Status.WARN if self.is_warning else Status.FAIL


@dataclass(frozen=True)
class Check:
    """What came of one clause of the contract."""

    name: str
    """Also the name of its clause in docs/contract.md."""
    summary: str
    """One short line on what the check covered."""
    findings: Sequence[Finding] = ()
    measurements: Sequence[Measurement] = ()
    could_not_run: str = ""
    """Why the check did not run to its end, if it did not."""
    lines: Sequence[str] = ()
    """The measurements that a terminal shows."""

    @property
    def explanation(self) -> str:
        """The text of its clause."""
        return clauses().get(self.name, "")

    @property
    def status(self) -> Status:
        if any(not finding.is_warning for finding in self.findings):
            return Status.FAIL
        if self.could_not_run:
            return Status.COULD_NOT_RUN
        return Status.WARN if self.findings else Status.PASS


@dataclass(frozen=True)
class Box:
    """A rectangle to outline, in CSS pixels from the screenshot's top left."""

    x: float
    y: float
    width: float
    height: float
    label: str = ""
    is_warning: bool = False


@dataclass(frozen=True)
class Screenshot:
    title: str
    image: bytes
    """PNG or JPEG."""
    width: int
    height: int
    """In CSS pixels, like the boxes."""
    boxes: Sequence[Box] = ()


@dataclass(frozen=True)
class SourceFile:
    name: str
    lines: Sequence[str]
    never_ran: Sequence[int]
    """Line numbers, from 1."""


@dataclass(frozen=True)
class Report:
    """What came of one run of `check` or `fit`."""

    command: Literal["check", "fit"]
    subject: str
    """What was checked."""
    host: str
    checks: Sequence[Check]
    screenshots: Sequence[Screenshot] = ()
    rules: str = ""
    """Which rules the module was judged by, and why those."""
    coverage: Sequence[SourceFile] = ()
    is_strict: bool = False
    exceptions: Sequence[str] = ()
    """Those that the module declares."""

    @property
    def ok(self) -> bool:
        """Warnings pass, unless it is strict. A check that could not run does not."""
        passing = (Status.PASS,) if self.is_strict else (Status.PASS, Status.WARN)
        return all(check.status in passing for check in self.checks)

    @property
    def counts(self) -> dict[Status, int]:
        statuses = [check.status for check in self.checks]
        return {status: statuses.count(status) for status in Status}

    @property
    def title(self) -> str:
        return f"yukon {self.command}: {self.subject}, on {self.host}"

    @property
    def tally(self) -> str:
        """Such as "12 passed, 1 failed"."""
        warned = "failed by a warning" if self.is_strict else "with warnings"
        words = ("passed", warned, "failed", "could not run")
        counted = zip(self.counts.values(), words, strict=True)
        return ", ".join(f"{count} {word}" for count, word in counted if count)
