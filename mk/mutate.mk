.PHONY: mutate

PACKAGES ?= internal/game internal/nav internal/org internal/ai

# Slow, so CI does not run it. RETRY=FILE tries only the survivors in an earlier run's output.
mutate:
	go run ./tools/mutate -retry "$(RETRY)" $(PACKAGES)
