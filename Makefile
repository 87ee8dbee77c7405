# Needs Python 3.11 or later. Each target installs what else it needs into .venv.
PYTHON ?= python3
PORT ?= emu:stm32f103ze
VENV ?= .venv
BIN := $(VENV)/bin
C_FILES = $(shell git ls-files '*.c' '*.h' ':!usermod/generated')

.PHONY: demo test lint format install-check fuzz baseline clean

demo: $(VENV)/extras-build-emu
	$(BIN)/microsecp selftest --port $(PORT)
	$(BIN)/microsecp bench --port $(PORT)

test: $(VENV)/extras-test
	$(BIN)/pytest -n auto --maxprocesses 8 --dist loadfile --no-loadscope-reorder $(PYTEST_FLAGS)

lint: $(VENV)/extras-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	MYPYPATH=firmware:firmware/stubs $(BIN)/mypy --cache-dir .mypy_cache/device firmware --exclude 'stubs/|manifest'
	$(BIN)/mypy --cache-dir .mypy_cache/stubs firmware/stubs
	MYPYPATH=firmware/stubs $(BIN)/mypy --cache-dir .mypy_cache/examples examples
	$(BIN)/clang-format --dry-run --Werror $(C_FILES)
	$(BIN)/python .ci/tidy.py
	$(BIN)/python -m kernelgen --check

format: $(VENV)/extras-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(C_FILES)

fuzz: $(VENV)/extras-test
	PYTHONPATH=tests $(BIN)/python -m support.fuzzer

baseline: $(VENV)/extras-test
	PYTHONPATH=tests $(BIN)/python -m support.baseline

install-check:
	PYTHON=$(PYTHON) .ci/install-check

clean:
	rm -rf $(VENV) .pio .mypy_cache .pytest_cache .ruff_cache

comma := ,
$(VENV)/extras-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --editable '.[$(subst -,$(comma),$*)]'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: set PYTHON")'
	$(PYTHON) -m venv $(VENV)
