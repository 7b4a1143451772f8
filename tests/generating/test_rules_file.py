import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.strategies import rule_sets
from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, parse_rules, preset_names
from yukon_module.generating.rules_template import format_rules

CLEAN = 'id = "my-game"\n[tableau]\nbuild = "alternate-colour"\ndirection = "up-or-down"\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.upper().encode(),
        CLEAN.replace("-colour", " Color").replace("up-or-down", "up_or_down").encode(),
    ],
)
def test_a_file_may_be_written_as_people_write(tmp_path, content):
    (tmp_path / "rules.toml").write_bytes(content)
    assert load_rules(tmp_path / "rules.toml") == Rules(id="my-game", direction="up-or-down")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('[tableau]\nbiuld = "any-suit"', "did you mean build"),
        ('[tableau]\nbuild = "same-suite"', "any-suit .did you mean same-suit"),
        ('build = "any-suit"', r"build under \[tableau\]"),
        ('[foundation]\ntake_back = "yes"', "foundation.take_back.*true or false"),
        ("[deal]\nface_up = [1, 5, 5, 5, 5, 5]", "same length"),
        ("[deal]\nface_up = [2, 5, 5, 5, 5, 5, 5]", "53 cards"),
        ("[deal]\nface_up = [0, 6, 5, 5, 5, 5, 5]", "column 1 no face-up card"),
        ('id = "../evil"', "id is"),
        ('id = "game"', "class name"),
        ('id = "index"', "index.js"),
        ("name = Yukon", "not valid TOML"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(text, named):
    with pytest.raises(YukonError, match=f"^mine.toml: .*{named}"):
        parse_rules(text, "mine.toml")


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("tableau.bulid", "build"),
        ("tableau.building", "build"),
        ("tableau.direciton", "direction"),
        ("tableau.dir", "direction"),
        ("tableau.wraparound", "wrap"),
        ("deal.facedown", "face_down"),
        ("deal.down", "face_down"),
        ("deal.num_decks", "decks"),
        ("foundation.take-bak", "take_back"),
        ("score.reveil", "reveal"),
        ("tableu.build", "tableau"),
        ("bulid", "build under [tableau]"),
        ("stock.take-bak", "take_back under [foundation]"),
        ("tableau.name", "name above the first section"),
        ("deal.cells", "the section [cells]"),
    ],
)
def test_a_misspelt_or_misplaced_key_gets_a_suggestion(key, meant):
    with pytest.raises(YukonError) as caught:
        parse_rules(f"{key} = 1", "mine.toml")
    assert str(caught.value).endswith(f"(did you mean {meant}?)")


@pytest.mark.parametrize(
    "key",
    [
        *("tableau.redeals", "tableau.supermoves", "tableau.columns", "tableau.top", "deal.jokers"),
        *("score.redeal", "score.time", "stock.recycle", "game", "base_rank", "timer"),
    ],
)
def test_a_key_that_does_not_exist_points_to_a_game_of_ones_own(key):
    with pytest.raises(YukonError, match=rf'"{key}" does not exist; [^?]* with yukon new\.$'):
        parse_rules(f"{key} = 1", "mine.toml")


@pytest.mark.parametrize("content", ["# padding\n" * 7000, "[score]\nreveal = -1"])
def test_a_bad_file_exits_2_and_writes_nothing(yukon, tmp_path, content):
    (tmp_path / "bad.toml").write_text(content)
    result = yukon("generate", "--rules", tmp_path / "bad.toml", "-o", tmp_path / "out")
    assert (result.returncode, result.stdout) == (2, "")
    assert "bad.toml" in result.stderr
    assert not (tmp_path / "out").exists()


@settings(max_examples=30)
@given(rule_sets(), st.text(min_size=1, max_size=20).filter(str.strip))
def test_printed_rules_read_back(rules, name):
    rules = Rules(**{**vars(rules), "name": f"A{name}"})
    assert parse_rules(format_rules(rules), "printed") == rules


def test_the_rules_command_lists_and_prints_the_presets(yukon):
    listed = [line.split()[0] for line in yukon("rules").stdout.splitlines()[1:]]
    assert listed == preset_names()
    assert len(listed) == 22
    assert parse_rules(yukon("rules", "odessa").stdout, "printed") == load_rules("odessa")
    assert "did you mean alaska" in yukon("rules", "alsaka").stderr


def test_printed_rules_are_utf_8_in_any_locale(yukon, tmp_path):
    (tmp_path / "mine.toml").write_text('name = "Zoë"', "utf-8")
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert "Zoë" in yukon("rules", tmp_path / "mine.toml", env=ascii_only, encoding="utf-8").stdout
