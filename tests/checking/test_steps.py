"""The notation serves games with stocks, cells and several decks, and scripts shrink."""

import pytest

from yukon_module.checking.driver import Driver
from yukon_module.checking.report import Finding
from yukon_module.checking.scripts import Script, ScriptedFinding, parse_script, shrink
from yukon_module.checking.subject import open_subject
from yukon_module.host.checkout import open_host


@pytest.mark.parametrize(
    ("game", "in_ids", "in_notation"),
    [
        ("klondike", "empty:stock H7_0>t0 H1_0>f3 empty:waste", "tap:stock 7H>1 AH>F4 tap:waste"),
        ("freecell", "S10_0>c0 S10_0>t7 tap:C13_0", "TS>cell1 TS>8 tap:KC"),
        ("spider", "S7_0>t9 S7_1>t0 tap:S7_1", "7S>10 7S#2>1 tap:7S#2"),
        ("pyramid", "empty:p0-0 collect reload", "tap:slot1 collect reload"),
    ],
)
def test_ids_are_respelt_and_random_play_is_written_in_the_notation(game, in_ids, in_notation):
    host = open_host()  # The ids above are the stand-in's.
    module = host.root / "js" / "games" / f"{game}.js"
    with open_subject(module, None, host) as subject, Driver(subject) as driver:
        driver.load()
        assert str(driver.respell(parse_script(f"1 {in_ids}"))) == f"1 {in_notation}"
        script = Script(1, driver.play(Script(1), [], "atRandom", seed=1).steps)
        assert (len(script.steps), driver.respell(script)) == (100, script)


def test_a_script_shrinks_to_the_steps_that_give_the_same_message():
    def play(script):
        shows = {"7", "31"} <= set(script.steps)
        return [ScriptedFinding("undo", Finding("wanted" if shows else "another"), script)]

    [long] = play(Script(1, tuple(map(str, range(50)))))
    assert shrink(long, play).script.steps == ("7", "31")
