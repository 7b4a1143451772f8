"""The public functions, which the top of the package exports and docs/python.md describes."""
