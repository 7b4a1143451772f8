"""The summary for a terminal: a line a check, and the first findings under it."""

import textwrap

from rich.text import Text

from yukon_module.checking.report import Check, Report, Status
from yukon_module.checking.writers.text import details, line_ranges, visible

FINDINGS_SHOWN = 3
_MARKS = {
    Status.PASS: ("pass", "green"),
    Status.WARN: ("WARN", "yellow"),
    Status.FAIL: ("FAIL", "bold red"),
    Status.COULD_NOT_RUN: ("NOT RUN", "magenta"),
}
_INDENT = " " * 10


def terminal_summary(report: Report) -> Text:
    lines = [Text(visible(report.title), "bold")]
    if report.rules:
        lines.append(Text(f"Judged by {visible(report.rules)}"))
    if report.exceptions:
        lines.append(Text(f"It declares the exceptions {visible(', '.join(report.exceptions))}"))
    lines.append(Text())
    width = max((len(check.name) for check in report.checks), default=0)
    for check in report.checks:
        mark, style = _MARKS[check.status]
        note = visible(check.could_not_run or check.summary)
        lines.append(Text.assemble((f"{mark:8}", style), f"{check.name:{width}}  ", (note, "dim")))
        lines += [Text(_INDENT + visible(line), "dim") for line in check.lines]
        lines += _finding_lines(check)
    lines.append(Text())
    for file in (each for each in report.coverage if each.never_ran):
        ranges = textwrap.shorten(line_ranges(file.never_ran), 200, placeholder=" …")
        lines.append(Text(f"Lines of {visible(file.name)} that never ran: {ranges}", "dim"))
    lines += [Text(report.tally, "bold green" if report.ok else "bold red")]
    return Text("\n").join(lines)


def _finding_lines(check: Check) -> list[Text]:
    findings = sorted(check.findings, key=lambda finding: finding.is_warning)
    lines = []
    for finding in findings[:FINDINGS_SHOWN]:
        kind = "warning: " if finding.is_warning else "failure: "
        lines.append(
            Text.assemble(_INDENT, (kind, _MARKS[finding.status][1]), visible(finding.message))
        )
        lines += [
            Text.assemble(_INDENT, (f"  {label + ':':10}", "dim"), text)
            for label, text in details(finding)
        ]
    if (more := len(findings) - FINDINGS_SHOWN) > 0:
        lines.append(Text(f"{_INDENT}and {more} more, listed by --json and --html", "dim"))
    if findings and check.explanation:
        clause = textwrap.wrap(f"why: {check.explanation}", 88, subsequent_indent="  ")
        lines += [Text(_INDENT + line, "dim") for line in clause]
    return lines
