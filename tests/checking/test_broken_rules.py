"""`check` holds a module to each rule that Yukon lacks."""

import tomllib

import pytest

import yukon_module as api
from support.known import ROOT
from yukon_module.generating.module import module_files
from yukon_module.generating.rules_file import parse_rules

BROKEN = tomllib.loads((ROOT / "conformance/broken/rules.toml").read_text("utf-8"))["broken"]


@pytest.mark.parametrize("broken", BROKEN, ids=lambda broken: broken["finding"])
def test_a_broken_module_is_caught_for_its_own_fault(tmp_path, broken):
    [source] = module_files(parse_rules(broken["rules"], ""), plain=True).values()
    assert source.count(broken["old"].encode()) == 1
    (tmp_path / "game.js").write_bytes(
        source.replace(broken["old"].encode(), broken["new"].encode())
    )
    [check] = api.check(tmp_path / "game.js", only=broken["check"]).checks
    assert broken["finding"] in [finding.message for finding in check.findings]
