.PHONY: mutate

PACKAGES ?= internal/game internal/nav internal/org internal/ai

# Slow, so CI does not run it. Each mutant faces only its own package's tests.
# Vet is off, or its complaints would count as kills. The time limit is a
# multiple of the coverage run: with a small one, mutants time out as they compile.
mutate: export GOFLAGS += -count=1 -vet=off
mutate:
	mkdir -p bin
	for package in $(PACKAGES); do \
		go tool -modfile=tools/mutate.mod gremlins unleash --workers 1 --timeout-coefficient 30 \
			--invert-logical --invert-loopctrl --output-statuses lt --output bin/mutants.json ./$$package && \
		go run tools/mutate.go $$package bin/mutants.json || exit; \
	done
