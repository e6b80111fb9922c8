package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A stop of the tour is a command line, and the name of the schema of its JSON.
type stop struct{ schema, line string }

// tour visits every command in each of its modes. Any line can be run again and again in inTourFolder.
var tour = []stop{
	{"run", "run --seconds 5d --dry-run"},
	{"run", "run --forced --assume colony:Luna.fuel=0 --out new.db --overwrite"},
	{"run-compare", "run --compare"},
	{"readiness", "readiness --all --per-ship"},
	{"readiness", "readiness --fleet 1"},
	{"explain", "explain --fleet 123 --all"},
	{"explain", "explain --fleet 3"},
	{"stuck", "stuck"},
	{"unstick", "unstick --dry-run"},
	{"doctor", "doctor"},
	{"quirks", "quirks"},
	{"error", "readiness --fleet 9999"},
	{"forecast", "forecast --days 10 --out new.db --overwrite"},
	{"forecast", "forecast --days 10 --fleet 124"},
	{"forecast", "forecast --days 10 --fleet 5"},
	{"forecast", "forecast --days 10 --compare"},
	{"forecast", "forecast --days 10 --rank-quirks --fix one-refuel-attempt,carrier-fallback"},
	{"report", "report --out page.html --forecast 10d"},
	{"diff", "diff game.db later.db"},
	{"diff", "diff game.db game.db"},
	{"diff-predict", "diff game.db later.db --predict --fix all"},
	{"list", "list games"},
	{"list", "list races"},
	{"list", "list fleets"},
	{"list", "list ships --where hull=DD"},
	{"list", "list subfleets"},
	{"list", "list squadrons"},
	{"list", "list classes"},
	{"list", "list commands"},
	{"list", "list colonies"},
	{"list", "list systems"},
	{"list", "list jump-points"},
	{"logistics", "logistics"},
	{"logistics", "logistics --all --spoilers --where system=Sol"},
	{"tree", "tree --civilians"},
	{"tree", "tree --race Keth"},
	{"overview", "overview fleet:1"},
	{"overview", "overview 'squadron:Red Squadron'"},
	{"overview-command", "overview command:Admiralty"},
	{"check", "check"},
	{"check", "check --save broken.db"},
	{"repair", "repair --save broken.db --dry-run"},
	{"repair", "repair --save broken.db --dry-run --skip speed-one"},
	{"undo", "undo --save later.db"},
	{"undo", "undo --save later.db --list"},
	{"demo", "demo"},
	{"scenario-build", "demo --out new.db --overwrite"},
	{"scenario-build", "scenario build cases/broken.yaml --out new.db --overwrite"},
	{"scenario-extract", "scenario extract --fleet 3 --out new.yaml --overwrite"},
	{"regress", "regress cases"},
	{"org", "apply plan.txt --dry-run"},
	{"org", "navy put ships --where name=Wellspring --into subfleet:Train --dry-run"},
	{"org", "navy group fleets --where name=* --by class --dry-run"},
	{"org", "navy rename ships --where hull=DD --to D{n} --dry-run"},
	{"org", "navy recover fleets --where name=* --replace-orders --dry-run"},
	{"org", "org create-fleet --dry-run"},
	{"org", "org create-subfleet fleet:1 --ships Wellspring --dry-run"},
	{"org", "org create-squadron ship:Meridian --dry-run"},
	{"org", "org rename fleet:1 First --dry-run"},
	{"org", "org delete fleet:3 --out new.db --overwrite"},
	{"org", "org move fleet:3 fleet:1 --dry-run"},
	{"org", "org detach ship:Cyclone --dry-run"},
	{"org", "org launch-all fleet:1 --dry-run"},
	{"org", "org detach-escorts fleet:1 --dry-run"},
	{"org", "org recall-escorts fleet:1 --dry-run"},
	{"org", "org select fleet:3 --dry-run"},
	{"org", "org set fleet:1 --copy-standing --dry-run"},
	{"org", "org perform fleet:1 detach-tankers --dry-run"},
	{"org", "org trigger damaged-slow fleet:3 --dry-run"},
	{"org", "org trigger regroup fleet:123 --dry-run"},
	{"org", "org trigger assigned-mothership fleet:131 --dry-run"},
	{"org", "org trigger split-fast fleet:124 --faster-than 3000 --dry-run"},
	{"org", "org trigger combat-damage ship:Cyclone --dry-run"},
	{"org", "org trigger launch ship:Eyrie --dry-run"},
	{"org", "org trigger scrap ship:Meridian --dry-run"},
	{"org", "org trigger remove-ship ship:Audacious --dry-run"},
	{"org", "org trigger tractor-release ship:Gale --dry-run"},
}

