import re

from support.known import ROOT

LAYERS = ["game", "generating", "solving", "host", "checking", "api", "cli"]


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
    "table": set(),
    "collection": {"rules", "session", "table"},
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


def test_the_runtimes_rooms_import_one_way_and_keep_to_their_work():
    assert {path.name for path in RUNTIME.iterdir()} == set(MAY_IMPORT)
    for path in RUNTIME.rglob("*.js"):
        room, source = path.relative_to(RUNTIME).parts[0], path.read_text("utf-8")
        code = re.sub(r"(?s)/\*.*?\*/", "", source)
        for target in re.findall(r"(?:from |import\()'(.*?)'", code):
            imported = (path.parent / target).resolve().relative_to(RUNTIME).parts[0]
            assert imported in {room, *MAY_IMPORT[room]}, (path, target)
        assert room not in NEVER_TOUCHES or not re.search(NEVER_TOUCHES[room], source), path
