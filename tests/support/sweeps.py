import pytest


def sweep(values, quick):
    """Parameters of which `make test` runs the quick ones, and `make test-full` all."""
    return [pytest.param(v, marks=[] if v in quick else pytest.mark.full) for v in values]
