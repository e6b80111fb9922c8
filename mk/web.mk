.PHONY: test-browser bench-browser lint-web

BIOME = npx --yes @biomejs/biome@2.6.9

AXE = bin/node_modules/axe-core/axe.min.js

# These two need chromium on PATH, or its path in CHROMIUM. The tests also need npm, which fetches axe-core,
# and the benchmarks the sqlite3 shell.
test-browser: $(AXE)
	go test -tags browser -count 1 ./test/browser

bench-browser:
	go run ./tools/bench generate -saves usual bin/saves
	go test -tags browser -run '^$$' -bench . -benchtime 10x ./test/browser

$(AXE):
	npm install --silent --no-save --prefix bin axe-core@4.14.1

# Needs Node.js. It checks the scripts and styles of the page and the app.
lint-web:
	$(BIOME) lint --error-on-warnings internal/report/web/assets internal/server/assets

lint: lint-web
