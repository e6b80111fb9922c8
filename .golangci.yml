version: "2"
run:
  allow-parallel-runners: true
  build-tags: [browser]
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - wastedassign
  settings:
    # The layers of docs/architecture.md. In each rule the longest match wins, and $ ends a path.
    depguard:
      rules:
        everywhere:
          deny:
            - {pkg: github.com/samber/lo, desc: "use slices, maps or a plain loop"}
        only-store-has-sql:
          files: ["**/internal/**", "!**/internal/store/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: only store speaks SQL}
            - {pkg: github.com/jmoiron/sqlx, desc: only store speaks SQL}
            - {pkg: modernc.org/sqlite, desc: only store speaks SQL}
        only-cli-has-cobra:
          files: ["**/internal/**", "!**/internal/cli/**"]
          deny:
            - {pkg: github.com/spf13/cobra, desc: only cli has commands}
        front-ends:
          files: ["**/internal/cli/**", "**/internal/server/**", "**/internal/mcp/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/aurorasim/aurorasim/internal/, desc: a front end goes through campaign and report}
          allow:
            - github.com/aurorasim/aurorasim/internal/action
            - github.com/aurorasim/aurorasim/internal/analysis/logistics
            - github.com/aurorasim/aurorasim/internal/campaign
            - github.com/aurorasim/aurorasim/internal/fault
            - github.com/aurorasim/aurorasim/internal/game
            - github.com/aurorasim/aurorasim/internal/lookup
            - github.com/aurorasim/aurorasim/internal/mcp
            - github.com/aurorasim/aurorasim/internal/quirk
            - github.com/aurorasim/aurorasim/internal/report
            - github.com/aurorasim/aurorasim/internal/server
        report:
          files: ["**/internal/report/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/aurorasim/aurorasim/internal/, desc: report words the results of campaign and the records in them}
          allow:
            - github.com/aurorasim/aurorasim/internal/action
            - github.com/aurorasim/aurorasim/internal/ai
            - github.com/aurorasim/aurorasim/internal/analysis
            - github.com/aurorasim/aurorasim/internal/assume
            - github.com/aurorasim/aurorasim/internal/campaign
            - github.com/aurorasim/aurorasim/internal/fault
            - github.com/aurorasim/aurorasim/internal/forecast
            - github.com/aurorasim/aurorasim/internal/game
            - github.com/aurorasim/aurorasim/internal/gaps$
            - github.com/aurorasim/aurorasim/internal/lookup
            - github.com/aurorasim/aurorasim/internal/nav
            - github.com/aurorasim/aurorasim/internal/org
            - github.com/aurorasim/aurorasim/internal/quirk
            - github.com/aurorasim/aurorasim/internal/report
            - github.com/aurorasim/aurorasim/internal/version
        below-the-views:
          files:
            - "**/internal/**"
            - "!**/internal/{cli,server,mcp,report}/**"
            - "!$test"
          deny:
            - {pkg: github.com/aurorasim/aurorasim/internal/cli, desc: data flows up to the views}
            - {pkg: github.com/aurorasim/aurorasim/internal/server, desc: data flows up to the views}
            - {pkg: github.com/aurorasim/aurorasim/internal/mcp, desc: data flows up to the views}
            - {pkg: github.com/aurorasim/aurorasim/internal/report, desc: data flows up to the views}
        rules:
          files:
            - "**/internal/{action,ai,analysis,assume,forecast,game,gaps,lookup,nav,org,quirk,raw,version}/**"
            - "!**/gapstest/**"
            - "!$test"
          deny:
            - {pkg: github.com/aurorasim/aurorasim/internal/campaign, desc: a rule works on a loaded world}
            - {pkg: github.com/aurorasim/aurorasim/internal/store, desc: a rule works on a loaded world}
            - {pkg: github.com/aurorasim/aurorasim/internal/regress, desc: a rule works on a loaded world}
            - {pkg: os, desc: a rule does no I/O}
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/aurorasim/aurorasim/internal/, desc: store knows rows and no rule}
          allow:
            - github.com/aurorasim/aurorasim/internal/fault
            - github.com/aurorasim/aurorasim/internal/game
            - github.com/aurorasim/aurorasim/internal/raw
            - github.com/aurorasim/aurorasim/internal/store
    gocognit:
      min-complexity: 25
    misspell:
      ignore-rules: [hangar]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports, golines]
  settings:
    golines:
      max-len: 120
      tab-len: 4
      reformat-tags: false
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
