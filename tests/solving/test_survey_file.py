import threading
from dataclasses import replace
from decimal import Decimal

import pytest

from support.released import released
from yukon_module.errors import YukonError
from yukon_module.files import read_folder, write_files
from yukon_module.game.deal import deal
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.generating.rules_template import format_rules
from yukon_module.solving import spot_check
from yukon_module.solving.deal_set import DealSet
from yukon_module.solving.engines import Engine
from yukon_module.solving.solver import Limits
from yukon_module.solving.spot_check import sample_of
from yukon_module.solving.survey_file import SurveyFile
from yukon_module.solving.table import open_table
from yukon_module.solving.tally import Row

YUKON, LIMITS = Rules(), Limits(nodes=2000)
HEADER = "deal,verdict,nodes,ms\n"
PLAIN = HEADER + "1200,won,51,0.616\n"
ROW = Row(1200, "won", 51, 0.616)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rows.csv"


def read_and_append(path):
    with open_table(path, Row._fields, print) as table:
        file = SurveyFile(table, YUKON, Engine.JS, LIMITS)
        rows = list(file.rows())
        file.append(Row(5, "lost", 7, 1.5))
        return rows


def resume(path, rules=YUKON):
    with open_table(path, Row._fields, print) as table:
        file = SurveyFile(table, rules, Engine.JS, LIMITS)
        return list(file.resume(DealSet([range(1, 9999)]), 1, print))


def write_rows(path, rows, recorded=None):
    path.write_text(HEADER + "".join(",".join(map(str, row)) + "\n" for row in rows))
    if recorded:
        path.with_suffix(".csv.rules.toml").write_text(format_rules(recorded))


def solved(deals, engine=Engine.JS, limits=LIMITS):
    with engine.solver(YUKON) as solver:
        solutions = {number: solver.solve(deal(YUKON, number), limits) for number in deals}
    return [Row(number, it.verdict, it.nodes, 1.0) for number, it in solutions.items()]


@pytest.fixture(scope="module")
def rows():
    return solved([2, 3, 4])


@pytest.mark.parametrize(
    ("saved", "added"),
    [
        (PLAIN.rstrip(), "\n5,lost,7,1.500\n"),
        (PLAIN.replace("\n", "\r"), "5,lost,7,1.500\r"),
        (PLAIN.replace(",", "\t").replace("\n", "\r\n"), "5\tlost\t7\t1.500\r\n"),
        ("sep=;\nDeal;Verdict;Nodes;ms\n1.200;Won;51;0,616\n;;;\n", "5;lost;7;1,500\n"),
        ('"deal","verdict","nodes","ms"\n"1,200","won","51","0.616"\n', '"5","lost","7","1.500"\n'),
        ('"deal","verdict","nodes","ms"\n1200,"won",51,0.616\n', '5,"lost",7,1.500\n'),
        ('ms,Note,deal,nodes,verdict\n0.616,"a,\nb",1200,51,won\n', "1.500,,5,7,lost\n"),
        (PLAIN + "Total,1,51,0.616", "\n5,lost,7,1.500\n"),
    ],
)
def test_rows_are_read_and_added_in_the_files_own_form(path, saved, added):
    path.write_bytes(saved.encode())
    assert read_and_append(path) == [ROW]
    assert path.read_bytes().decode() == saved + added


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252", "big5"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_the_encoding_is_kept_and_a_cut_row_is_replaced(path, encoding, mark):
    saved = f"{mark}deal,verdict,nodes,ms,Note\n1200,won,51,0.616,été許\n".encode(
        encoding, "ignore"
    )
    path.write_bytes(saved + "99,wo".encode(encoding))
    assert read_and_append(path) == [ROW]
    assert path.read_bytes() == saved + "5,lost,7,1.500,\n".encode(encoding)


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        ("name,age\n", "not a CSV file with the columns deal, verdict"),
        (PLAIN + "7,maybe,1,1\n", "line 3: 'maybe' is not won"),
        (PLAIN + "7 is a good one", "line 3"),
        (PLAIN + '7,won,1,1,"open\n8,won,1,1\n', "check the quotes"),
        ("deal;verdict;nodes;ms\n5,000;won;51,000;0,616\n", "write 5 or 5000"),
    ],
)
def test_a_doubtful_file_is_refused_and_left_alone(path, saved, named):
    path.write_text(saved)
    with pytest.raises(YukonError, match=named):
        resume(path)
    assert [(file, file.read_text()) for file in path.parent.iterdir()] == [(path, saved)]


def test_a_second_survey_waits_and_sees_the_firsts_rows(path):
    is_waiting, seen = threading.Event(), []

    def second():
        with open_table(path, Row._fields, lambda _: is_waiting.set()) as table:
            seen.extend(table.read(tuple))

    thread = threading.Thread(target=second)
    with open_table(path, Row._fields, print) as table:
        thread.start()
        assert is_waiting.wait(30)
        table.append([5, "won", 7, Decimal("1.5")])
    thread.join()
    assert seen == [("5", "won", "7", "1.5")]


def test_the_first_releases_file_resumes(tmp_path):
    write_files(tmp_path, released("survey"))
    path = next(tmp_path.glob("*.csv"))
    kept = [line.split(",")[:2] for line in path.read_text().splitlines()[1:]]
    rows = resume(path, load_rules(f"{path}.rules.toml"))
    assert [[str(row.deal), row.verdict] for row in rows] == kept != []


def test_rows_of_any_engine_and_budget_resume_without_a_record(path, rows):
    others = solved([1], limits=Limits(nodes=5)) + solved([1200], Engine.PYTHON)
    assert [row.verdict for row in others] == ["unknown", "won"]
    write_rows(path, rows + others)
    assert resume(path) == rows + others
    assert load_rules(f"{path}.rules.toml") == YUKON


@pytest.mark.parametrize("has_stale_record", [False, True])
def test_a_presets_rows_are_named_even_if_the_verdicts_agree(path, rows, has_stale_record):
    relaxed = load_rules("relaxed-yukon")
    write_rows(path, rows, relaxed if has_stale_record else None)
    before = read_folder(path.parent)
    with pytest.raises(YukonError, match="Yukon's, not Relaxed Yukon's; give --rules yukon"):
        resume(path, relaxed)
    assert read_folder(path.parent) == before


@pytest.mark.parametrize("record", [None, YUKON])
def test_rows_of_an_unknown_game_are_refused(path, monkeypatch, record):
    monkeypatch.setattr(spot_check, "preset_names", list)
    write_rows(path, [Row(3, "lost", 76, 1.0)], record)
    with pytest.raises(YukonError, match="3 is won, not lost"):
        resume(path)


def test_rows_that_the_solver_does_not_give_again_are_not_counted(path, rows):
    write_rows(path, [Row(3, "unknown", 9999, 1.0)], recorded=replace(YUKON, name="Mine"))
    assert {row[:3] for row in resume(path)} == {rows[1][:3]}


def test_the_sample_is_small_and_covers_the_file():
    sample = sample_of(Row(number, "won", 100, 1.0) for number in range(5000))
    assert [row.deal for row in sample] == list(range(0, 5000, 256))
