"""A CSV file that grows a row at a time, in whatever form a spreadsheet last saved it."""

import codecs
import csv
import io
import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Literal, TypeVar

from yukon_module.errors import YukonError
from yukon_module.tools.locking import lock

LINES_ABOVE_HEADER = 20
_LONGEST_HEADER = 64 * 1024
# Appending needs the byte order, which Python's name for an encoding with a mark leaves open.
_BYTE_ORDERS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
Parsed = TypeVar("Parsed")


def split_header(line: str) -> Iterator[tuple[str, list[str]]]:
    """Each possible delimiter, with the columns' names that it gives."""
    for delimiter in ",;\t|":
        text = line[:_LONGEST_HEADER].lstrip("\ufeff")
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
        yield delimiter, [cell.strip().lower() for cell in cells]


class Table:
    """Knows its `columns` by name and leaves any others alone. Read it before appending."""

    def __init__(self, path: Path, file: io.FileIO, columns: Sequence[str]) -> None:
        self.path, self._file, self._columns = path, file, columns
        file.seek(0)
        start = file.read(4)
        self._encoding = _BYTE_ORDERS.get(start[:2], json.detect_encoding(start))
        self._encoding = self._encoding.removesuffix("-sig")
        self._names, self._delimiter, self._newline = list(columns), ",", "\n"
        self._quoting: Literal[0, 1, 2] = csv.QUOTE_MINIMAL
        self.decimal_mark = "."
        self._has_header = False
        self._last_line = "\n"
        self._is_cut_short = False

    def read(self, parse: Callable[[list[str]], Parsed | None]) -> Iterator[Parsed]:
        """`parse` gets a row's cells in the order of `columns`. It gives None to pass one over."""
        self._file.seek(0)
        # Our own cells are ASCII, so the user's may be in any code page.
        with open(
            self._file.fileno(),
            encoding=self._encoding,
            errors="replace",
            newline="",
            closefd=False,
        ) as text:
            above = self._read_header(text)
            places = [self._names.index(column) for column in self._columns]
            rows = csv.reader(
                (self._remember(line) for line in text),
                delimiter=self._delimiter,
                skipinitialspace=True,
                strict=True,
            )
            row: list[str] = []
            try:
                for row in rows:
                    cells = [row[place].strip() if place < len(row) else "" for place in places]
                    if (parsed := parse(cells)) is not None:
                        self._follow_quoting_of(cells)
                        yield parsed
            except csv.Error as error:
                place = f"{self.path}, line {above + rows.line_num},"
                raise YukonError(f"{place} is not CSV ({error}); check the quotes.") from error
            except YukonError as error:
                self._is_cut_short = self._is_unfinished(row)
                if not self._is_cut_short:
                    place = f"{self.path}, line {above + rows.line_num}"
                    raise YukonError(f"{place}: {error}") from error

    def parse_decimal(self, cell: str) -> float:
        """The last point or comma is the decimal mark, which new rows will have too."""
        number = re.sub(r"[.,](?=.*[.,])|[\s'’]", "", cell)
        if not re.fullmatch(r"\d{1,15}([.,]\d*)?([eE][+-]?\d\d?)?", number):
            raise YukonError(f"{cell[:40]!r} is not a number; correct it, or remove the line.")
        if mark := re.search(r"[.,]", number):
            self.decimal_mark = mark[0]
        return float(number.replace(",", "."))

    def append(self, values: Sequence[str | int | Decimal]) -> None:
        """The values come in the order of `columns`."""
        row: list[object] = [""] * len(self._names)
        for column, value in zip(self._columns, values, strict=True):
            has_comma = isinstance(value, Decimal) and self.decimal_mark == ","
            row[self._names.index(column)] = str(value).replace(".", ",") if has_comma else value
        text = io.StringIO()
        writer = csv.writer(
            text, delimiter=self._delimiter, lineterminator=self._newline, quoting=self._quoting
        )
        size = self._file.seek(0, os.SEEK_END)
        if self._is_cut_short:
            size = self._file.truncate(size - len(self._last_line.encode(self._encoding)))
        elif not self._last_line.endswith(("\n", "\r")):
            text.write(self._newline)
        writer.writerows([row] if self._has_header else [self._names, row])
        data = text.getvalue().encode(self._encoding)
        if self._file.write(data) != len(data):
            self._file.truncate(size)
            raise YukonError(f"There is no room to add to {self.path}; make some, and run again.")
        self._has_header, self._is_cut_short, self._last_line = True, False, "\n"

    def _read_header(self, text: io.TextIOBase) -> int:
        """Returns the number of lines read, which may include a title."""
        is_blank = True
        for number in range(1, LINES_ABOVE_HEADER + 1):
            line = text.readline(_LONGEST_HEADER)
            is_blank = is_blank and not line.strip("\ufeff\r\n")
            for delimiter, names in split_header(line):
                if set(self._columns) <= set(names):
                    self._has_header, self._delimiter, self._names = True, delimiter, names
                    self._newline = line[len(line.rstrip("\r\n")) :] or "\n"
                    self._remember(line)
                    return number
        if not is_blank or text.read(1):
            raise YukonError(
                f"{self.path} is not a CSV file with the columns {', '.join(self._columns)}; "
                "name another with --csv."
            )
        return LINES_ABOVE_HEADER

    def _remember(self, line: str) -> str:
        self._last_line = line
        return line

    def _follow_quoting_of(self, cells: list[str]) -> None:
        quoted = [cell for cell in cells if f'"{cell}"' in self._last_line]
        if quoted == cells:
            self._quoting = csv.QUOTE_ALL
        elif any(map(str.isalpha, quoted)):
            self._quoting = csv.QUOTE_NONNUMERIC
        else:
            self._quoting = csv.QUOTE_MINIMAL

    def _is_unfinished(self, row: list[str]) -> bool:
        """Whether this is the start of a row of ours, as a power cut may leave at the end."""
        names = {name for name, cell in zip(self._names, row, strict=False) if cell}
        is_plain = re.fullmatch(r'[\w.,;\t|"]+', self._last_line, re.ASCII)
        return bool(is_plain) and len(row) <= len(self._names) and names < set(self._columns)


@contextmanager
def open_table(path: Path, columns: Sequence[str], tell: Callable[[str], None]) -> Iterator[Table]:
    """Only one process has a table open at a time. The others wait."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b", buffering=0) as file:
        lock(file, lambda: tell(f"Waiting for another run to finish with {path}."))
        yield Table(path, file, columns)
