BIN := .venv/bin
DBT := $(BIN)/dbt
PYTHON ?= python3
RECORDS ?= 1000000

export DO_NOT_TRACK := 1
export DBT_SEND_ANONYMOUS_USAGE_STATS := false

.PHONY: build test test-quick lint docs bench lock

build: .venv/build.stamp
	$(DBT) build --profiles-dir profiles

test: lint
	$(BIN)/pytest -n 2 --dist loadfile

test-quick: lint
	$(BIN)/pytest -n 2 --dist loadfile -m "not warehouse"

# sqlfluff compiles the models against the built sample.
lint: .venv/dev.stamp build
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy models plugins scripts benchmarks
	$(BIN)/sqlfluff lint models analyses tests/data
	cd benchmarks/sql && ../../$(BIN)/sqlfluff lint .

docs: build
	$(DBT) docs generate --static --profiles-dir profiles
	@echo "Open target/static_index.html"

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks.speed --records $(RECORDS) $(BENCH_ARGS)

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --no-header --no-annotate --upgrade --group dev -o requirements-dev.lock
	$(BIN)/uv pip compile --quiet --no-header --no-annotate --upgrade --group build -c requirements-dev.lock -o requirements.lock

# Installs a system package unless a command shows that it is there: $(call need,command,Debian's name,Homebrew's name)
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
need = @$(1) >/dev/null 2>&1 || \
	if command -v apt-get >/dev/null; then $(SUDO) apt-get update -qq && $(SUDO) apt-get install -y -qq --no-install-recommends $(2); \
	elif command -v brew >/dev/null; then brew install $(3); \
	else echo "Install what Debian calls $(2), then run make again." >&2; exit 1; fi

# Conda's Python would build PyICU against an ICU of its own, which cannot load once pyarrow has loaded the system's libstdc++.
ifeq ($(shell uname),Linux)
SYSTEM_ICU := CFLAGS=-O2 CXXFLAGS=-O2 LDSHARED="cc -shared" LDCXXSHARED="c++ -shared"
endif

$(BIN)/uv: .python-version
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet uv

.venv/build.stamp: requirements.lock $(BIN)/uv
	$(call need,(pkg-config --exists icu-i18n && c++ --version),libicu-dev pkg-config g++,pkg-config icu4c)
	$(SYSTEM_ICU) $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r $<
	touch $@

.venv/dev.stamp: requirements-dev.lock .venv/build.stamp
	$(call need,java -version,default-jre-headless,openjdk@17)
	$(call need,(command -v chromium || command -v chromium-browser || command -v google-chrome),chromium,chromium)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r $<
	touch $@
