"""The solvers by name."""

from enum import StrEnum

from yukon_module.game.rules import Rules
from yukon_module.solving.node_solver import NodeSolver
from yukon_module.solving.python_solver import PythonSolver
from yukon_module.solving.solver import Solver


class Engine(StrEnum):
    JS = "js"
    PYTHON = "python"

    def solver(self, rules: Rules) -> Solver:
        return NodeSolver(rules) if self is Engine.JS else PythonSolver(rules)
