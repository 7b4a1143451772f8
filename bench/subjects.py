"""Prints a preset or a rules file as the JavaScript takes them, for the other benchmarks."""

import json
import sys

from yukon_module.generating.rules_file import load_rules
from yukon_module.solving.node_solver import encode_rules

if __name__ == "__main__":
    print(json.dumps(encode_rules(load_rules(sys.argv[1]))))
