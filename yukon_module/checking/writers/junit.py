"""The report as JUnit XML. A check that could not run is an error, as CI passes a skip."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from yukon_module.checking.report import Check, Finding, Report, Status
from yukon_module.checking.writers.text import details, visible


def junit_xml(report: Report) -> bytes:
    totals = {
        "tests": str(len(report.checks)),
        "failures": str(report.counts[Status.FAIL]),
        "errors": str(report.counts[Status.COULD_NOT_RUN]),
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", {"name": visible(report.title), **totals, "skipped": "0"})
    properties = SubElement(suite, "properties")
    SubElement(properties, "property", name="subject", value=visible(report.subject))
    SubElement(properties, "property", name="host", value=visible(report.host))
    for check in report.checks:
        case = SubElement(suite, "testcase", classname=f"yukon.{report.command}", name=check.name)
        _fill(case, check)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _fill(case: Element, check: Check) -> None:
    failures = [finding for finding in check.findings if not finding.is_warning]
    if failures:
        message = visible(failures[0].message)
        failure = SubElement(case, "failure", message=message, type=check.name)
        failure.text = "\n".join(map(_described, failures))
    elif check.could_not_run:
        SubElement(case, "error", message=visible(check.could_not_run), type=check.status.value)
    warnings = [_described(finding) for finding in check.findings if finding.is_warning]
    SubElement(case, "system-out").text = "\n".join([visible(check.summary), *warnings])


def _described(finding: Finding) -> str:
    heading = f"{'warning' if finding.is_warning else 'failure'}: {visible(finding.message)}"
    return "\n".join([heading, *(f"  {label}: {text}" for label, text in details(finding))])
