import errno
import json
import os
import threading
from dataclasses import replace
from decimal import Decimal

import pytest

from support.released import released
from yukon_module.errors import YukonError
from yukon_module.files import read_folder, write_files
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, parse_rules, preset_names
from yukon_module.generating.rules_template import format_rules
from yukon_module.solving.player_file import PlayerFile
from yukon_module.solving.players import FairPlayer, GreedyPlayer
from yukon_module.solving.rule_set import rule_set_of
from yukon_module.solving.survey_file import SolverFile
from yukon_module.solving.table import open_table
from yukon_module.solving.tally import Row

YUKON, RUSSIAN = Rules(), load_rules("russian")
# Users' files hold these, so they must never change.
Y, R, MINE = "yukon:e3b0c44298fc", "russian:ea2300d68487", "custom:d6b19b62964a"
HEADER = "deal,verdict,nodes,ms,rule_set\n"
PLAIN = f"{HEADER}1200,won,51,0.616,{Y}\n"
OLD = "deal,verdict,nodes,ms\n1200,won,51,0.616\n"
ROW = Row(1200, "won", 51, 0.616)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rows.csv"


def read_and_append(path):
    with SolverFile(path, YUKON, print) as file:
        rows = list(file.resume())
        file.append(Row(5, "lost", 7, 1.5))
        return rows


def resume(path, rules=YUKON):
    with SolverFile(path, rules, print) as file:
        return list(file.resume())


def record(path, rules=YUKON):
    path.with_suffix(".csv.rules.toml").write_text(format_rules(rules))


def test_a_rule_set_depends_on_play_alone():
    mine = parse_rules('base = "russian-cell"\ntableau.wrap = true', "mine")
    assert list(map(rule_set_of, (YUKON, RUSSIAN, mine))) == [Y, R, MINE]
    assert rule_set_of(replace(RUSSIAN, id="mine", name="Mine", reveal_points=1)) == R
    names = preset_names()
    assert [rule_set_of(load_rules(name)).split(":")[0] for name in names] == names


@pytest.mark.parametrize(
    ("saved", "added"),
    [
        (PLAIN.rstrip(), f"\n5,lost,7,1.500,{Y}\n"),
        (PLAIN.replace("\n", "\r"), f"5,lost,7,1.500,{Y}\r"),
        (PLAIN.replace(",", "\t").replace("\n", "\r\n"), f"5\tlost\t7\t1.500\t{Y}\r\n"),
        (
            f"sep=;\nDeal;Verdict;Nodes;ms;Rule Set\n1.200;Won;51;0,616;{Y.upper()}\n;;;\n",
            f"5;lost;7;1,500;{Y}\n",
        ),
        (f'{HEADER}"1,200","won","51","0.616","{Y}"\n', f'"5","lost","7","1.500","{Y}"\n'),
        (f'{HEADER}1200,"won",51,0.616,"{Y}"\n', f'5,"lost",7,1.500,"{Y}"\n'),
        (
            f'rule_set,ms,Note,deal,nodes,verdict\n{Y},0.616,"a,\nb",1200,51,won\n',
            f"{Y},1.500,,5,7,lost\n",
        ),
        (PLAIN + "Total,1,51,0.616", f"\n5,lost,7,1.500,{Y}\n"),
    ],
)
def test_rows_are_read_and_added_in_the_files_own_form(path, saved, added):
    path.write_bytes(saved.encode())
    assert read_and_append(path) == [ROW]
    assert path.read_bytes().decode() == saved + added


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252", "big5"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_the_encoding_is_kept_and_a_cut_row_is_replaced(path, encoding, mark):
    def encoded(header="", cell=""):
        text = f"{mark}deal,verdict,nodes,ms,Note{header}\n1200,won,51,0.616,été許{cell}\n"
        return text.encode(encoding, "ignore")

    path.write_bytes(encoded() + "99,wo".encode(encoding))
    record(path)
    assert read_and_append(path) == [ROW]
    added = f"5,lost,7,1.500,,{Y}\n".encode(encoding)
    assert path.read_bytes() == encoded(",rule_set", f",{Y}") + added


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        ("name,age\n", "not a CSV file with the columns deal, verdict"),
        (PLAIN + "7,maybe,1,1\n", "line 3: 'maybe' is not won"),
        (OLD + "7,maybe,1,1", "line 3: 'maybe' is not won"),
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
        with open_table(path, Row._fields, [], lambda _: is_waiting.set()) as table:
            seen.extend(table.read(tuple))

    thread = threading.Thread(target=second)
    with open_table(path, Row._fields, [], print) as table:
        thread.start()
        assert is_waiting.wait(30)
        table.append([5, "won", 7, Decimal("1.5")])
    thread.join()
    assert seen == [("5", "won", "7", "1.5")]


def test_a_survey_that_waited_adds_to_the_migrated_file(path):
    path.write_text(OLD)
    is_waiting = threading.Event()

    def second():
        with SolverFile(path, YUKON, lambda _: is_waiting.set()) as file:
            list(file.resume())
            file.append(ROW)

    thread = threading.Thread(target=second)
    with open_table(path, Row._fields, [], print) as table:
        thread.start()
        assert is_waiting.wait(30)
        table.add_column("rule_set", tuple, lambda _: R)
    thread.join()
    assert path.read_text() == f"{HEADER}1200,won,51,0.616,{R}\n1200,won,51,0.616,{Y}\n"


