PYTHON ?= python3
BIN := .venv/bin
TUNNEL_FLAG := $(if $(filter-out 0 no false,$(TUNNEL)),--tunnel)

.PHONY: run host setup test lint lint-js bench lock

run: .venv/requirements.installed
	@exec $(BIN)/partyline up $(TUNNEL_FLAG)

host: .venv/requirements.installed
	@exec $(BIN)/partyline host $(TUNNEL_FLAG)

setup: .venv/requirements.installed
	@exec $(BIN)/partyline setup

# Three workers keep two cores busy, since tests with real processes spend time waiting.
test: .venv/requirements-dev.installed
	PYTHONDONTWRITEBYTECODE= OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n 3 --dist worksteal

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/deptry partyline workers bridge engine
	$(BIN)/lint-imports

lint-js: node_modules/.package-lock.json
	npm run -s lint

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

bench: .venv/requirements-dev.installed
	$(BIN)/python -m benchmarks

lock: .venv/requirements-dev.installed
	$(BIN)/uv pip compile -q --universal --no-header --python-version 3.11 \
		pyproject.toml --extra dev -o requirements-dev.lock
	$(BIN)/uv pip compile -q --universal --no-header --no-annotate --python-version 3.11 \
		pyproject.toml -c requirements-dev.lock -o requirements.lock

.venv/%.installed: %.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Partyline needs Python 3.11 or newer: try make PYTHON=python3.12")'
	@$(PYTHON) -c 'import platform as p, sys; mac, _, chip = p.mac_ver(); sys.exit(chip == "arm64" and int(mac.split(".")[0]) < 14 and "On Apple silicon, the video library av needs macOS 14 or newer: see docs/deployment.md")'
	@echo "Setting up .venv (about a minute, once)..."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install -q --disable-pip-version-check -r $<
	@$(BIN)/pip install -q --disable-pip-version-check --no-deps -e .
	@touch $@
