PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
# Downloaded tools live in .venv, and are absent when the system has them.
export PATH := $(CURDIR)/.venv/node/bin:$(CURDIR)/.venv/gecko/bin:$(PATH)
# The tests start Python hundreds of times, and each start would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test test-quick test-browsers lint tools

serve: .venv/installed
	@$(BIN)/yukon serve $(ARGS)

test: lint
	$(PYTEST) $(ARGS)

test-quick: lint
	$(PYTEST) --quick $(ARGS)

test-browsers: tools
	$(BIN)/python scripts/set_up.py other-browsers geckodriver
	$(BIN)/pytest -m other_browsers $(ARGS)

lint: tools node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node_modules/.bin/biome ci --error-on-warnings .
	node_modules/.bin/tsc

tools: .venv/installed-dev
	@$(BIN)/python scripts/set_up.py node chromium oldest-node

$(BIN)/pip:
	@$(PYTHON) scripts/make_venv.py .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/installed: package-lock.json | tools
	npm ci --no-audit --no-fund
	@touch $@
