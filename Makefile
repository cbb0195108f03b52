PYTHON ?= python3
BIN := .venv/bin
SCRIPTS := 'static/src/**/*.{js,ts}' '*.mjs'

.PHONY: run quick test sweeps lint format scripts bench translations

run: .venv/run-ready
	@$(BIN)/scorebook serve $(ARGS)

quick: .venv/dev-ready
	$(BIN)/pytest -q -n auto -m 'not slow and not hypothesis' $(ARGS)

# The browser tests often wait, so three workers keep two cores busy.
test: .venv/dev-ready
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

sweeps:
	SWEEPS=whole $(MAKE) test

lint: .venv/dev-ready node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx prettier --check $(SCRIPTS)
	npx eslint static/src
	npx tsc
	node build.mjs --check

format: .venv/dev-ready node_modules
	$(BIN)/ruff format .
	npx prettier --log-level warn --write $(SCRIPTS)

scripts: node_modules
	node build.mjs

bench: .venv/dev-ready
	$(BIN)/python -m benchmarks $(ARGS)

translations: .venv/dev-ready
	$(BIN)/python -m tests.catalogues

node_modules: package-lock.json
	npm ci --silent
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Scorebook needs Python 3.11 or later. Name one: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e .
	@touch $@

.venv/dev-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	@touch $@ .venv/run-ready
