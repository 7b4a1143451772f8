"""Holding a module of the Yukon family against the reference engine."""
