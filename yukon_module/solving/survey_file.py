"""A survey's CSV file, which a later run with the same rules goes on with."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import cast

from yukon_module.errors import YukonError
from yukon_module.files import write_files
from yukon_module.game.rules import Rules
from yukon_module.game.verdict import Verdict
from yukon_module.generating.rules_file import load_rules
from yukon_module.generating.rules_template import format_rules
from yukon_module.solving.tally import Row

HEADER = b"deal,verdict,nodes,ms"
_ROW = re.compile(rb"(\d+),(won|lost|unknown),(\d+),(\d+(?:\.\d+)?)")


@contextmanager
def survey_file(
    path: Path, rules: Rules, recall: Callable[[Row], None]
) -> Iterator[Callable[[Row], None]]:
    """Passes the rows already there to `recall`, and yields a function that adds one."""
    whole_bytes = _read_rows(path, recall) if path.exists() else 0
    rules_path = path.with_name(f"{path.name}.rules.toml")
    if whole_bytes and rules_path.is_file():
        if replace(load_rules(rules_path), id=rules.id, name=rules.name) != rules:
            raise YukonError(f"{path} was made under the rules in {rules_path}; use another file.")
    else:
        write_files(path.parent, {rules_path.name: format_rules(rules).encode()})
    with path.open("ab", buffering=0) as file:
        file.truncate(whole_bytes)
        if not whole_bytes:
            file.write(HEADER + b"\n")

        def append(row: Row) -> None:
            file.write(f"{row.deal},{row.verdict},{row.nodes},{row.ms:.3f}\n".encode())

        yield append


def _read_rows(path: Path, recall: Callable[[Row], None]) -> int:
    """Returns the size of the whole lines. A kill may have cut the last one short."""
    size = 0
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            text = line.removeprefix(b"\xef\xbb\xbf").strip()
            if number == 1 and text != HEADER:
                raise YukonError(f"{path} is not a survey's CSV file; name another with --csv.")
            if not line.endswith(b"\n"):
                break
            if row := _ROW.fullmatch(text):
                verdict = cast(Verdict, row[2].decode())
                recall(Row(int(row[1]), verdict, int(row[3]), float(row[4])))
            elif text and number > 1:
                raise YukonError(f"{path}, line {number}, is not a survey's row; remove the line.")
            size += len(line)
    return size
