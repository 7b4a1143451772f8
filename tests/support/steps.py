"""Counts the steps that a function takes: its lines of Python, and its regular expressions' steps.

The `re` module counts nothing, so each pattern that is used is also run by a plain backtracking
matcher here.
"""

import re
import sys
from contextlib import ExitStack
from re import _constants as op
from re import _parser
from unittest.mock import patch

_CATEGORIES = {
    op.CATEGORY_DIGIT: str.isdecimal,
    op.CATEGORY_SPACE: str.isspace,
    op.CATEGORY_WORD: lambda it: it.isalnum() or it == "_",
}
_CATEGORIES |= {
    getattr(op, f"{name}".replace("CATEGORY", "CATEGORY_NOT")): lambda it, test=test: not test(it)
    for name, test in _CATEGORIES.items()
}
_is_word = _CATEGORIES[op.CATEGORY_WORD]


class _Matcher:
    def __init__(self, pattern, text):
        self.nodes = _parser.parse(pattern.pattern, pattern.flags)
        self.flags, self.text, self.steps, self.groups = pattern.flags, text, 0, {}

    def run(self, method):
        start = 0
        while start <= len(self.text):
            ends = self._ends(self.nodes, start)
            end = next((it for it in ends if method != "fullmatch" or it == len(self.text)), None)
            if method in ("match", "fullmatch") or (method == "search" and end is not None):
                break
            start = max(start + 1, end or 0)
        return self.steps

    def _ends(self, nodes, at, index=0):
        if index == len(nodes):
            yield at
            return
        for end in self._ends_of(*nodes[index], at):
            yield from self._ends(nodes, end, index + 1)

    def _ends_of(self, kind, value, at):
        self.steps += 1
        if kind is op.BRANCH:
            for nodes in value[1]:
                yield from self._ends(nodes, at)
        elif kind is op.SUBPATTERN:
            for end in self._ends(value[3], at):
                self.groups[value[0]] = self.text[at:end]
                yield end
        elif kind in (op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT):
            for end in self._repeated(*value, at, is_lazy=kind is op.MIN_REPEAT):
                yield end
                if kind is op.POSSESSIVE_REPEAT:
                    return
        elif kind in (op.ASSERT, op.ASSERT_NOT):
            start = at - value[1].getwidth()[0] * (value[0] < 0)
            holds = start >= 0 and next(self._ends(value[1], start), None) is not None
            yield from [at] * (holds == (kind is op.ASSERT))
        elif kind is op.AT:
            yield from [at] * self._is_at(value, at)
        elif kind is op.GROUPREF:
            yield from [at + len(self.groups[value])] * self.text.startswith(self.groups[value], at)
        elif at < len(self.text):
            letter = self.text[at]
            cases = (
                {letter, letter.lower()[0], letter.upper()[0]} if self.flags & re.I else [letter]
            )
            yield from [at + 1] * any(self._takes(kind, value, it) for it in cases)

    def _repeated(self, least, most, nodes, at, is_lazy):
        """With a stack of its own, as a repeat may be longer than Python's."""
        stack = [(at, self._ends(nodes, at))]
        yield from [at] * (is_lazy and least == 0)
        while stack:
            self.steps += 1
            start, ends = stack[-1]
            end = next(ends, None) if len(stack) <= most else None
            if end is None:
                stack.pop()
                yield from [start] * (not is_lazy and len(stack) >= least)
            elif end > start:
                yield from [end] * (is_lazy and len(stack) >= least)
                stack.append((end, self._ends(nodes, end)))

    def _is_at(self, place, at):
        before, after = self.text[max(0, at - 1) : at], self.text[at : at + 1]
        lines = ("", "\n") if self.flags & re.M else ("",)
        return {
            op.AT_BEGINNING: before in lines,
            op.AT_BEGINNING_STRING: not before,
            op.AT_END: after in lines or self.text[at : at + 2] == "\n",
            op.AT_END_STRING: not after,
            op.AT_BOUNDARY: _is_word(before) != _is_word(after),
        }[place]

    def _takes(self, kind, value, letter):
        if kind is op.IN:
            is_listed = any(self._takes(*it, letter) for it in value if it[0] is not op.NEGATE)
            return is_listed != (value[0][0] is op.NEGATE)
        return {
            op.LITERAL: lambda: ord(letter) == value,
            op.NOT_LITERAL: lambda: ord(letter) != value,
            op.RANGE: lambda: value[0] <= ord(letter) <= value[1],
            op.CATEGORY: lambda: _CATEGORIES[value](letter),
            op.ANY: lambda: letter != "\n" or bool(self.flags & re.S),
        }[kind]()


class _Watched:
    def __init__(self, pattern, uses):
        self._pattern, self._uses = pattern, uses

    def __getattr__(self, method):
        def watched(*arguments, **options):
            self._uses.append((self._pattern, method, arguments[method == "sub"]))
            return getattr(self._pattern, method)(*arguments, **options)

        return watched


def steps_of(function):
    uses, lines, compiled = [], 0, re._compile

    def count_line(*_):
        nonlocal lines
        lines += 1
        return count_line

    with ExitStack() as stack:
        stack.enter_context(patch("re._compile", lambda *it: _Watched(compiled(*it), uses)))
        for name, module in list(sys.modules.items()):
            for key, value in vars(module).items() if name.startswith("yukon_module") else ():
                if isinstance(value, re.Pattern):
                    stack.enter_context(patch.object(module, key, _Watched(value, uses)))
        stack.callback(sys.settrace, sys.gettrace())
        sys.settrace(count_line)
        function()
    return lines + sum(_Matcher(pattern, text).run(method) for pattern, method, text in uses)
