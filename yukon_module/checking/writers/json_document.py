"""The report as one JSON document. Its field names are public."""

from yukon_module.checking.report import Check, Finding, Report


def json_document(report: Report) -> dict[str, object]:
    return {
        "command": report.command,
        "subject": report.subject,
        "host": report.host,
        "rules": report.rules or None,
        "exceptions": list(report.exceptions),
        "ok": report.ok,
        "counts": {status.value: count for status, count in report.counts.items()},
        "checks": [_check(check) for check in report.checks],
        "coverage": [{"file": it.name, "never_ran": list(it.never_ran)} for it in report.coverage],
    }


def _check(check: Check) -> dict[str, object]:
    return {
        "name": check.name,
        "clause": check.name,
        "explanation": check.explanation,
        "status": check.status.value,
        "summary": check.summary,
        "reason": check.could_not_run or None,
        "findings": [_finding(finding) for finding in check.findings],
        "measurements": [dict(row) for row in check.measurements],
    }


def _finding(finding: Finding) -> dict[str, object]:
    return {
        "status": finding.status.value,
        "message": finding.message,
        "where": finding.where or None,
        "expected": finding.expected or None,
        "actual": finding.actual or None,
        "repeat": finding.repeat or None,
        "exception": finding.exception or None,
    }
