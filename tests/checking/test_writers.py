import json
from xml.etree import ElementTree

from yukon_module.checking.report import Box, Check, Finding, Report, Screenshot
from yukon_module.checking.writers.html_page import html_page
from yukon_module.checking.writers.json_document import json_document
from yukon_module.checking.writers.junit import junit_xml
from yukon_module.checking.writers.terminal import terminal_summary

HOSTILE = '</pre><script>document.title="run"</script>\x1b[2J\x00\ud800[bold]'
REPORT = Report(
    "fit",
    HOSTILE,
    "the stand-in host",
    [
        Check("good", "fine"),
        Check("doubtful", "", [Finding(HOSTILE, is_warning=True)]),
        Check("bad", HOSTILE, [Finding(*[HOSTILE] * 5)], [{"figure": HOSTILE}]),
        Check("stopped", "", could_not_run=HOSTILE),
    ],
    [Screenshot(HOSTILE, b"\x89PNG", 10, 10, [Box(1, 1, 5, 5, HOSTILE)])],
)


def test_json_tells_the_four_statuses_apart():
    document = json.loads(json.dumps(json_document(REPORT)))
    assert [check["status"] for check in document["checks"]] == [
        "pass",
        "warn",
        "fail",
        "could-not-run",
    ]
    assert document["ok"] is False


def test_a_check_that_could_not_run_is_not_ok_but_a_warning_is():
    good, doubtful, _, stopped = REPORT.checks
    assert Report("check", "", "", [good, doubtful]).ok
    assert not Report("check", "", "", [good, stopped]).ok


def test_junit_is_well_formed():
    cases = ElementTree.fromstring(junit_xml(REPORT)).iter("testcase")
    marks = [{child.tag for child in case} & {"failure", "error", "skipped"} for case in cases]
    assert marks == [set(), set(), {"failure"}, {"error"}]


def test_the_terminal_gets_no_control_characters():
    text = terminal_summary(REPORT).plain
    assert "[bold]" in text
    assert not {"\x1b", "\x00", "\ud800"} & set(text)


def test_the_html_page_runs_nothing_and_fetches_nothing(browser):
    with browser.new_context() as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.set_content(html_page(REPORT).decode())
        assert page.locator("script").count() == 0
        assert "<script>" in page.inner_text("body")
        assert [url for url in requests if not url.startswith("data:")] == []
