"""Proofs of a loss: the solver makes them, and the checker takes no false one."""

import ast
import json
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from support.known import ROOT
from support.strategies import late_position, rule_sets
from yukon_module.game.deal import deal
from yukon_module.game.engine import legal_moves, play
from yukon_module.game.notation import format_position, parse_move, parse_position
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules, preset_names
from yukon_module.proofs.certificate import Nogood, Reached, RefusalError
from yukon_module.proofs.dead_ends import is_dead_end
from yukon_module.proofs.exhaustion import check_positions
from yukon_module.proofs.verify import verify
from yukon_module.solving.prover import Prover
from yukon_module.solving.solver import Limits

BY_NOGOODS, BY_EXHAUSTION = ("yukon", 642), ("russian-cell", 1)


@cache
def proof_of(preset, number):
    with Prover(rules := load_rules(preset)) as prover:
        return prover.prove(deal(rules, number), number)


def assert_refused(certificate, **changes):
    with pytest.raises(RefusalError):
        verify(certificate.model_copy(update=changes))


def test_the_checker_shares_no_code_with_a_search():
    sources = (path.read_text("utf-8") for path in (ROOT / "yukon_module/proofs").glob("*.py"))
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    searching = ("solving", "tools", "game.search", "game.pruning", "game.dead_end")
    assert not [it for it in imported if it.removeprefix("yukon_module.").startswith(searching)]


@pytest.mark.parametrize("preset", preset_names())
def test_a_presets_lost_deals_have_proofs(preset):
    with Prover(rules := load_rules(preset)) as prover:
        starts = (deal(rules, number) for number in range(1, 13))
        lost = [it for it in starts if prover.solve(it, Limits(nodes=20)).verdict == "lost"]
        assert all(prover.prove(position, most_steps=20_000) for position in lost[:3])


def test_any_rules_losses_have_proofs_and_their_wins_have_none(solver_for):
    outcomes = Counter()

    @settings(max_examples=25, phases=[Phase.generate])
    @given(rule_sets(), st.integers())
    def prove(rules, seed):
        random = Random(seed)
        prover = solver_for(rules)
        for position in (late_position(rules, random) for _ in range(8)):
            verdict = prover.solve(position, Limits(nodes=20)).verdict
            outcomes[verdict, bool(prover.prove(position, most_steps=300))] += 1

    prove()
    assert not outcomes["won", True]
    assert outcomes["lost", True] > max(20, 2 * outcomes["lost", False])


def test_any_rules_position_on_the_way_to_a_win_has_no_dead_end(solver_for):
    seen = Counter()

    @settings(max_examples=40, phases=[Phase.generate])
    @given(rule_sets(), st.integers())
    def follow(rules, seed):
        random = Random(seed)
        prover = solver_for(rules)
        for position in (late_position(rules, random) for _ in range(5)):
            for move in prover.solve(position, Limits(nodes=300)).moves[:4]:
                is_dead = is_dead_end(rules, position, is_rationed=True)
                assert not (is_dead or is_dead_end(rules, position)), format_position(position)
                position = play(rules, position, move)
                seen["positions"] += 1

    follow()
    assert seen["positions"] > 100


@pytest.mark.parametrize(
    ("changes", "text", "move"),
    [
        ({}, "TD QD | KD JD | KC | KS QS", "QS>F"),
        ({"take_back": True}, "KS QS | KH | 9C TC JC QC KC", "QS>F"),
        ({"stock": "columns"}, "KS QS stock: KH", "QS>F"),
        ({"stock": "waste", "draw": 3, "passes": 2}, "KS waste: QS", "QS>F"),
        ({"stock": "waste", "build": "any-suit"}, "KH | KS QS waste: QH", "QH>1"),
        ({"stock": "waste", "build": "same-suit", "move": "card"}, "KH waste: QH", "QH>1"),
        ({"stock": "waste", "build": "same-suit", "cells": 1}, "KH waste: QH", "QH>1"),
        ({"build": "same-suit"}, "KH | KS QH", "QH>1"),
    ],
)
def test_a_move_that_is_not_safe_is_refused(changes, text, move):
    position = parse_position(rules := Rules(**changes), text)
    assert parse_move(move) in legal_moves(rules, position)
    with pytest.raises(RefusalError, match="is not safe"):
        check_positions(rules, position, [Reached(safe=move)])


@pytest.mark.parametrize("number", [3248, 6615, 9983])
def test_the_losses_that_no_other_solver_finds_have_proofs(number):
    assert proof_of("yukon", number).nogoods