def test_scattered_rows_of_other_rules_are_never_counted(path, capsys):
    cells = [Y, R, Y, "", "yukon", Y[:-1], f"yukon{R[7:]}", f"custom{Y[5:]}"]
    path.write_text(HEADER + "".join(f"{n},won,1,1,{cell}\n" for n, cell in enumerate(cells, 1)))
    assert [row.deal for row in resume(path)] == [1, 3, 8]
    assert "2 rows" in capsys.readouterr().out
    assert [row.deal for row in resume(path, RUSSIAN)] == [2, 7]


@pytest.mark.parametrize(
    ("archive", "name", "player", "rule_set"),
    [
        ("released-v1", "rows.csv", None, Y),
        ("surveys-v2", "solver.csv", None, MINE),
        ("surveys-v2", "greedy.csv", GreedyPlayer(RUSSIAN), R),
        # The fair player has changed since, so its rows are kept but no longer counted.
        ("surveys-v2", "fair.csv", FairPlayer(YUKON, 50), ""),
    ],
)
def test_each_releases_files_go_on(tmp_path, archive, name, player, rule_set):
    write_files(tmp_path, released("survey", archive))
    path, before = tmp_path / name, read_folder(tmp_path)
    header, *lines = path.read_text().splitlines()
    rules = load_rules(f"{path}.rules.toml")
    file = PlayerFile(path, player, 1, print) if player else SolverFile(path, rules, print)
    with file:
        assert len(list(file.resume())) == (len(lines) if rule_set else 0)
    after = f"{header},rule_set\n" + "".join(f"{line},{rule_set}\n" for line in lines)
    assert read_folder(tmp_path) == before | {name: after.encode()}


@pytest.mark.parametrize(("recorded", "cell"), [(RUSSIAN, R), (None, "")])
def test_an_older_file_of_other_or_unknown_rules_is_solved_again(yukon, path, recorded, cell):
    path.write_text(OLD.replace("won", "lost"))
    if recorded:
        record(path, recorded)
    for _ in range(2):
        result = yukon("survey", 1200, "--csv", path, "--jobs", 1, "--nodes", 2000, "--json")
        assert (json.loads(result.stdout)["won"], "Not counting 1 row" in result.stderr) == (
            1,
            True,
        )
    _, old, new = path.read_text().splitlines()
    assert (old, new[:9], new.endswith(Y)) == (f"1200,lost,51,0.616,{cell}", "1200,won,", True)


@pytest.mark.parametrize(
    "form",
    [
        "Survey\r\n\r\ndeal;verdict;nodes;ms<;rule_set>\r\n1200;won;51;0,616<;Y>\r\n\r\nSum;1",
        '\ufeff"deal","verdict","nodes","ms"<,"rule_set">\n"1200","won","51","0.616"<,"Y">',
        'rules,deal,verdict,nodes,ms,Note<,rule_set>\n"a,\n""b""",1200,won,51,0.616<,,Y>\n',
        "deal,verdict,nodes,ms<,,,rule_set>\r1200,won,51,0.616,a note<,,Y>\rSum,,,,,9\r",
        f"deal,verdict,nodes,ms<,,rule_set>\n1200,won,51,0.616<,,Y>\n7,won,1,1,{R}<,{R}>\n",
        f"deal,verdict,nodes,ms,Game<,rule_set>\n1200,won,51,0.616,Y<,Y>\n7,won,1,1,{R}<,{R}>\n",
    ],
)
def test_the_migration_adds_only_what_is_in_angle_brackets(path, form):
    parts = form.replace("Y", Y).replace(">", "<").split("<")
    path.write_bytes("".join(parts[::2]).encode())
    record(path)
    assert resume(path) == resume(path) == [ROW]
    assert path.read_bytes().decode() == "".join(parts)


def test_the_migration_keeps_a_link_and_the_mode(path, tmp_path):
    target = tmp_path / "kept.csv"
    target.write_text(OLD)
    target.chmod(0o600)
    path.symlink_to(target)
    record(path)
    resume(path)
    assert (path.is_symlink(), target.read_text()) == (True, PLAIN)
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("cause", ["No space left", "says which rules made the rows"])
def test_a_migration_that_fails_changes_nothing(path, monkeypatch, cause):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left")

    path.write_text(OLD)
    path.with_suffix(".csv.rules.toml").write_text("" if "space" in cause else "nonsense")
    before = read_folder(path.parent)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(YukonError, match=cause):
        resume(path)
    assert read_folder(path.parent) == before


def test_the_fair_player_keeps_out_of_the_greedy_players_file(path):
    path.write_text(",".join(GreedyPlayer.columns) + ",rule_set\n")
    with (
        PlayerFile(path, FairPlayer(YUKON, 50), 1, print) as file,
        pytest.raises(YukonError, match="greedy player's columns"),
    ):
        file.resume()


def test_older_rows_that_the_fair_player_no_longer_gives_are_kept_and_played_again(path):
    path.write_text("deal,won,moves,cards_home,face_down\n1,0,999,0,21\n")
    path.with_name(f"{path.name}.rules.toml").write_text("")
    with PlayerFile(path, FairPlayer(YUKON, 50), 1, print) as file:
        assert list(file.resume()) == []
    assert "1,0,999,0,21," in path.read_text()
