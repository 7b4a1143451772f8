"""A CSV file that grows a row at a time, in whatever form a spreadsheet last saved it."""

import codecs
import csv
import io
import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Literal, TextIO, TypeVar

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
    """Knows its columns by name and leaves any others alone. Read it before appending.

    Its columns are the `required` ones and then the `optional` ones, which read as empty if the
    file lacks them.
    """

    def __init__(
        self, path: Path, file: io.FileIO, required: Sequence[str], optional: Sequence[str]
    ) -> None:
        self.path, self._file = path, file
        self._required, self._columns = required, [*required, *optional]
        file.seek(0)
        start = file.read(4)
        self._encoding = _BYTE_ORDERS.get(start[:2], json.detect_encoding(start))
        self._encoding = self._encoding.removesuffix("-sig")
        self._names, self._delimiter, self._newline = self._columns, ",", "\n"
        self._quoting: Literal[0, 1, 2] = csv.QUOTE_MINIMAL
        self.decimal_mark = "."
        self._has_header = False
        self._last_line = "\n"
        self._is_cut_short = False
        with self._text() as text:
            self._lines_to_header = self._read_header(text)

    def has_column(self, name: str) -> bool:
        return name in self._names

    def read(self, parse: Callable[[list[str]], Parsed | None]) -> Iterator[Parsed]:
        """`parse` gets a row's cells in the order of the columns. It gives None to skip one."""
        with self._text() as text:
            above = self._read_header(text)
            rows = csv.reader(map(self._remember, text), self._dialect)
            row: list[str] = []
            try:
                for row in rows:
                    cells = self._cells_of(row)
                    if (parsed := parse(cells)) is not None:
                        self._follow_quoting_of(cells, self._last_line)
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
        """The values come in the order of the columns, all of which the file must have."""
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

    def add_column(
        self,
        name: str,
        parse: Callable[[list[str]], object],
        cell_for: Callable[[list[str]], str],
    ) -> None:
        """Puts it to the right of all else, and changes no other byte. Read the table first.

        Each row that `parse` takes gets a cell, which `cell_for` chooses from the row's others.
        The file is replaced in one step, so open the table again afterwards.
        """
        target = self.path.resolve()
        staged = target.with_name(f".{target.name}.new")
        # These two write back whatever they could not decode.
        errors = "surrogateescape" if self._encoding == "utf-8" else "surrogatepass"
        try:
            with staged.open("w", encoding=self._encoding, errors=errors, newline="") as copy:
                shutil.copymode(target, staged)
                with self._text(errors) as text:
                    records = self._records(islice(text, self._lines_to_header - 1, None))
                    width = max(len(row) for row, _ in records)
                with self._text(errors) as text:
                    copy.writelines(islice(text, self._lines_to_header - 1))
                    copy.writelines(self._widened(text, width, name, parse, cell_for))
                copy.flush()
                os.fsync(copy.fileno())
            if sys.platform == "win32":  # It replaces no file that is open.
                self._file.close()
            staged.replace(target)
        except (OSError, UnicodeError, csv.Error) as error:
            raise YukonError(
                f"Cannot add the column {name} to {self.path}: "
                f"{getattr(error, 'strerror', error)}. Nothing was changed; fix that."
            ) from error
        finally:
            with suppress(OSError):
                staged.unlink()

    def _widened(
        self,
        lines: Iterable[str],
        width: int,
        name: str,
        parse: Callable[[list[str]], object],
        cell_for: Callable[[list[str]], str],
    ) -> Iterator[str]:
        """The header and the rows below it, with a new cell after `width` others."""

        def with_cell(row: list[str], source: str, cell: str) -> str:
            self._follow_quoting_of(self._cells_of(row), source)
            body = source.rstrip("\r\n")
            gap = self._delimiter * (width - len(row) + 1)
            quote = "" if self._quoting == csv.QUOTE_MINIMAL else '"'
            return f"{body}{gap}{quote}{cell}{quote}{source[len(body) :]}"

        records = self._records(lines)
        yield with_cell(*next(records), name)
        for row, source in records:
            is_cut_short = self._is_cut_short and not source.endswith(("\n", "\r"))
            if is_cut_short or parse(self._cells_of(row)) is None:
                yield source
            else:
                yield with_cell(row, source, cell_for(row))

    def _records(self, lines: Iterable[str]) -> Iterator[tuple[list[str], str]]:
        """Each row with its text in the file, which a quoted cell may spread over several lines."""
        taken: list[str] = []

        def take(line: str) -> str:
            taken.append(line)
            return line.lstrip("\ufeff")

        for row in csv.reader(map(take, lines), self._dialect):
            yield row, "".join(taken)
            taken.clear()

    @property
    def _dialect(self) -> type[csv.Dialect]:
        class Dialect(csv.excel):
            delimiter, skipinitialspace, strict = self._delimiter, True, True

        return Dialect

    def _text(self, errors: str = "replace") -> TextIO:
        """From the start. Our own cells are ASCII, so the user's may be in any code page."""
        self._file.seek(0)
        descriptor = self._file.fileno()
        return open(descriptor, encoding=self._encoding, errors=errors, newline="", closefd=False)

    def _cells_of(self, row: list[str]) -> list[str]:
        places = (self._names.index(it) if it in self._names else len(row) for it in self._columns)
        return [row[place].strip() if place < len(row) else "" for place in places]

    def _read_header(self, text: TextIO) -> int:
        """Returns the number of lines read, which may include a title."""
        is_blank = True
        for number in range(1, LINES_ABOVE_HEADER + 1):
            line = text.readline(_LONGEST_HEADER)
            is_blank = is_blank and not line.strip("\ufeff\r\n")
            for delimiter, headings in split_header(line):
                names = [re.sub(r"[ -]", "_", heading) for heading in headings]
                if set(self._required) <= set(names):
                    self._has_header, self._delimiter, self._names = True, delimiter, names
                    self._newline = line[len(line.rstrip("\r\n")) :] or "\n"
                    self._remember(line)
                    return number
        if not is_blank or text.read(1):
            raise YukonError(
                f"{self.path} is not a CSV file with the columns {', '.join(self._required)}; "
                "name another with --csv."
            )
        return LINES_ABOVE_HEADER

    def _remember(self, line: str) -> str:
        self._last_line = line
        return line

    def _follow_quoting_of(self, cells: list[str], source: str) -> None:
        quoted = [cell for cell in cells if cell and f'"{cell}"' in source]
        if quoted == list(filter(None, cells)):
            self._quoting = csv.QUOTE_ALL
        elif any(cell[0].isalpha() for cell in quoted):
            self._quoting = csv.QUOTE_NONNUMERIC
        else:
            self._quoting = csv.QUOTE_MINIMAL

    def _is_unfinished(self, row: list[str]) -> bool:
        """Whether this is the start of a row of ours, as a power cut may leave at the end."""
        names = {name for name, cell in zip(self._names, row, strict=False) if cell}
        is_plain = re.fullmatch(r'[\w.,;\t|"]+', self._last_line, re.ASCII)
        return bool(is_plain) and len(row) <= len(self._names) and names < set(self._required)


@contextmanager
def open_table(
    path: Path, required: Sequence[str], optional: Sequence[str], tell: Callable[[str], None]
) -> Iterator[Table]:
    """Only one process has a table open at a time. The others wait."""
    path.parent.mkdir(parents=True, exist_ok=True)
    while True:
        with path.open("a+b", buffering=0) as file:
            lock(file, lambda: tell(f"Waiting for another run to finish with {path}."))
            # The run that we waited for may have put a new file in this one's place.
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):
                yield Table(path, file, required, optional)
                return
