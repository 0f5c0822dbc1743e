PYTHON ?= python3
BIND ?= 127.0.0.1:8000
BIN := .venv/bin
ESLINT := .ci/eslint/node_modules/.bin/eslint

.PHONY: run dev test test-database lint messages benchmark-tools

run: .venv/.run
	$(BIN)/python manage.py serve --bind $(BIND)

dev: .venv/.run
	$(BIN)/python manage.py migrate --verbosity 0
	MANCALA_DEBUG=1 $(BIN)/python manage.py runserver $(BIND)

test: .venv/.dev
	@$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest --numprocesses 3 --dist loadfile

# The tests that touch a database, on the one that DATABASE_URL names.
test-database: .venv/.dev
	$(BIN)/pytest --numprocesses 3 --dist loadfile -m "django_db or postgres"

lint: .venv/.dev $(ESLINT)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(ESLINT) --config .ci/eslint/eslint.config.js static

# Brings every catalogue up to date with the source. NEW=it begins another. It needs gettext.
messages: .venv/.run
	$(BIN)/python manage.py makemessages --no-obsolete --no-wrap --add-location file \
		$(addprefix --locale ,$(notdir $(wildcard locale/*)) $(NEW)) \
		$(addprefix --ignore ,benchmarks dist docs tests)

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
