package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

// demoNames lists the demo's objects, ships and classes.
func demoNames(noSpoilers bool) []string {
	w := game.Load(scenario.Demo().Rows)
	finder := lookup.New(w, noSpoilers)
	var names []string
	for _, kind := range lookup.NodeKinds {
		for _, node := range finder.All(kind) {
			names = append(names, finder.Name(node))
		}
	}
	for _, ship := range w.Ships() {
		if finder.Visible(ship.Race) {
			names = append(names, ship.Name, ship.Class.Name)
		}
	}
	return names
}

// demoSecrets matches each name in the demo that the player cannot know, and some of the NPRs' stocks.
func demoSecrets() *regexp.Regexp {
	secrets := []string{
		"Redgate", "Fang", "Thorn", "Sliver", "Old Breath", "Great Forge",
		"28,?000,?000", "1,?296,?000", "4,?750,?000",
	}
	known := demoNames(true)
	for _, name := range demoNames(false) {
		if !slices.Contains(known, name) {
			secrets = append(secrets, regexp.QuoteMeta(name))
		}
	}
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

	"unstick --fleet 123 --dry-run",
	"unstick --fleet 124 --dry-run",
	"unstick --generous --dry-run",
	"doctor --save broken.db",
	"logistics --fleet 123",
	"logistics --fleet Picket",
	"list classes --where hull=CA",
	"navy put ships --where name=Gale --into fleet:123 --dry-run",
	"navy put ships --where class=Maull --into fleet:Picket --dry-run",
	"forecast --days 10 --impact --assume colony:Luna.destroyed=true",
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

// spoilerLines are the tour and the probes.
func spoilerLines() []string {
	var lines []string
	for _, stop := range tour {
		lines = append(lines, stop.line)
	}
	return append(lines, probes...)
}

// printedAndWritten runs a command line, and returns both its streams and the page or scenario that it wrote.
func printedAndWritten(t *testing.T, line string) (text string, status int) {
	t.Helper()
	stdout, stderr, status := invoke(t, line)
	text = stdout + stderr
	require.NotEmpty(t, text, line)
	for _, file := range []string{"page.html", "new.yaml"} {
		if written, err := os.ReadFile(file); err == nil {
			text += string(written)
			require.NoError(t, os.Remove(file))
		}
	}
	return text, status
}

func assertNoSecret(t *testing.T, secrets *regexp.Regexp, line string) {
	t.Helper()
	text, status := printedAndWritten(t, line)
	typed := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == ':' })
	for _, secret := range secrets.FindAllString(text, -1) {
		repeatsWhatWasTyped := status == exitError && slices.Contains(typed, secret)
		assert.True(t, repeatsWhatWasTyped, "%s gives away %s", line, secret)
	}
}

func TestNoSpoilersHidesTheNPRs(t *testing.T) {
	inTourFolder(t)
	secrets := demoSecrets()
	require.Regexp(t, secrets, expect(t, exitDone, "stuck"), "without the flag there are spoilers")

	// The property tests try the flag, in every format.
	t.Setenv("AURORASIM_NO_SPOILERS", "1")
	for _, line := range spoilerLines() {
		if !strings.Contains(line, "--spoilers") {
			assertNoSecret(t, secrets, line)
			assertNoSecret(t, secrets, line+" --format json")
		}
	}
	for _, line := range completions {
		assertNoSecret(t, secrets, "__complete "+line)
	}
}

func TestAHiddenObjectReadsLikeNone(t *testing.T) {
	inDemoFolder(t)
	for _, line := range []string{"explain --fleet %", "overview fleet:%", "stuck --assume fleet:%.fuel=0"} {
		ask := func(id string) string {
			return strings.ReplaceAll(expect(t, exitError, strings.Replace(line, "%", id, 1)+" --no-spoilers"), id, "N")
		}
		assert.Equal(t, ask("999"), ask("123"), line)
	}
}

func TestAWarningOrErrorAboutARowGivesNoNPRsID(t *testing.T) {
	for spoil, status := range map[string]int{
		"UPDATE FCT_Fleet SET Speed = NULL WHERE FleetID = 123":   exitDone,
		"UPDATE FCT_Fleet SET Speed = 'fast' WHERE FleetID = 123": exitError,
		"UPDATE FCT_Fleet SET GameID = 'x' WHERE FleetID = 123":   exitError,
		"ALTER TABLE FCT_Fleet RENAME TO Keyed; CREATE TABLE FCT_Fleet AS " +
			"SELECT * FROM Keyed UNION ALL SELECT * FROM Keyed WHERE FleetID = 123": exitError,
	} {
		inSpoiltDemo(t, spoil)
		assert.Contains(t, expect(t, status, "run --forced --dry-run --race Wardens"), "FleetID 123", spoil)
		hidden := expect(t, status, "run --forced --dry-run --no-spoilers")
		assert.Contains(t, hidden, "FCT_Fleet", spoil)
		assert.NotContains(t, hidden, "123", spoil)
	}
}

func TestAnNPRShipInAPlayersFleetIsNotChosenOrNamed(t *testing.T) {
	inDemoFolder(t)
	editSave(t, "game.db", `UPDATE FCT_ShipClass SET ClassName = 'Phantom', Size = 9000
			WHERE ShipClassID IN (SELECT ShipClassID FROM FCT_Ship WHERE FleetID = 123);
		UPDATE FCT_Ship SET FleetID = 1, ShipName = 'Phantom' WHERE FleetID = 123`)
	for _, line := range []string{
		"navy group fleets --where id=1 --by class --dry-run",
		"navy rename fleets --where id=1 --to {class} --dry-run",
		"navy group fleets --where class=Phantum --by hull --dry-run",
		"logistics --where class=Phantum",
		"doctor",
	} {
		stdout, stderr, _ := invoke(t, line+" --format json --save game.db")
		assert.NotContains(t, stdout+stderr, "Phantom", line)
	}
}
