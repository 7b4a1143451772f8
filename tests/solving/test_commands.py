import json
import signal
import subprocess
import sys
import time

import pytest

from support.known import FACE_UP_TRAP, read_table
from yukon_module.game.deal import deal
from yukon_module.game.engine import replay
from yukon_module.game.notation import parse_move
from yukon_module.game.rules import Rules
from yukon_module.solving.tally import wilson_interval

VERDICTS = {row["deal"]: row["verdict"] for row in read_table("verdicts.tsv")}


@pytest.mark.parametrize("engine", ["js", "python"])
def test_solve_prints_a_line_that_wins(yukon, engine):
    answer = json.loads(yukon("solve", 1, "--engine", engine, "--nodes", 9000, "--json").stdout)
    assert set(answer) == {"verdict", "moves", "nodes"}
    assert replay(Rules(), deal(Rules(), 1), map(parse_move, answer["moves"])).is_won


def test_solve_reads_a_position_from_anywhere(yukon, tmp_path):
    typed = FACE_UP_TRAP.replace(" | ", "\r\n").replace("|", "").replace("T", "10").lower()
    (tmp_path / "trap.txt").write_bytes(typed.encode("utf-8-sig"))
    assert yukon("solve", FACE_UP_TRAP).stdout.startswith("won")
    assert yukon("solve", tmp_path / "trap.txt").stdout.startswith("won")
    assert yukon("solve", "-", input=typed).stdout.startswith("won")
    assert yukon("solve", "-kh qh | ks").stdout.startswith("won")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["solve", "KS KS"], "KS more than once"),
        (["solve", "gone.txt"], "Cannot read gone.txt"),
        (["solve", "1", "--seconds", "0"], "above 0"),
        (["survey", "9-3"], "backwards"),
        (["survey", "0-3"], "not a deal"),
    ],
)
def test_bad_input_exits_2(yukon, arguments, named):
    result = yukon(*arguments)
    assert (result.returncode, named in result.stderr) == (2, True)


def test_the_greedy_player_gives_the_published_figures(yukon):
    text = yukon("survey", "1-3000", "--player", "greedy", "--jobs", 1).stdout
    figures = [line[44:] for line in text.splitlines()[1:]]
    assert figures == ["8.798", "7.215", "0", "44.27%", "0.902 / 1 / 0–2", "3.440", "18.659", "0"]


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def heed_ctrl_c():
    """Run as a background job, the tests pass on an ignored SIGINT to what they start."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_survey_keeps_its_rows_and_goes_on(yukon, tmp_path, how):
    csv = tmp_path / "rows.csv"
    options = ["--nodes", "3000", "--jobs", "2", "--csv", csv]
    command = [sys.executable, "-m", "yukon_module", "survey", "1-9000000", *options]
    survey = subprocess.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=heed_ctrl_c)
    try:
        while survey.poll() is None and not (csv.exists() and csv.read_text().count("\n") > 20):
            time.sleep(0.02)
        survey.send_signal(how)
        survey.wait()
    finally:
        survey.kill()
    kept = csv.read_text()
    count = kept.count("\n") + 30
    csv.write_text(kept + "99999,wo")

    summary = json.loads(yukon("survey", f"1-{count}", *options, "--json").stdout)
    header, *rows = (line.split(",") for line in csv.read_text().splitlines())
    assert csv.read_text().startswith(kept)
    assert header == ["deal", "verdict", "nodes", "ms", "rule_set"]
    assert [int(row[0]) for row in rows] == list(range(1, count + 1))
    assert all(row[1] in (VERDICTS[row[0]], "unknown") for row in rows)
    assert (summary["deals"], summary["won"]) == (count, [row[1] for row in rows].count("won"))
    assert "Going on" not in yukon("survey", "1", *options, "--rules", "alaska").stderr


def test_a_survey_never_overwrites_another_file(yukon, tmp_path):
    (tmp_path / "mine.csv").write_text("name,age\n")
    assert yukon("survey", "1-3", "--csv", tmp_path / "mine.csv").returncode == 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("mine.csv", "name,age\n")
    ]
