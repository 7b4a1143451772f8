"""Prints a preset or a rules file as the JavaScript takes them, for the other benchmarks."""

import json
import sys

from yukon_module.generating.features import rule_parts, search_for
from yukon_module.generating.rules_file import load_rules
from yukon_module.generating.runtime import rule_values

if __name__ == "__main__":
    rules = load_rules(sys.argv[1])
    parts = {"rules": rule_values(rules), "parts": rule_parts(rules), "search": search_for(rules)}
    print(json.dumps(parts))
