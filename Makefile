export CGO_ENABLED = 0

.PHONY: build test race lint golden bench

build:
	go build -o bin/ ./cmd/aurorasim

# Some tests build the program and run it, which Go's cache of results cannot see.
test:
	go test -count 1 ./...

# The race detector needs cgo, and so a C compiler.
race:
	CGO_ENABLED=1 go test -race -run 'Concurrent|Cancel' ./internal/campaign

lint:
	go vet ./...
	go tool -modfile=tools/lint.mod golangci-lint run ./...

# Rewrites the generated files: JSON Schemas, the command reference and the list of quirks.
golden:
	go test ./internal/cli -run Generated -update

# Needs the sqlite3 shell. docs/performance.md explains SAVES, JOBS, AGAINST, ROUNDS and CPU.
ROUNDS ?= 5
bench: build
	go build -o bin/ ./tools/bench
	bin/bench generate -saves '$(SAVES)' bin/saves
	bin/bench measure -saves '$(SAVES)' -jobs '$(JOBS)' -against '$(AGAINST)' -rounds $(ROUNDS) $(if $(CPU),-cpu) \
		bin/saves bin/aurorasim

include mk/*.mk
