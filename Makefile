# Every target installs what it needs into .venv. Only make and Python are required.
# The first of these that can install Reverie is used. make run PYTHON=/path/to/python names one.
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test faults adapters models lint format openapi constraints

# make run ARGS="--port 9000"
run: .venv/.installed
	@exec $(BIN)/reverie serve $(ARGS)

# make test ARGS="tests/cli -x" JOBS=0 runs in one process.
JOBS ?= 2
test: .venv/.installed-dev
	$(BIN)/pytest -n $(JOBS) --dist loadfile $(ARGS)

# make faults ARGS="--seeds 1 2 3 4 5". Needs haproxy and pgbouncer.
faults: .venv/.installed-dev
	$(BIN)/python -m tests.faults $(ARGS)

# The framework adapters are heavy, so they have an environment of their own.
ADAPTERS ?= .venv-adapters
adapters: .venv/.installed $(ADAPTERS)/.installed
	$(ADAPTERS)/bin/mypy --config-file sdk/python/pyproject.toml --cache-dir $(ADAPTERS)/mypy \
		sdk/python/reverie_client/adapters & \
	$(ADAPTERS)/bin/pytest sdk/python/tests/adapters $(ARGS); tests=$$?; wait $$! && exit $$tests

# Trains the fact models, in an environment of their own because torch is large.
TRAINING ?= .venv-training
models: $(TRAINING)/.installed
	$(TRAINING)/bin/python -m training.train finder
	$(TRAINING)/bin/python -m training.train judge
	$(TRAINING)/bin/python -m training.export
	$(TRAINING)/bin/python -m training.evaluate --fit

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m app.edges.rest.spec --check
	$(BIN)/python sdk/python/generate.py --check
	@if grep -n '://' constraints.txt; then echo "constraints.txt must hold no URL."; exit 1; fi

format: .venv/.installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

openapi: .venv/.installed-dev
	$(BIN)/python -m app.edges.rest.spec
	$(BIN)/python sdk/python/generate.py
	cd app/edges/grpc && ../../../$(BIN)/python -m grpc_tools.protoc -I. --include_imports \
		--descriptor_set_out=knowledge_brain.binpb knowledge_brain.proto

# Keeps the pins that still fit. make constraints ARGS=--upgrade moves them all forward.
constraints: | $(BIN)/pip
	$(INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --output-file constraints.txt $(ARGS)

$(BIN)/pip:
	@advice="Reverie needs Python 3.11 to 3.14. Install Python 3.13."; \
	for python in $(PYTHON); do \
		said=$$("$$python" deploy/check_python.py 2>/dev/null) && exec "$$python" -m venv .venv; \
		advice=$${said:-$$advice}; \
	done; \
	echo "$$advice" >&2; exit 1

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Reverie into .venv ..."
	$(INSTALL) -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Reverie and its development tools into .venv ..."
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.installed

$(ADAPTERS)/.installed: sdk/python/pyproject.toml | $(BIN)/pip
	$(INSTALL) --upgrade --target $(ADAPTERS)/uv uv
	$(ADAPTERS)/uv/bin/uv venv --quiet --allow-existing --python $(BIN)/python $(ADAPTERS)
	$(ADAPTERS)/uv/bin/uv pip install --quiet --python $(ADAPTERS) mypy pytest pytest-timeout \
		-e 'sdk/python[anthropic,crewai,langgraph]'
	@touch $@

$(TRAINING)/.installed: training/requirements.txt | $(BIN)/pip
	$(BIN)/python -m venv $(TRAINING)
	$(TRAINING)/bin/pip install --quiet -c constraints.txt -e . -r training/requirements.txt
	@touch $@
