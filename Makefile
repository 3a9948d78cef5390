PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-all encoder lint wheel pins venv

run: venv
	@$(BIN)/offhand chat

# The encoder first, so that no test spends its time limit on the download and the export.
test: encoder
	$(BIN)/pytest -n 4 --dist worksteal -m "not slow"

test-all: encoder
	$(BIN)/pytest -n 4 --dist worksteal

# These are the languages that most tests have on, and so the fit that they need.
test test-all wheel: export OFFHAND_LANGUAGES = en,zh
# Tests start many processes, which must not each compile the sources, or keep idle threads spinning.
test test-all: export PYTHONDONTWRITEBYTECODE =
test test-all: export OPENBLAS_NUM_THREADS = 1

encoder: venv
	$(BIN)/python scripts/prepare_encoder.py

lint: venv
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: encoder
	$(BIN)/python scripts/check_wheel.py

# Not after `venv`, which would put the old pins back first.
pins:
	$(BIN)/python scripts/write_pins.py

# The script returns at once when .venv is whole and made from today's pins.
venv:
	@command -v $(PYTHON) >/dev/null || { echo "Offhand needs Python 3.11 to 3.14; '$(PYTHON)' was not found." >&2; exit 1; }
	@$(PYTHON) scripts/make_venv.py
