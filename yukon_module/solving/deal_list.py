"""Reading lists of deals, as people type them and as spreadsheets save them."""

import csv
import os
import re
from collections.abc import Iterator
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.files import read_user_text
from yukon_module.game.deal import parse_deal_number, without_thousands_marks
from yukon_module.solving.deal_set import DealSet
from yukon_module.solving.table import LINES_ABOVE_HEADER, split_header

MAX_BYTES = 16 * 2**20
_COLUMN_NAMES = ("deal", "deals", "deal number", "deal no", "deal no.", "deal #", "seed")
# These only ever stand between thousands, whereas a comma or a space may also part two deals.
_FIXED_SPACE = re.compile(r"(?<=\d)[\u00a0\u2009\u202f](?=\d{3}\b)")
_SURE_SEPARATOR = re.compile(r"[;\t\n]|,\s")


def read_deals(*arguments: str) -> DealSet:
    """Numbers and ranges such as "1-3000,4005", or the name of a file of them."""
    name = " ".join(arguments)
    # Unlike Path.is_file, this takes text that is too long to be a file's name.
    if re.fullmatch(r"[\d\s,;.'’_#–-]*", name) and not os.path.isfile(name):  # noqa: PTH113
        # Separate arguments are separate deals, unless one is plainly the rest of a number.
        deals = DealSet(_runs_in(re.sub(r"\t(?=0\d\d\b)", " ", "\t".join(arguments))))
    else:
        deals = DealSet(_runs_in_file(Path(name)))
    if not deals:
        raise YukonError(f"{name!r} holds no deal; give numbers or ranges, such as 1-3000.")
    return deals


def _runs_in_file(path: Path) -> Iterator[range]:
    lines = read_user_text(path, MAX_BYTES).split("\n")
    start, delimiter, names = _find_header(path, lines)
    rows = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        if len(names) > 1:
            column = next(index for index, name in enumerate(names) if name in _COLUMN_NAMES)
            for cells in rows:
                if any(cells[len(names) :]):
                    raise YukonError("there are more cells than headings; quote any with a comma.")
                yield from _runs_in_cell(_uncommented("".join(cells[column : column + 1])))
        else:
            for number, line in enumerate(lines[start:], 1):  # noqa: B007
                for index, part in enumerate(re.split(r'"([^"]*)"', _uncommented(line))):
                    yield from _runs_in_cell(part) if index % 2 else _runs_in(part)
    except (YukonError, csv.Error) as error:
        raise YukonError(f"{path}, line {start + (number or rows.line_num)}: {error}") from error


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """The number of lines down to the header, its delimiter and its names."""
    for number, line in enumerate(lines[:LINES_ABOVE_HEADER], 1):
        if not re.search(r"[^\W\d_]", _uncommented(line)) and re.search(r"\d", _uncommented(line)):
            break
        for delimiter, names in split_header(line):
            if not line.startswith("# ") and any(name in _COLUMN_NAMES for name in names):
                return number, delimiter, names
    if re.fullmatch(r"[^\d,;\t]+[,;\t]+[^\W\d]\D*", _uncommented(lines[0])):
        raise YukonError(f"{path}, line 1: these headings need a column called deal; rename one.")
    # A single column may have any heading that cannot be a mistyped number.
    return int(bool(re.fullmatch(r"[^\d,;\t]+", lines[0]))), ",", []


def _uncommented(line: str) -> str:
    """Neither #12 nor a spreadsheet's error, such as #REF!, starts a comment."""
    return re.sub(r"#(?!\d|N/A|[A-Z/0]+[!?]).*", "", line)


def _runs_in_cell(cell: str) -> list[range]:
    """A cell of its own leaves no doubt that 12,345 is one number."""
    return [_run(one)] if (one := _as_one(_tidied(cell))) else _runs_in(cell)


def _runs_in(text: str) -> list[range]:
    return [run for phrase in _SURE_SEPARATOR.split(_tidied(text)) for run in _read(phrase, " ,")]


def _tidied(text: str) -> str:
    text = re.sub(r"(?<=\d)\s*[-–]\s*(?=\d)", "-", _FIXED_SPACE.sub("_", text))
    return re.sub(r"[^\S\t\n]", " ", text).strip()


def _read(text: str, separators: str) -> list[range]:
    """Each of the separators, widest first, may part deals or the thousands of one."""
    if not separators:
        return [_run(text)]
    parts = [part for part in text.split(separators[0]) if part]
    one = _as_one(text.strip(separators)) if len(parts) > 1 else None
    try:
        if padded := re.search(rf"\b[1-9]\d{{0,2}}{separators[0]}0\d\d\b", text):
            raise YukonError(f"{padded[0]} is ambiguous in a list; write no thousands separators.")
        many = [run for part in parts for run in _read(part, separators[1:])]
    except YukonError:
        if one:
            return [_run(one)]
        raise
    if one:
        raise YukonError(
            f"{text.strip()} is ambiguous; write {one} if those are thousands, "
            f"or {', '.join(parts)} for a list."
        )
    return many


def _as_one(text: str) -> str | None:
    """The one number or range that the text can be, in plain digits."""
    if re.search(r"\.000\b", text):  # It may be a decimal, which is for parse_deal_number to say.
        return None
    one = "-".join(map(without_thousands_marks, text.removeprefix("#").split("-")))
    match = re.fullmatch(r"(\d{1,10})(?:-(\d{1,10}))?", one)
    return one if match and int(match[1]) <= int(match[2] or match[1]) else None


def _run(word: str) -> range:
    bounds = word.split("-") if re.fullmatch(r"[^-]+-[^-]+", word) else [word, word]
    first, last = map(parse_deal_number, bounds)
    if last < first:
        raise YukonError(f"The range {word} runs backwards; write {last}-{first}.")
    return range(first, last + 1)