func inTourFolder(t *testing.T) {
	t.Helper()
	inDemoFolder(t)
	addTourFiles(t)
}

// addTourFiles puts beside game.db the other files that the tour names.
func addTourFiles(t *testing.T) {
	t.Helper()
	writeFile(t, "plan.txt", "create-subfleet fleet:1 --name Train --ships Wellspring\ndetach subfleet:Train\n")
	writeFile(t, "cases/broken.yaml", `
races: [{name: Commonwealth, player: true}, Keth]
classes: [{name: Meridian, hangar: 200}]
fleets:
  - {name: Picket, ships: [{name: Meridian, class: Meridian}, {name: Gale, docked: Eyrie}]}
  - name: Third Claw
    race: Keth
    speed: 1
    ships: [{name: Eyrie, sub_fleet: missing 9}, {name: Shrike 1, docked: Meridian}]
`)
	expect(t, exitDone, "scenario build cases/broken.yaml --out broken.db")
	expect(t, exitDone, "forecast --days 5 --out later.db")
	expect(t, exitDone, "run --forced --save later.db")
}

func TestTourVisitsEveryCommand(t *testing.T) {
	root := newRootCmd(&app{})
	for _, cmd := range descendants(root) {
		if cmd.Name() == "mcp" || cmd.Name() == "ui" {
			continue // they serve until stopped, print no result, and have tests of their own
		}
		visits := func(s stop) bool { return strings.HasPrefix("aurorasim "+s.line+" ", cmd.CommandPath()+" ") }
		assert.True(
			t,
			slices.ContainsFunc(tour, visits),
			"%s needs a line in the tour, and a schema",
			cmd.CommandPath(),
		)
	}
	for name := range outputs {
		usesSchema := func(s stop) bool { return s.schema == name }
		assert.True(t, slices.ContainsFunc(tour, usesSchema), "nothing is validated against %s", name)
	}
}

func compileSchemas(t *testing.T) map[string]*jsonschema.Schema {
	t.Helper()
	schemas := map[string]*jsonschema.Schema{}
	for name := range outputs {
		schema, err := jsonschema.NewCompiler().Compile(filepath.Join(schemaFolder, name+".json"))
		require.NoError(t, err)
		schemas[name] = schema
	}
	return schemas
}

func TestJSONMatchesItsSchema(t *testing.T) {
	schemas := compileSchemas(t)
	inTourFolder(t)
	for _, s := range tour {
		for _, hide := range []string{"", " --no-spoilers"} {
			stdout, stderr, status := invoke(t, s.line+hide+" --format json")
			schema := s.schema
			if status == exitError && schema != "error" {
				assert.Contains(t, stderr, "--no-spoilers hides", s.line)
				schema = "error"
			}
			value, err := jsonschema.UnmarshalJSON(strings.NewReader(stdout))
			require.NoError(t, err, s.line)
			assert.NoError(t, schemas[schema].Validate(value), s.line+hide)
		}
	}
}

func TestASchemaAllowsNewKeysButNoNullList(t *testing.T) {
	schemas := compileSchemas(t)
	inDemoFolder(t)
	stuck, err := jsonschema.UnmarshalJSON(strings.NewReader(expect(t, exitDone, "stuck --format json")))
	require.NoError(t, err)
	object := stuck.(map[string]any)
	object["added_later"] = true
	require.NoError(t, schemas["stuck"].Validate(object))
	object["fleets"] = nil
	assert.Error(t, schemas["stuck"].Validate(object))
}

func TestHelpExamplesParse(t *testing.T) {
	root := newRootCmd(&app{})
	for _, cmd := range append(descendants(root), root) {
		t.Run(cmd.CommandPath(), func(t *testing.T) {
			require.NotEmpty(t, cmd.Example)
			for line := range strings.Lines(cmd.Example) {
				args, err := shlex.Split(line)
				require.NoError(t, err)
				found, rest, err := newRootCmd(&app{}).Find(args[1:])
				require.NoError(t, err)
				require.NoError(t, found.ParseFlags(rest), line)
				assert.NoError(t, found.ValidateArgs(found.Flags().Args()), line)
			}
		})
	}
}
