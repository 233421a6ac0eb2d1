# Each target creates .venv and installs what it needs. ARGS goes to the command: make run ARGS=--lan
PYTHON ?= python3
BIN := .venv/bin
PINS := $(wildcard requirements.txt)
INSTALL := $(BIN)/python -m pip install $(addprefix --constraint ,$(PINS))

.PHONY: run test lint bench install

run: .venv/.answering
	$(BIN)/nongwen serve $(ARGS)

test: install
	$(BIN)/pytest $(ARGS)

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m kg_store.starter.lint

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

install: .venv/.everything

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Nongwen needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.answering: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/.everything: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) --editable '.[train,postgres,dev]'
	touch .venv/.answering $@
