from hypothesis import given, settings

from support.cases import holds
from support.strategies import rule_sets
from yukon_module.checking.rules.cases import cases_for


@settings(max_examples=200)
@given(rule_sets())
def test_each_rule_case_is_true_under_all_the_rules_that_it_is_for(rules):
    assert [case.rule for case in cases_for(rules) if not holds(rules, case)] == []
