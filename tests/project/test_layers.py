import re
from graphlib import TopologicalSorter

from support.known import ROOT

LAYERS = ["game", "generating", "proofs", "solving", "host", "checking", "api", "cli"]


def test_python_imports_run_one_way():
    for index, layer in enumerate(LAYERS):
        for path in (ROOT / "yukon_module" / layer).rglob("*.py"):
            imported = set(re.findall(r"from yukon_module\.(\w+)", path.read_text("utf-8")))
            assert not imported & set(LAYERS[index + 1 :]), path


RUNTIME = ROOT / "generator/runtime"
MAY_IMPORT = {
    "rules": set(),
    "solver": {"rules"},
    "advice": {"rules", "solver"},
    "session": {"rules", "solver", "advice"},
    "host": set(),
    "table": {"host"},
    "collection": {"rules", "session", "table", "host"},
}
HOST_AND_CLOCK = (
    r"(engine|cards|rng|render)\.js'\)\.[A-Z]|\b(Date|performance|document|Math\.random)\b"
)
NEVER_TOUCHES = {
    "rules": HOST_AND_CLOCK,
    "solver": HOST_AND_CLOCK,
    "advice": HOST_AND_CLOCK + "|localStorage",
    "session": r"\bdocument\b",
    "table": "localStorage",
}


PAGE = ROOT / "site/js/page"
HOST_DETAILS = re.compile(
    r"""
    [.](card|pile|corner|narrow|modal|big-font|kind-(stock|waste)|gcard)(?![\w-])|[.](modal|gcard)-
    | \#(table|toast|home|game-list|deadend)\b
    | ^(is-dragging|big-font|hand-left|no-timer|game-list|btn-back|toast|data-id|data-pile)$
    | ^--c[wh]$ | ^sol[.]
    """,
    re.VERBOSE,
)
"""The host's selectors, ids, class names, CSS variables and storage keys, as found in a string."""
HOST_HABITS = r"Id\('table'\)|new PointerEvent|style\.(transform|zIndex)|\b0\.(12|36|04)\b"
"""Finding its table, ending its gesture, reading where it put a card, and its figures."""


def code_of(path):
    return re.sub(r"(?ms)/\*.*?\*/|(?:^| )// .*?$", "", path.read_text("utf-8"))


def imports_of(path):
    """The files that it loads, at once or later. An import in a comment is only for a type."""
    targets = re.findall(r"(?:from |import |import\()'(.*?)'", code_of(path))
    return [(path.parent / target).resolve() for target in targets]


def test_the_runtimes_folders_import_one_way_and_keep_to_their_work():
    assert {path.name for path in RUNTIME.iterdir()} == set(MAY_IMPORT)
    for path in RUNTIME.rglob("*.js"):
        folder, source = path.relative_to(RUNTIME).parts[0], path.read_text("utf-8")
        for target in imports_of(path):
            assert target.relative_to(RUNTIME).parts[0] in {folder, *MAY_IMPORT[folder]}, path
        assert folder not in NEVER_TOUCHES or not re.search(NEVER_TOUCHES[folder], source), path


def test_only_the_host_folder_knows_the_hosts_app_and_renderer():
    for folder in (RUNTIME / "table", RUNTIME / "collection", PAGE):
        for path in folder.rglob("*.js"):
            code = code_of(path)
            strings = [text for _, text in re.findall(r"(['`])(.*?)\1", code)]
            literals = [re.sub(r"\$\{.*?\}", "", text) for text in strings]
            assert [text for text in literals if HOST_DETAILS.search(text)] == [], path
            assert not re.search(HOST_HABITS, code), path


def test_no_javascript_imports_run_in_a_circle():
    scripts = [*RUNTIME.rglob("*.js"), *(ROOT / "site").rglob("*.js")]
    TopologicalSorter({path: imports_of(path) for path in scripts}).prepare()


def test_the_page_imports_the_runtime_by_paths_that_exist():
    for path in [*PAGE.rglob("*.js"), *PAGE.rglob("*.ts")]:
        for name in re.findall(r"'(\.[./\w]*/runtime/.*?)\.js'", path.read_text("utf-8")):
            files = (path.parent / f"{name}{suffix}" for suffix in (".js", ".d.ts"))
            assert any(file.is_file() for file in files), (path, name)
