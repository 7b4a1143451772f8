"""Whatever they are given, the parsers take linear time and raise nothing but YukonError."""

import re
from contextlib import suppress
from random import Random

import pytest

from support.steps import steps_of
from yukon_module.cli.subjects import read_subject
from yukon_module.errors import YukonError
from yukon_module.generating.rules_file import load_rules, parse_rules
from yukon_module.proofs.certificate import parse_certificate
from yukon_module.solving.board_text import read_board
from yukon_module.solving.deal_list import MAX_BYTES, read_deals
from yukon_module.solving.links import read_game

ANYWHERE = [" ", "\n", "\t", "1", "0", "x", "-", ",", ".", '"', "#", "/", "\u00a0", "²", "\0", "٣"]
CARDS = ["AS", "10h ", "KS ", "<", ">", "|", ":", "#2", "♥"]
BOARDS = ["Talon:", "stock:", "pass:", "Foundations:", "H-", "1 2 3 4", "```", "\x1b[", ", deal "]
JSON = ["{", "}", "[", "]", '{"deal":', '{"tableau piles":', '["KS"],', "1e999", "null"]
TOML = ["[", "]", "{", "=", "a.", "'", "0x", "f", "score.start = ", "name = ", "deal.face_up = ["]
TWO_DECKS = load_rules("double-yukon")


def read_deal_file(text, folder):
    (folder / "deals.csv").write_text(text, "utf-8")
    read_deals(str(folder / "deals.csv"))


PARSERS = {
    "board": (lambda text, _: read_subject(text + " ", None, read_board), CARDS + BOARDS + JSON),
    "two decks": (lambda text, _: read_board(text, TWO_DECKS), CARDS),
    "game": (lambda text, _: read_game(text, None), [*CARDS, "?deal=", "&moves=", "won in ", "→"]),
    "deals": (lambda text, _: read_deals(text), [";", "–", "000", "'", "12"]),
    "deal file": (read_deal_file, [";", "–", "000", "deal", "deal,nodes\n", "#N/A", "\r"]),
    "rules": (lambda text, _: parse_rules(text, "mine"), [*TOML, "true", "base = "]),
    "proof": (lambda text, _: parse_certificate(text), JSON),
}


def texts_of(words, random):
    """Each is a start, a part to repeat, and an end."""
    pieces = [*ANYWHERE, *words]
    some = lambda most: "".join(random.choices(pieces, k=random.randint(0, most)))  # noqa: E731
    yield from ((some(2), piece, "x") for piece in pieces)
    while True:
        yield some(3), random.choice(pieces) + some(2), some(2)


def refusing(parse, text, folder):
    with suppress(YukonError):
        parse(text, folder)


def grows_faster_than_its_input(run):
    run(1)  # What is done once, such as compiling a pattern, does not count.
    small, large = (steps_of(lambda times=times: run(times)) for times in (60, 240))
    return large > 5 * small + 20_000


def test_the_count_of_steps_shows_a_pattern_that_backtracks():
    assert grows_faster_than_its_input(lambda times: re.split(r"\s*\|", " " * times + "x"))
    assert not grows_faster_than_its_input(lambda times: re.split(r"\|\s*", " " * times + "x"))


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_takes_linear_time(name, tmp_path):
    parse, words = PARSERS[name]
    for _, (start, part, end) in zip(range(60), texts_of(words, Random(1)), strict=False):

        def run(times, start=start, part=part, end=end):
            refusing(parse, start + part * times + end, tmp_path)

        assert not grows_faster_than_its_input(run), (start, part, end)


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_raises_nothing_else(name, tmp_path):
    (parse, words), random = PARSERS[name], Random(2)
    for count, (start, part, end) in zip(range(1500), texts_of(words, random), strict=False):
        refusing(parse, start + part * (5000 if count % 20 == 0 else count % 4) + end, tmp_path)


@pytest.mark.parametrize("number", ["0x" + "f" * 3600, "0o" + "7" * 6000, "[0b" + "1" * 65 + "]"])
def test_a_number_too_large_for_toml_is_refused_by_its_key(number):
    with pytest.raises(YukonError, match=r"score\.start is too large"):
        parse_rules(f"score.start = {number}", "mine")


def test_a_list_of_deals_has_a_limit(tmp_path):
    (path := tmp_path / "deals.txt").write_bytes(b"1\n" * (MAX_BYTES // 2 + 1))
    with pytest.raises(YukonError, match="over 16 MB"):
        read_deals(str(path))
