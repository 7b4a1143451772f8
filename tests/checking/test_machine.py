"""A busy or cramped machine is never held against the module."""

import io
import threading
import time

import psutil
import pytest
from rich.console import Console

import yukon_module as api
from support.reports import CONFORMANCE, variant
from yukon_module.checking import driver
from yukon_module.cli import reporting

ONE_SLOW_HINT = """hint() {
  const start = process.cpuUsage();
  process.title = 'thinking';
  while (!globalThis.hasThought && process.cpuUsage(start).user < 300000);
  globalThis.hasThought = true;
  return super.hint();
}"""


def test_time_in_which_node_is_given_no_cpu_does_not_count(tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "_SILENT_SECONDS", 1.5)
    held, is_over = [], threading.Event()

    def hold_up_the_hint():
        while not (held or is_over.wait(0.01)):
            held.extend(it for it in psutil.Process().children() if "thinking" in name_of(it))
        for process in held:
            process.suspend()
            time.sleep(4)
            process.resume()

    def name_of(process):
        try:
            return "".join(process.cmdline())
        except psutil.Error:
            return ""

    threading.Thread(target=hold_up_the_hint).start()
    report = api.check(variant(tmp_path, "aces-up", ONE_SLOW_HINT), only="hints", replay="1")
    is_over.set()
    assert (len(held), report.ok) == (1, True)


def test_a_call_that_sleeps_for_ever_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "_SILENT_SECONDS", 1.5)
    members = "hint() { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }"
    report = api.check(variant(tmp_path, "aces-up", members), only="hints", replay="1")
    assert "hint() did not return" in report.checks[0].findings[0].actual


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ("afterMove() { process.kill(process.pid, 'SIGKILL'); }", "killed by SIGKILL"),
        ("afterMove() { new ArrayBuffer(2 ** 52); }", "out of memory"),
    ],
)
def test_a_node_that_is_killed_or_refused_memory_could_not_run(tmp_path, members, cause):
    report = api.check(variant(tmp_path, "aces-up", members))
    assert {check.status for check in report.checks} == {"pass", "could-not-run"}
    assert (report.ok, cause in report.checks[-1].could_not_run) == (False, True)


def test_a_module_that_eats_its_own_heap_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "_NODE_OPTIONS", ("--max-old-space-size=40",))
    members = "afterMove() { for (const kept = []; ; ) kept.push({ cards: [...this.cards] }); }"
    [check] = api.check(variant(tmp_path, "aces-up", members), only="runs").checks
    assert check.status == "fail"


def test_a_terminal_shows_how_many_games_are_done(yukon, monkeypatch):
    terminal = Console(file=io.StringIO(), force_terminal=True, force_interactive=True, width=200)
    monkeypatch.setattr(reporting, "err", terminal)
    yukon("check", CONFORMANCE / "valid/aces-up.js", "--only", "same-deal")
    assert "13/13" in terminal.file.getvalue()
