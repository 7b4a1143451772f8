"""Holding a module or a built page to the contract. Both functions run its code."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from yukon_module.checking.check import check_module
from yukon_module.checking.fitting.stages import DEFAULT_STAGES, stage_of
from yukon_module.checking.game_options import Options
from yukon_module.checking.progress import Progress, unheard
from yukon_module.checking.report import Report
from yukon_module.checking.scope import Scope
from yukon_module.checking.scripts import parse_script
from yukon_module.checking.subject import open_subject
from yukon_module.checking.writers.report_files import ReportFiles
from yukon_module.errors import OptionError, YukonError
from yukon_module.game.rules import Rules
from yukon_module.host.checkout import open_host

BROWSERS = ("chromium", "webkit", "firefox")


def check(
    module: str | Path | None = None,
    *,
    rules: Rules | str | Path | None = None,
    host: str | Path | None = None,
    seed: int = 1,
    depth: int = 1,
    only: str | None = None,
    replay: str | None = None,
    options: Mapping[str, bool | int | float | str] | None = None,
    strict: bool = False,
    junit: str | Path | None = None,
    html: str | Path | None = None,
) -> Report:
    """Checks the module, or else the one for the rules. A failure is reported, not raised."""
    files = ReportFiles([module], junit, html)
    report = check_one(module, rules, host, seed, depth, only, replay, options or {})
    report = replace(report, is_strict=strict)
    files.write(report)
    return report


def check_one(
    module: str | Path | None,
    rules: Rules | str | Path | None,
    host: str | Path | None,
    seed: int,
    depth: int,
    only: str | None,
    replay: str | None,
    options: Options,
    on_progress: Progress = unheard,
) -> Report:
    with open_subject(module, rules, open_host(host)) as subject:
        script = None if replay is None else parse_script(replay)
        return check_module(Scope(subject, seed, depth, only, script, options, on_progress))


def fit(
    module: str | Path | None = None,
    *,
    rules: Rules | str | Path | None = None,
    host: str | Path | None = None,
    site: str | Path | None = None,
    stages: Iterable[tuple[int, int]] = (),
    options: Mapping[str, bool | int | float | str] | None = None,
    browser: str = "chromium",
    strict: bool = False,
    junit: str | Path | None = None,
    html: str | Path | None = None,
) -> Report:
    """Measures and touches the module or the built page, at each (width, height)."""
    files = ReportFiles([module], junit, html)
    report = fit_one(
        module, rules, host, site, stages, options or {}, browser, photographs=bool(html)
    )
    report = replace(report, is_strict=strict)
    files.write(report)
    return report


def fit_one(
    module: str | Path | None,
    rules: Rules | str | Path | None,
    host: str | Path | None,
    site: str | Path | None,
    stages: Iterable[tuple[int, int]],
    options: Options,
    browser: str,
    *,
    photographs: bool,
    on_progress: Progress = unheard,
) -> Report:
    # Imported here, or every command would wait for Playwright to load.
    from yukon_module.checking.fitting.browsers import open_window
    from yukon_module.checking.fitting.fit import Fitting
    from yukon_module.checking.fitting.targets import ModuleTarget, SiteTarget, Target
    from yukon_module.tools.chromium import outside_event_loop

    sizes = list(dict.fromkeys(stage_of(*size) for size in stages)) or DEFAULT_STAGES

    browser = browser.strip().lower()
    if browser not in BROWSERS:
        raise YukonError(
            f"There is no browser {browser[:40]!r}; give one of {', '.join(BROWSERS)}."
        )
    flags = () if browser == BROWSERS[0] else ("--browser", browser)

    def run(target: Target) -> Report:
        with open_window(browser) as window:
            return Fitting(
                window, target, sizes, options, photographs=photographs, on_progress=on_progress
            ).report()

    if not site:
        with open_subject(module, rules, open_host(host)) as subject:
            return outside_event_loop(partial(run, ModuleTarget(subject, flags)))
    if module or rules or host:
        raise OptionError(
            "A site brings its own game",
            "give it no module, rules or host",
            "give --site no module and no --rules",
        )
    return outside_event_loop(partial(run, SiteTarget(Path(site), flags)))
