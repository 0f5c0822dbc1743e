PYTHON ?= python3
BIND ?= 127.0.0.1:8000
BIN := .venv/bin
ESLINT := .ci/eslint/node_modules/.bin/eslint
TEMPLATES = --tabwidth 2 --extra-block capture,endcapture $(shell find templates -name '*.html')

.PHONY: run dev test test-quick test-database lint format messages benchmark-tools

run: .venv/.run
	$(BIN)/python manage.py serve --bind $(BIND)

dev: .venv/.run
	$(BIN)/python manage.py migrate --verbosity 0
	MANCALA_DEBUG=1 $(BIN)/python manage.py runserver $(BIND)

test: .venv/.dev
	@$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest --numprocesses 3 --dist loadfile

test-quick: .venv/.dev
	$(BIN)/pytest --numprocesses 2 -m "not (browser or slow or postgres)"

# The tests that touch a database, on the one that DATABASE_URL names.
test-database: .venv/.dev
	$(BIN)/pytest --numprocesses 3 --dist loadfile -m "django_db or postgres"

lint: .venv/.dev $(ESLINT)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djhtml --check $(TEMPLATES)
	@if grep -rnE '^.{121}' templates; then echo "Break these lines at 120 characters."; exit 1; fi
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(ESLINT) --config .ci/eslint/eslint.config.js static

format: .venv/.dev
	$(BIN)/ruff format
	$(BIN)/djhtml $(TEMPLATES)

# Brings every catalogue up to date with the source, and compiles it. NEW=it begins another. It needs gettext.
messages: .venv/.run
	$(BIN)/python manage.py makemessages --no-obsolete --no-wrap --add-location file \
		$(addprefix --locale ,$(notdir $(wildcard locale/*)) $(NEW)) \
		$(addprefix --ignore ,benchmarks dist docs tests)
	$(BIN)/python manage.py compilemessages --ignore .venv --verbosity 0

benchmark-tools: .venv/.dev
	$(BIN)/pip install --quiet -r benchmarks/requirements.txt

$(ESLINT): .ci/eslint/package.json
	npm install --silent --no-package-lock --prefix .ci/eslint
	@touch $@

# Ctrl-C waits a moment for this step, which would print a traceback and leave half an environment.
.PRECIOUS: $(BIN)/pip
$(BIN)/pip:
	trap '' INT; $(PYTHON) -m venv .venv

.venv/.run: requirements.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute."
	$(BIN)/pip install --quiet -r requirements.txt
	@touch $@

.venv/.dev: requirements-dev.txt requirements.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute."
	$(BIN)/pip install --quiet -r requirements-dev.txt
	@touch $@ .venv/.run
