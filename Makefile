# Needs only Python 3.11 or later. uv is fetched into .tools if it is not installed.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
READY := .venv/.synced
RUNNABLE := .venv/.runnable
LOWEST := build/lowest
# Many containers set this, and every process of the tests would then compile every library.
unexport PYTHONDONTWRITEBYTECODE
WORKERS ?= 4
SEEDS = 1-20
SECONDS = 1800

.PHONY: run playground test lint lowest monkey chaos bench

run: $(RUNNABLE)
	@$(BIN)/cookieflip run --or-playground

playground: $(RUNNABLE)
	@$(BIN)/cookieflip playground

# More workers than cores pay off, as the tests of real processes mostly wait.
test: $(READY)
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Runs the tests with the oldest version of each dependency that pyproject.toml allows.
lowest: | $(UV)
	$(UV) venv --clear --python $(PYTHON) $(LOWEST)
	$(UV) pip install --python $(LOWEST) --resolution lowest-direct -r pyproject.toml -e .
	$(UV) pip install --python $(LOWEST) --group dev
	$(LOWEST)/bin/pytest -q -n $(WORKERS) --dist worksteal $(ARGS)

monkey: $(READY)
	$(BIN)/python -m tests.monkey --seeds $(SEEDS) --seconds $(SECONDS) $(ARGS)

chaos: $(READY)
	$(BIN)/python -m tests.chaos $(ARGS)

bench: $(READY)
	$(BIN)/python -m tests.bench $(ARGS)

$(READY): pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --python $(PYTHON)
	@touch $@

# With --inexact, the development tools stay if they are already installed.
$(RUNNABLE): pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --no-dev --inexact --python $(PYTHON)
	@touch $@

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
