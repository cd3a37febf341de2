PYTHON ?= python3
VENV ?= .venv
RELEASE ?= trixie
BOARD ?= pi5
FROM ?= 458a5b6
# In memory: QEMU stands still while its recordings and pictures wait for a busy disk.
SCRATCH ?= /dev/shm/table-companion-$(RELEASE)-$(BOARD)
BIN := $(VENV)/bin
SCENARIOS = $(BIN)/pytest -o 'python_files=check_*.py' --verbose --durations=0 -rP \
	--basetemp=$(SCRATCH) --release=$(RELEASE) --board=$(BOARD)

.PHONY: run test lint demo words bench soak virtual-pi virtual-pi-long upgrade-check install uninstall

run: $(VENV)/.table
	$(BIN)/companion run $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n auto $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

demo: $(VENV)/.table
	$(BIN)/companion demo --shots shots $(ARGS)

words: $(VENV)/.table
	$(BIN)/python assets/translations/update.py $(NEW)

bench: $(VENV)/.table
	$(BIN)/python -m tests.bench.speed $(ARGS)

soak: $(VENV)/.table
	$(BIN)/python -m tests.soak.soak $(ARGS)

virtual-pi: $(VENV)/.virtual-pi
	$(SCENARIOS) tests/virtual_pi --ignore tests/virtual_pi/long $(ARGS)

virtual-pi-long: $(VENV)/.virtual-pi
	$(SCENARIOS) tests/virtual_pi/long $(ARGS)

upgrade-check: $(VENV)/.dev
	UPGRADE_FROM=$(FROM) PYTHON=$(BIN)/python .ci/service $(RELEASE)

# The system's own Python, whatever is first on the PATH: the service uses Debian's packages.
install uninstall:
	@/usr/bin/python3 -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Table Companion needs Raspberry Pi OS Bookworm or later.")'
	@/usr/bin/python3 -B -m companion.system.installer $@ $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Table Companion needs Python 3.11 or later. Name one: make PYTHON=python3.13 run")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.table: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.table

$(VENV)/.virtual-pi: $(VENV)/.dev
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[virtual-pi]'
	@touch $@
