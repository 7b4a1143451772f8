"""Yukon for solitaire-collection. The `yukon` command is the public interface."""

__version__ = "1.0.0"
