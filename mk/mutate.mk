.PHONY: mutate

PACKAGES ?= internal/game internal/nav internal/org internal/ai

# Slow, since gremlins compiles each mutant by itself, so CI does not run it. It prints the mutants that live (l),
# that no test reaches (c) or that time out (t). Its time limit follows a first test run, which must not be cached.
mutate:
	for package in $(PACKAGES); do \
		GOFLAGS=-count=1 go tool -modfile=tools/mutate.mod gremlins unleash ./$$package \
			--invert-logical --invert-loopctrl --invert-assignments --remove-self-assignments \
			--timeout-coefficient 10 --output-statuses lct $(GREMLINS) || exit; \
	done
