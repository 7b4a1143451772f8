"""Proofs that a position is lost, and the checker that accepts or refuses them.

The checker knows only the rules and the reference engine. It shares no code with any search.
"""
