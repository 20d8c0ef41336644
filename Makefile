# `make demo` and `make test` work on a fresh Debian 12 machine.

RUN_PACKAGES   := poppler-utils tesseract-ocr-eng
BUILD_PACKAGES := g++ pkg-config ca-certificates libopencv-dev libtesseract-dev libleptonica-dev libcadical-dev libtiff-dev libjpeg-dev libheif-dev libqpdf-dev
TEST_PACKAGES  := fonts-dejavu-core fonts-liberation fonts-urw-base35 qpdf ghostscript
PACKAGES       := $(RUN_PACKAGES) $(BUILD_PACKAGES) $(TEST_PACKAGES)

GO_VERSION   := $(shell sed -n 's/^go //p' go.mod)
GO_HOME      := /usr/local/lib/go$(GO_VERSION)
CACHE        := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/gridlens
LINT_VERSION := 2.12.2
LINT_HOME    := $(CACHE)/golangci-lint-$(LINT_VERSION)

RELEASED        := ccfeb63073a76f5902f61c48a2235a9a795074df
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF         := $(CACHE)/apidiff-$(APIDIFF_VERSION)/apidiff

AXE_VERSION := 4.14.1
AXE         := $(CACHE)/axe-core-$(AXE_VERSION)/axe.min.js

PYTHON      := $(CACHE)/python-training
PYTHON_LINT := $(CACHE)/python-lint
PYTHON_LINTERS := ruff==0.16.9 mypy==1.20.0 numpy

SHELL := /bin/bash
export PATH := $(GO_HOME)/bin:$(PATH)
export SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
# Tesseract's threads make it several times slower on single glyphs.
export OMP_THREAD_LIMIT := 1

PREFIX ?= /usr/local

.PHONY: build demo test leaks lint lint-training train weights api setup install uninstall stage deb samples pictures runtime-packages clean

build: setup
	go build -ldflags "-extld '$(CURDIR)/scripts/link'" -o gridlens ./cmd/gridlens

demo: build
	./gridlens solve samples/booklet.pdf -o booklet.solved.pdf

# Outside CI, the browser tests go without Chromium and axe-core if those are not there.
test: setup $(if $(CI),$(AXE))
	AXE_CORE='$(AXE)' go test -timeout 20m ./...

leaks: setup
	go test -tags matprofile -run NoMatLeaks .

lint: setup $(LINT_HOME)/bin/golangci-lint
	$(LINT_HOME)/bin/golangci-lint run --allow-parallel-runners ./...
	go vet ./...

lint-training: $(PYTHON_LINT)/bin/mypy
	$(PYTHON_LINT)/bin/ruff check --no-cache training
	$(PYTHON_LINT)/bin/ruff format --no-cache --check training
	$(PYTHON_LINT)/bin/mypy --config-file training/pyproject.toml --cache-dir $(CACHE)/mypy training

# Rebuilds the networks from nothing. With -j2 it takes over two hours, and 25 GB of disk.
WORK  ?= $(CACHE)/training
# Without the two settings, glibc hands each large tensor back to the system, which halves the speed.
TRAIN := MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=2000000000 $(PYTHON)/bin/python -B -m training $(WORK)
STEPS_scene  := 32000
STEPS_finder := 12000
STEPS_text   := 18000
STEPS_digit  := 22000

# One step of it, such as ARGS='train scene 5000 --start weights'.
train: $(WORK)/rendered-held-out
	$(TRAIN) $(ARGS)

weights: weights-scene weights-finder weights-text weights-digit

weights-digit: $(WORK)/digits

weights-%: $(WORK)/rendered-0 $(WORK)/rendered-100000 $(WORK)/written
	$(TRAIN) train $* $(STEPS_$*)

.PRECIOUS: $(WORK)/rendered-%
$(WORK)/rendered-%: $(WORK)/rendered-held-out
	$(TRAIN) pages $* 22000
	touch $@

$(WORK)/written: $(WORK)/rendered-held-out
	$(TRAIN) pages 200000 7000 --written
	touch $@

$(WORK)/digits: $(WORK)/rendered-held-out
	$(TRAIN) digits 9000000 20000 --held-out
	$(TRAIN) digits 1 650000
	touch $@

