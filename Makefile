PYTHON ?= python3
SITE := .venv-site/bin
DEV := .venv/bin

CORE_SOURCES := $(wildcard packbuilder/core/*.[ch])
ACTIONLINT ?= $(or $(shell command -v actionlint),.venv-actionlint/bin/actionlint)
CONDA = $(shell command -v micromamba || command -v mamba || command -v conda)

.PHONY: site core test test-slow test-install lint lint-js lint-workflow bench clean

site: .venv-site/installed
	$(SITE)/packbuilder build
	@echo "To look at it, run: $(SITE)/packbuilder serve"

core: .venv/installed
	$(DEV)/python -m scripts.build_core

test: core lint lint-js
	$(DEV)/python -m scripts.browser
	$(DEV)/pytest -n auto --dist worksteal

test-slow: core
	$(DEV)/pytest -n auto --dist worksteal -m slow
	PACKBUILDER_PURE=1 $(DEV)/pytest -n auto --dist worksteal tests/logic

test-install: .venv/installed
	$(DEV)/pytest -m install tests/test_install.py

lint: .venv/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

ifneq ($(shell command -v npm),)
lint-js: node_modules/.installed
	npm run --silent check
else
lint-js:
	@echo "Node is missing, so the JavaScript lint and type check were left out."
endif

lint-workflow: $(ACTIONLINT)
	$(ACTIONLINT) packbuilder/site/starter/publish.yml

bench: core
	$(DEV)/pip install --quiet --editable '.[bench]'
	$(DEV)/python -m compileall -q packbuilder
	$(DEV)/python -m benchmarks $(ONLY)

clean:
	rm -rf .venv .venv-site .venv-actionlint node_modules packbuilder/core/*.so

.venv-site/installed: pyproject.toml $(CORE_SOURCES)
	$(PYTHON) -m venv .venv-site
	$(SITE)/pip install --quiet --editable .
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(DEV)/pip install --quiet --editable '.[test]'
	touch $@

# conda-forge's build, or else the makers' source.
.venv-actionlint/bin/actionlint:
	@if [ -n "$(CONDA)" ]; then \
	  "$(CONDA)" create --yes --quiet --prefix "$(CURDIR)/.venv-actionlint" --override-channels -c conda-forge 'actionlint>=1.7'; \
	elif command -v go >/dev/null; then \
	  GOBIN="$(CURDIR)/.venv-actionlint/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12; \
	else \
	  echo "Install actionlint, or one of micromamba, conda and Go, with which make installs it." >&2; exit 1; \
	fi

node_modules/.installed: package.json package-lock.json
	npm ci --no-audit --no-fund
	touch $@
