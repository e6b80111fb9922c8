export CGO_ENABLED = 0

.PHONY: build test lint golden bench

build:
	go build -o bin/ ./cmd/aurorasim

test:
	go test ./...

lint:
	go vet ./...
	go tool -modfile=tools/lint.mod golangci-lint run ./...

# Rewrites the generated files: JSON Schemas, the command reference and the list of quirks.
golden:
	go test ./internal/cli -run Generated -update

# Needs the sqlite3 shell. SAVES="usual tenfold" limits the run.
bench: build
	go build -o bin/ ./internal/bench
	bin/bench generate bin/saves
	bin/bench measure bin/saves bin/aurorasim $(SAVES)

include mk/*.mk