$(WORK)/rendered-held-out: training/packages.txt | $(PYTHON)/bin/python
	@scripts/install-packages npm
	training/fetch $(WORK)/packages
	$(TRAIN) pages 9000000 800 --held-out
	touch $@

api: setup $(APIDIFF)
	@scripts/install-packages git
	scripts/check-api $(APIDIFF) $(RELEASED) $(CACHE)/released

setup:
	@scripts/install-packages $(PACKAGES)
	@scripts/install-go $(GO_VERSION) $(GO_HOME)

# Everything that is installed, laid out as under a prefix.
STAGE := build/stage
stage: build
	rm -rf $(STAGE)
	install -D -s gridlens $(STAGE)/bin/gridlens
	install -D -m 644 LICENSE $(STAGE)/share/doc/gridlens/copyright
	./gridlens manual $(STAGE)/share/man/man1
	gzip -9n $(STAGE)/share/man/man1/*
	mkdir -p $(STAGE)/share/{bash-completion/completions,zsh/site-functions,fish/vendor_completions.d}
	./gridlens completion bash >$(STAGE)/share/bash-completion/completions/gridlens
	./gridlens completion zsh >$(STAGE)/share/zsh/site-functions/_gridlens
	./gridlens completion fish >$(STAGE)/share/fish/vendor_completions.d/gridlens.fish
	chmod -R u=rwX,go=rX $(STAGE)

# sudo is only for a prefix that this user cannot write to.
ELEVATE = $(shell mkdir -p '$(DESTDIR)$(PREFIX)' 2>/dev/null; [ -w '$(DESTDIR)$(PREFIX)' ] || echo $(SUDO))

install: stage
	$(ELEVATE) mkdir -p '$(DESTDIR)$(PREFIX)'
	$(ELEVATE) cp -R --remove-destination $(STAGE)/. '$(DESTDIR)$(PREFIX)'

uninstall:
	cd '$(DESTDIR)$(PREFIX)' && $(ELEVATE) rm -rf bin/gridlens share/doc/gridlens share/man/man1/gridlens{,-*}.1.gz \
		share/bash-completion/completions/gridlens share/zsh/site-functions/_gridlens share/fish/vendor_completions.d/gridlens.fish

deb: stage
	@scripts/install-packages dpkg-dev
	scripts/make-deb $(STAGE) build $(RUN_PACKAGES)

samples: setup
	go run ./internal/lab/cmd/makesamples

# The README's solved pictures.
pictures: build
	./gridlens solve -q samples/slitherlink.png -o docs/images/slitherlink.png
	./gridlens solve -q samples/simulated-photo.jpg -o docs/images/simulated-photo.jpg

# Libraries have other package names in each release, so they are looked up from the built program.
runtime-packages:
	@set -eo pipefail; printf '%s\n' $(RUN_PACKAGES); \
	objdump -p gridlens | awk '$$1 == "NEEDED" { print "*/$(shell gcc -print-multiarch)/" $$2 }' | \
		xargs dpkg-query --search | awk -F: '!/^diversion/ { print $$1 }' | sort -u

clean:
	rm -rf gridlens booklet.solved.pdf build

$(LINT_HOME)/bin/golangci-lint: | setup
	if command -v micromamba >/dev/null; then \
		micromamba create -q -y -p $(LINT_HOME) -c conda-forge golangci-lint=$(LINT_VERSION); \
	else \
		GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION); \
	fi

$(PYTHON)/bin/python:
	micromamba create -q -y -p $(PYTHON) -c conda-forge python=3.12 'pytorch-cpu=2.10' onnx numpy py-opencv pycairo fonttools

$(PYTHON_LINT)/bin/mypy:
	if command -v micromamba >/dev/null; then \
		micromamba create -q -y -p $(PYTHON_LINT) -c conda-forge python=3.12 $(PYTHON_LINTERS); \
	else \
		scripts/install-packages python3-venv && python3 -m venv $(PYTHON_LINT) && $(PYTHON_LINT)/bin/pip install -q $(PYTHON_LINTERS); \
	fi

$(AXE):
	@command -v npm >/dev/null || scripts/install-packages npm
	mkdir -p $(@D)
	cd $(@D) && tar -xf "$$(npm pack --silent axe-core@$(AXE_VERSION))" --strip-components=1 package/axe.min.js

$(APIDIFF): | setup
	GOBIN=$(@D) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