@pytest.mark.parametrize("number", [29, 100, 310, 186])
def test_two_decks_losses_have_proofs_by_nogoods(number):
    proof = proof_of("double-russian", number)
    assert proof.nogoods
    assert_refused(proof, nogoods=proof.nogoods[:-1])
    assert_refused(proof, nogoods=proof_of(*BY_NOGOODS).nogoods)


def test_a_shortage_of_columns_is_a_dead_end_only_if_they_are_rationed():
    proof = proof_of("wasp", 304)
    assert proof.positions == [Reached(dead="rationed")]
    assert_refused(proof, positions=[Reached(dead="relaxed")])


def test_an_exhaustion_is_refused_with_any_part_missing():
    proof, random = proof_of(*BY_EXHAUSTION), Random(1)
    steps = proof.positions
    assert 50 < len(steps) < 3000
    assert_refused(proof, positions=[])
    assert_refused(proof, positions=steps[:-1])
    for index in random.sample([at for at, it in enumerate(steps[1:], 1) if not it.dead], 5):
        for false in ({"dead": "relaxed"}, {"safe": "deal"}, {"after": steps[index - 1].after}):
            changed = steps[index].model_copy(update=false)
            assert_refused(proof, positions=[*steps[:index], changed, *steps[index + 1 :]])


def test_nogoods_are_refused_with_any_part_missing():
    proof, random = proof_of(*BY_NOGOODS), Random(1)
    steps = proof.nogoods
    assert_refused(proof, nogoods=steps[:-1])
    assert_refused(proof, nogoods=[Nogood(cards="h" * 52, places="-" * 27, because=[])])
    assert_refused(proof, rules='base = "relaxed-yukon"')
    for index in random.sample([at for at, it in enumerate(steps) if it.because], 10):
        for false in ({"because": []}, {"because": [index]}, {"places": "-" * 27}):
            changed = steps[index].model_copy(update=false)
            assert_refused(proof, nogoods=[*steps[:index], changed, *steps[index + 1 :]])


@pytest.mark.parametrize("subject", [BY_NOGOODS, BY_EXHAUSTION, ("yukon", 105)])
def test_a_proof_is_refused_for_a_position_that_can_be_won(subject):
    proof, rules, random, tried = proof_of(*subject), load_rules(subject[0]), Random(1), 0
    assert_refused(proof, deal=subject[1] + 1)
    words = proof.position.split()
    with Prover(rules) as prover:
        while tried < 15:
            a, b = random.sample([it.lstrip("-") for it in words if it != "|"], 2)
            text = proof.position.replace(a, "?").replace(b, a).replace("?", b)
            if prover.solve(parse_position(rules, text), Limits(nodes=500)).verdict == "won":
                assert_refused(proof, deal=None, position=text)
                tried += 1


def test_solve_writes_a_proof_and_verify_names_what_it_proves(yukon, tmp_path):
    path = tmp_path / "proof.json"
    solved = yukon("solve", 105, "--words", "--proof", path)
    assert "4♥ lies on A♥, 5♠ and 5♣. So 4♥ can never be played." in solved.stdout
    assert yukon("verify", path).stdout == "accepted: deal 105 is lost in Yukon (1 step)\n"

    proof = json.loads(path.read_text("utf-8"))
    path.write_text(json.dumps(proof | {"rules": 'name = "Alaska"'}, indent=2), "utf-16")
    assert "lost in Yukon" in yukon("verify", path).stdout
    path.write_text(json.dumps(proof | {"rules": 'base = "roslin"'}))
    refused = yukon("verify", path, "--json")
    assert (refused.returncode, json.loads(refused.stdout)["accepted"]) == (1, False)
    path.write_text(json.dumps(proof)[:-9])
    broken = yukon("verify", path)
    assert (broken.returncode, "not a whole proof" in broken.stderr) == (2, True)


def test_no_proof_is_written_of_a_win(yukon, tmp_path):
    result = yukon("solve", 1, "--proof", tmp_path / "proof.json")
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "the verdict is won" in result.stderr


@pytest.mark.parametrize(
    ("preset", "number", "reason"),
    [
        ("three-blind-mice", 8, "J♥ lies on 8♥, which 7♥ needs. 2♣ lies on Q♥, which J♥ needs."),
        ("canberra", 11, "The reason is too long for words"),
    ],
)
def test_a_reason_says_which_card_needs_which(yukon, preset, number, reason):
    assert reason in yukon("solve", number, "--rules", preset, "--words").stdout
