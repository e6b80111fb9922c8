export CGO_ENABLED = 0

.PHONY: build test lint

build:
	go build -o bin/ ./cmd/aurorasim

test:
	go test ./...

lint:
	go vet ./...
	go tool -modfile=tools/lint.mod golangci-lint run ./...
