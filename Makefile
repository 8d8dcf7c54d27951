PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
LOWEST := .venv-lowest
PARALLEL := -n auto --dist worksteal
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest $(PARALLEL)

.PHONY: run test test-long test-lowest lint wheel install lock

run: $(INSTALLED)
	$(BIN)/pbem run $(if $(PORT),--port $(PORT))

test: $(INSTALLED)
	$(PYTEST) -m "not long" $(ARGS)

# Browsers, whole games and a championship, killed workers; then the judge on PostgreSQL.
test-long: $(INSTALLED)
	$(PYTEST) -m long
	$(PYTEST) --postgresql tests/judge tests/store

# The tests again, with the oldest version of each library that pyproject.toml allows. Needs uv.
test-lowest:
	uv venv --quiet --clear --python 3.11 $(LOWEST)
	uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable '.[postgres]'
	uv pip freeze --quiet --python $(LOWEST) --exclude-editable >$(LOWEST)/lowest.txt
	uv pip install --quiet --python $(LOWEST) --constraint $(LOWEST)/lowest.txt --editable '.[dev]'
	PYTHONDONTWRITEBYTECODE= $(LOWEST)/bin/pytest $(PARALLEL) -m "not long" $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: $(INSTALLED)
	rm -rf dist
	$(BIN)/python -m build --wheel --no-isolation

install: $(INSTALLED)

$(INSTALLED): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-deps --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

# After a change to the dependencies. Needs uv.
lock:
	uv pip compile --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		--quiet pyproject.toml --output-file requirements.lock
