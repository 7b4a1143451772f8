"""What a module may list in `meta.exceptions`, to say that it means what a check would report."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from yukon_module.checking.catalogue import contract_page
from yukon_module.checking.report import Check, Finding


@cache
def known_exceptions() -> list[str]:
    """The first column of the contract's table of them."""
    return re.findall(r"(?m)^\| `([a-z-]+)` \|", contract_page())


def unknown_exceptions(declared: Iterable[str]) -> Iterator[Finding]:
    for name in declared:
        if name not in known_exceptions():
            [guess] = difflib.get_close_matches(name, known_exceptions(), n=1, cutoff=0)
            yield Finding(
                "meta.exceptions lists an unknown name", "", f"perhaps {guess}", name[:80]
            )


def without_excepted(checks: Iterable[Check], declared: Sequence[str]) -> list[Check]:
    def stands(finding: Finding) -> bool:
        return not finding.exception or finding.exception not in declared

    return [replace(check, findings=list(filter(stands, check.findings))) for check in checks]
