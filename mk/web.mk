.PHONY: test-browser bench-browser lint-web

BIOME = npx --yes @biomejs/biome@2.6.9

# These two need chromium on PATH, or its path in CHROMIUM.
test-browser:
	go test -tags browser -count 1 ./test/browser

bench-browser:
	go test -tags browser -run '^$$' -bench . -benchtime 10x ./test/browser

# Needs Node.js. It checks the page's script and styles.
lint-web:
	$(BIOME) lint --error-on-warnings internal/report/web/assets

lint: lint-web
