# Each target sets up what it needs in .venv. docs/develop.md describes them.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --disable-pip-version-check

.PHONY: sim web serve test-web deb card test check test-boot test-arm test-boards soak bench bench-pi hardware screens translations voices release

sim: .venv/sim.ready
	$(BIN)/sim $(ARGS)

web: .venv/sim.ready web/node_modules/.ready
	$(BIN)/python -m tools.web build $(ARGS)

serve: web
	$(BIN)/python -m tools.web serve

deb:
	$(PYTHON) packaging/build_deb.py

card: .venv/sim.ready deb
	$(BIN)/kakerlak card $(if $(CARD),"$(CARD)") $(ARGS)

test: .venv/dev.ready
	$(BIN)/pytest -n auto $(ARGS)

check: .venv/dev.ready .venv/hardware.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy packaging
	$(BIN)/lint-imports

test-boot: .venv/dev.ready
	$(BIN)/pytest -m boot -n 2 --dist loadgroup tests/boot $(ARGS)

test-arm: .venv/dev.ready
	$(BIN)/pytest -m arm -n 2 --dist loadgroup tests/boot $(ARGS)

test-boards: .venv/hardware.ready
	$(BIN)/pytest -m boards tests/hardware $(ARGS)

test-web: .venv/dev.ready .venv/web.ready web/node_modules/.ready
	cd web && npm run --silent check
	$(BIN)/pytest -m web tests/web $(ARGS)

soak: .venv/dev.ready
	$(BIN)/pytest -m soak $(ARGS)

bench: .venv/dev.ready
	$(BIN)/python -m bench $(ARGS)

bench-pi: .venv/dev.ready
	$(BIN)/python -m bench.pi $(ARGS)

hardware: .venv/hardware.ready
	$(BIN)/python -m hardware.generate

screens: .venv/dev.ready
	rm -rf tests/screens
	UPDATE_SCREENS=1 $(BIN)/pytest -q tests/test_screens.py -k references
	$(BIN)/python -m tools.gallery
	$(BIN)/sim --script tools/animation.txt --gif docs/images/salad.gif > /dev/null

translations: .venv/dev.ready
	$(BIN)/python -m tools.translations

voices: .venv/voices.ready
	$(BIN)/python -m tools.voices $(ARGS)

release: .venv/sim.ready .venv/voice.ready web/node_modules/.ready
	$(BIN)/python -m tools.release $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "kakerlak needs Python 3.11 or later: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

web/node_modules/.ready: web/package-lock.json
	cd web && npm ci --silent --ignore-scripts
	@touch $@

.venv/sim.ready .venv/dev.ready .venv/web.ready .venv/voice.ready: .venv/%.ready: setup.cfg | $(BIN)/pip
	@echo "Installing into .venv; this happens once."
	$(PIP) --editable '.[$*]'
	@touch $@

.venv/voices.ready: setup.cfg | $(BIN)/pip
	$(PIP) --editable '.[voice]' faster-whisper torch transformers
	@touch $@

.venv/hardware.ready: hardware/requirements.txt .venv/dev.ready
	$(PIP) --requirement $<
	@touch $@
