PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Without cached bytecode, each process that a test starts would compile the whole product again.
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest -n 4 --dist worksteal

.PHONY: run test quick lint lock programs

run: .venv/installed
	@exec $(BIN)/takhteh

test: .venv/installed-dev programs
	$(PYTEST)

# The rules, the pictures, the texts and a game in a chat.
quick: .venv/installed-dev
	$(PYTEST) -n 2 $(addprefix tests/,engine typed rendering tournaments/test_draws.py texts/test_catalogue.py chat/test_turns.py)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

# Needs uv. Add UPGRADE=--upgrade for newer versions.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(UPGRADE) \
		pyproject.toml -o requirements.lock
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(UPGRADE) \
		pyproject.toml --extra dev -c requirements.lock -o requirements-dev.lock

programs:
	@sh tests/install_programs.sh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Takhteh needs Python 3.11 or newer. Name one: make PYTHON=python3.12 ..."; exit 1; }
	$(PYTHON) -m venv .venv

# bgsage is installed by itself, because it has no wheel for some systems that its marker admits.
.venv/installed: requirements.lock pyproject.toml | $(BIN)/pip
	@echo "Installing Takhteh into .venv ..."
	@grep -v '^bgsage=' requirements.lock > .venv/required.txt
	@$(PIP) -r .venv/required.txt
	@$(PIP) --only-binary :all: -c requirements.lock "$$(grep '^bgsage=' requirements.lock)" || \
		echo "bgsage could not be installed here: a simple robot stands in, and the coach is off."
	@$(PIP) --no-deps -e .
	@touch $@

.venv/installed-dev: requirements-dev.lock .venv/installed
	@grep -v '^bgsage=' requirements-dev.lock > .venv/required.txt
	@$(PIP) -r .venv/required.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
