"""The report as JUnit XML. A check that could not run is an error, as CI passes a skip."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from yukon_module.checking.report import Check, Finding, Report
from yukon_module.checking.writers.text import details, visible


def junit_xml(*reports: Report) -> bytes:
    suites = [_suite(report) for report in reports]
    totals = {
        name: str(sum(int(suite.attrib[name]) for suite in suites))
        for name in ("tests", "failures", "errors")
    }
    root = Element("testsuites", totals)
    root.extend(suites)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _suite(report: Report) -> Element:
    suite = Element("testsuite", name=visible(report.title), tests=str(len(report.checks)))
    properties = SubElement(suite, "properties")
    for name in ("subject", "host", "rules"):
        SubElement(properties, "property", name=name, value=visible(getattr(report, name)))
    for check in report.checks:
        case = SubElement(suite, "testcase", classname=f"yukon.{report.command}", name=check.name)
        _fill(case, check, report.is_strict)
    for kind in ("failure", "error"):
        suite.set(f"{kind}s", str(len(suite.findall(f"testcase/{kind}"))))
    suite.set("skipped", "0")
    return suite


def _fill(case: Element, check: Check, is_strict: bool) -> None:
    failures = [finding for finding in check.findings if is_strict or not finding.is_warning]
    if failures:
        message = visible(failures[0].message)
        failure = SubElement(case, "failure", message=message, type=check.name)
        failure.text = "\n".join([*map(_described, failures), f"why: {check.explanation}"])
    elif check.could_not_run:
        SubElement(case, "error", message=visible(check.could_not_run), type=check.status.value)
    warnings = [_described(finding) for finding in check.findings if finding not in failures]
    SubElement(case, "system-out").text = "\n".join([visible(check.summary), *warnings])


def _described(finding: Finding) -> str:
    heading = f"{'warning' if finding.is_warning else 'failure'}: {visible(finding.message)}"
    return "\n".join([heading, *(f"  {label}: {text}" for label, text in details(finding))])
