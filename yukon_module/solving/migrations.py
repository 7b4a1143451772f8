"""Bringing the survey files of earlier releases up to date."""

from collections.abc import Callable

from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.rule_set import RULE_SET, checksum_in, rule_set_of
from yukon_module.solving.table import Table


def add_rule_set_column(
    table: Table,
    parse: Callable[[list[str]], object],
    still_holds: Callable[[Rules], bool],
    tell: Callable[[str], None],
) -> None:
    """The first two releases had no such column, and kept the rules in FILE.rules.toml.

    Without that record nobody knows which rules made the rows, so their cells stay empty. So
    they do if the rows are of a player who has changed since, for which `still_holds` is false.
    """
    has_rows = sum(1 for _ in table.read(parse)) > 0
    record = table.path.with_name(f"{table.path.name}.rules.toml")
    try:
        rules = load_rules(record) if has_rows and record.is_file() else None
    except YukonError as error:
        raise YukonError(
            f"{error} That file says which rules made the rows of {table.path}; "
            "correct it, or delete it to do those deals again."
        ) from error
    recorded = rule_set_of(rules) if rules and still_holds(rules) else ""

    def rule_set(row: list[str]) -> str:
        """A row has its own if it was pasted in from a newer file, or the column was renamed."""
        return next((cell.strip() for cell in row if checksum_in(cell)), recorded)

    table.add_column(RULE_SET, parse, rule_set)
    tell(f"Added the column {RULE_SET} to {table.path}.")
