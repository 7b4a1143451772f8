"""Holding a module to account: `yukon check`, `yukon fit` and their reports."""
