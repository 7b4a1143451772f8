"""The files that a report is to be written to."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from yukon_module.checking.report import Report
from yukon_module.checking.writers.html_page import html_page
from yukon_module.checking.writers.junit import junit_xml
from yukon_module.errors import YukonError
from yukon_module.files import write_files


class ReportFiles:
    """Make it before the run, so that a bad path costs neither the wait nor the module."""

    def __init__(
        self,
        modules: Iterable[str | Path | None],
        junit: str | Path | None,
        html: str | Path | None,
    ) -> None:
        wanted = ((junit, junit_xml), (html, html_page))
        self._writers = [(Path(path), writer) for path, writer in wanted if path]
        taken = [Path(module).resolve() for module in modules if module]
        require_report_paths([path for path, _ in self._writers], taken)

    def write(self, *reports: Report) -> None:
        write_files(Path(), {str(path): writer(*reports) for path, writer in self._writers})


def require_report_paths(paths: Sequence[Path], taken: list[Path]) -> None:
    """Nor may one overwrite another."""
    for count, path in enumerate(paths):
        require_report_path(path, [*taken, *(earlier.resolve() for earlier in paths[:count])])


def require_report_path(path: Path, taken: list[Path]) -> None:
    if path.is_dir():
        raise YukonError(f"{path} is a folder; name a file for the report.")
    if str(path) == "-":
        raise YukonError("That cannot go to standard output; name a file.")
    if path.resolve() in taken or path.suffix in (".js", ".mjs", ".toml"):
        raise YukonError(f"A report would overwrite {path}; give it a file of its own.")
