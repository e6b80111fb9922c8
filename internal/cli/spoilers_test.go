package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

// demoSecrets matches each name in the demo that the player cannot know, and some of the NPRs' stocks.
func demoSecrets() *regexp.Regexp {
	w := game.Load(scenario.Demo().Rows)
	names := func(noSpoilers bool) []string {
		find := lookup.New(w, noSpoilers)
		var all []string
		for _, kind := range lookup.NodeKinds {
			all = append(all, lo.Map(find.All(kind), func(n lookup.Node, _ int) string { return find.Name(n) })...)
		}
		for _, s := range w.Ships() {
			if find.Visible(s.Race) {
				all = append(all, s.Name, s.Class.Name)
			}
		}
		return all
	}
	secrets := lo.Map(
		lo.Without(lo.Uniq(names(false)), names(true)...),
		func(name string, _ int) string { return regexp.QuoteMeta(name) },
	)
	secrets = append(
		secrets,
		"Redgate",
		"Fang",
		"Thorn",
		"Sliver",
		"Old Breath",
		"Great Forge",
		"28,?000,?000",
		"1,?296,?000",
		"4,?750,?000",
	)
	return regexp.MustCompile(`\b(` + strings.Join(secrets, "|") + `)\b`)
}

// probes ask for what is hidden by ID or by a near miss, so any name in the answer came from the save.
var probes = []string{
	"readiness --fleet 123",
	"readiness --race 2",
	"readiness --fleet 'Third Claww'",
	"readiness --race Kethh",
	"readiness --fleet 123 --race 1",
	"run --forced --dry-run --race 2",
	"run --forced --dry-run --rejoin 133:132",
	"run --forced --dry-run --rejoin 1:132",
	"stuck --race 2",
	"stuck --assume colony:6.auto-refuel=true",
	"stuck --assume colony:Ashfal.fuel=0",
	"stuck --assume system:Cindr.danger=0",
	"stuck --assume colony:Luna.ordnance=Fangs:5",
	"stuck --assume colony:Luna.ordnance=2:5",
	"stuck --assume colony:Luna.ordnance=zzzzzzzz:5",
	"stuck --assume colony:Luna.ordnance=5",
	"stuck --assume system:6.hostile=true",
	"stuck --assume jumppoint:20.stabilised=true",
	"forecast --days 5 --race 2",
	"report --out page.html --race 2",
	"diff game.db later.db --race 2",
	"diff game.db later.db --predict --race 2",
	"diff game.db broken.db",
	"diff broken.db game.db",
	"list fleets --race zzzzzzzz",
	"list ships --save broken.db",
	"tree --race 2",
	"tree --system Anvill",
	"tree --system zzzzzzzz",
	"tree --save broken.db",
	"overview fleet:123",
	"overview command:5",
	"overview fleet:1 --save broken.db",
	"check --race 2",
	"repair --dry-run --race 2",
	"scenario extract --fleet 123 --out new.yaml --overwrite",
	"org move fleet:1 fleet:123 --dry-run",
	"org detach fleet:1 --ships 33 --dry-run",
	"org set fleet:1 --anchor 123 --dry-run",
	"org set fleet:1 --threat 33 --dry-run",
	"org create-fleet --race 2 --dry-run",
	"org trigger tractor-release ship:Gale --to fleet:123 --dry-run",

	"org detach ship:Gale --save broken.db --dry-run",
	"org launch-all fleet:1 --save broken.db --dry-run",
	"org trigger scrap ship:Meridian --save broken.db --dry-run",
	"org trigger remove-ship ship:Meridian --save broken.db --dry-run",
	"explain --fleet 1 --save broken.db",
	"scenario extract --fleet 1 --save broken.db --out new.yaml",
	"org perform fleet:1 join-fleet fleet:123 --dry-run",
}

var completions = []string{
	"explain --fleet ''",
	"stuck --race ''",
	"tree --system ''",
	"overview ''",
	"org move ''",
	"org perform fleet:1 join-fleet ''",
	"stuck --assume ''",
	"org detach fleet:1 --ships ''",
	"org set fleet:1 --anchor ''",
}

func TestNoSpoilersHidesTheNPRs(t *testing.T) {
	inTourFolder(t)
	secrets := demoSecrets()
	require.Regexp(t, secrets, afresh(t, exitDone, "stuck"), "without the flag there are spoilers")

	check := func(line string) int {
		stdout, stderr, status := invoke(t, line)
		require.NotEmpty(t, stdout+stderr, line)
		for _, file := range []string{"page.html", "new.yaml"} {
			if written, err := os.ReadFile(file); err == nil {
				stdout += string(written)
				require.NoError(t, os.Remove(file))
			}
		}
		// An error may repeat what the user typed.
		leaks := lo.Reject(lo.Uniq(secrets.FindAllString(stdout+stderr, -1)), func(name string, _ int) bool {
			return status == exitError &&
				slices.Contains(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == ':' }), name)
		})
		assert.Empty(t, leaks, line)
		return status
	}
	lines := append(lo.Map(tour, func(s stop, _ int) string { return s.line }), probes...)
	for _, line := range lines {
		check(line + " --no-spoilers --format json")
	}
	for _, line := range completions {
		check("__complete --no-spoilers " + line)
	}

	t.Setenv("AURORASIM_NO_SPOILERS", "1")
	for _, line := range lines {
		// An error is the same in every format.
		if check(line) != exitError {
			check(line + " --format csv")
			check(line + " --format markdown")
		}
	}
	for _, line := range completions {
		check("__complete " + line)
	}
}

func TestAHiddenObjectReadsLikeNone(t *testing.T) {
	inDemoFolder(t)
	for _, line := range []string{"explain --fleet %", "overview fleet:%", "stuck --assume fleet:%.fuel=0"} {
		ask := func(id string) string {
			return strings.ReplaceAll(afresh(t, exitError, strings.Replace(line, "%", id, 1)+" --no-spoilers"), id, "N")
		}
		assert.Equal(t, ask("999"), ask("123"), line)
	}
}
