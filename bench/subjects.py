"""Prints a preset or a rules file as the JavaScript takes them, for the other benchmarks."""

import json
import sys

from yukon_module.generating.rules_file import load_rules
from yukon_module.generating.training import training_for
from yukon_module.solving.node_solver import encode_rules

if __name__ == "__main__":
    rules = load_rules(sys.argv[1])
    print(json.dumps(encode_rules(rules) | {"training": training_for(rules)}))
