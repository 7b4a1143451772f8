"""Keeping a module's text harmless, and the wording that the writers share."""

import re
from collections.abc import Sequence
from itertools import groupby

from yukon_module.checking.report import Finding

# Controls, line separators, direction overrides, and what neither XML nor UTF-8 can hold.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]",
)


def visible(text: object) -> str:
    """One line, in which a character that would act rather than show is spelt as its escape."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def details(finding: Finding) -> list[tuple[str, str]]:
    """The labelled lines under a finding's message."""
    lines = {
        "where": finding.where,
        "expected": finding.expected,
        "actual": finding.actual,
        "repeat": finding.repeat,
        "if meant": finding.exception and f"list '{finding.exception}' in meta.exceptions",
    }
    return [(label, visible(text)) for label, text in lines.items() if text]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def line_ranges(numbers: Sequence[int]) -> str:
    """Such as "4-6, 9"."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda it: it[1] - it[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
