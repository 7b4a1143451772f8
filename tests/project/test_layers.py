import re

from support.known import ROOT

LAYERS = ["game", "generating", "solving", "host", "checking", "cli"]


def test_python_imports_run_one_way():
    for index, layer in enumerate(LAYERS):
        for path in (ROOT / "yukon_module" / layer).rglob("*.py"):
            imported = set(re.findall(r"from yukon_module\.(\w+)", path.read_text("utf-8")))
            assert not imported & set(LAYERS[index + 1 :]), path


def test_the_solver_knows_nothing_of_the_host_or_the_clock():
    paths = list((ROOT / "generator/games/variant/solver").rglob("*.js"))
    assert paths
    for path in paths:
        forbidden = r"(engine|cards|rng|render)\.js|\b(Date|performance|document|Math\.random)\b"
        assert not re.search(forbidden, path.read_text("utf-8")), path
