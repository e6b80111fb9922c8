package mcp_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	readers = []string{
		"doctor", "list", "readiness", "explain", "stuck", "forecast",
		"logistics", "tree", "overview", "check", "preview_plan",
	}
	writers = []string{"apply_plan", "unstick", "repair", "undo"}
)

const plan = "navy group fleets --where name=* --by class\nnavy recover fleets --where needs=*\n"

// twins are calls, and the commands that give the same JSON. None of them writes.
var twins = []struct {
	tool      string
	arguments object
	command   string
}{
	{"list", object{"kind": "games", "game": nil}, "list games"},
	{"list", object{"kind": "fleets", "game": 1}, "list fleets --game 1"},
	{"list", object{"kind": "ships", "where": "hull=DD", "race": "1"}, "list ships --where hull=DD --race 1"},
	{"readiness", nil, "readiness"},
	{"readiness", object{"fleet": 3, "assume": "fleet:3.fuel=0"}, "readiness --fleet 3 --assume fleet:3.fuel=0"},
	{"forecast", object{"days": 20.5, "fix": []string{"all"}}, "forecast --days 20.5 --fix all"},
	{"forecast", object{"days": "10d", "step": "1d", "compare": true}, "forecast --days 10 --step 1d --compare"},
	{"logistics", object{"where": []string{"name=*", "id!=1"}}, "logistics --where name=* --where id!=1"},
	{"tree", object{"civilians": true, "system": "Sol"}, "tree --civilians --system Sol"},
	{"overview", object{"node": "fleet:1", "resolution": 20}, "overview fleet:1 --resolution 20"},
	{"overview", object{"node": "command:Admiralty"}, "overview command:Admiralty"},
	{"stuck", object{"days": 30, "seconds": "5d", "cycle": "never"}, "stuck --days 30 --seconds 5d --cycle never"},
	{"explain", object{"fleet": "Procyon Force", "forced": true}, "explain --fleet 3 --forced"},
	{"unstick", object{"dry_run": true, "generous": true, "days": 60}, "unstick --dry-run --generous --days 60"},
	{"check", nil, "check"},
	{"doctor", nil, "doctor --save game.db"},
	{"repair", object{"dry_run": true, "skip": "speed-one"}, "repair --dry-run --skip speed-one"},
	{"preview_plan", object{"plan": plan}, "apply plan.txt --dry-run"},
	{"preview_plan", object{"plan": "move fleet:3 fleet:1"}, "apply refused.txt --dry-run"},
	{"apply_plan", object{"plan": plan, "dry_run": true}, "apply plan.txt --dry-run"},
	{"undo", object{"list": true}, "undo --list"},
}

func TestToolsGiveTheJSONOfTheirCommands(t *testing.T) {
	f := newFolder(t)
	f.write("plan.txt", plan)
	f.write("refused.txt", "move fleet:3 fleet:1")
	before := f.save()
	shown, hidden := f.connect("--save game.db --allow-writes --spoilers"), f.connect("--save game.db --allow-writes")
	for _, twin := range twins {
		command := twin.command
		if slices.Contains([]string{"doctor", "logistics", "unstick"}, twin.tool) {
			command += " --spoilers"
		}
		assert.Equal(t, f.run(command), shown.call(twin.tool, twin.arguments), command)

		want := f.run(twin.command + " --no-spoilers")
		if counts, hasCounts := want["hidden"].(object); hasCounts {
			delete(counts, "races")
			delete(counts, "fleets")
		}
		got := hidden.call(twin.tool, twin.arguments)
		assert.Equal(t, want, got, twin.command)
		assert.NotRegexp(t, "Keth|Ashfall|Third Claw", fmt.Sprint(got), twin.command)
	}
	assert.Equal(t, before, f.save())
}

func TestOnlyAllowWritesOffersTheToolsThatWrite(t *testing.T) {
	f := newFolder(t)
	assert.ElementsMatch(t, readers, slices.Collect(maps.Keys(f.connect("").tools)))

	tools := f.connect("--allow-writes").tools
	assert.ElementsMatch(t, slices.Concat(readers, writers), slices.Collect(maps.Keys(tools)))
	for name, tool := range tools {
		writes := slices.Contains(writers, name)
		assert.Equal(t, !writes, tool.Annotations.ReadOnlyHint, name)
		assert.Equal(t, writes, *tool.Annotations.DestructiveHint, name)
		assert.True(t, strings.HasPrefix(tool.Description, "Use "), name)
	}
}

func TestToolsTakeTheFlagsOfTheirCommandsButNoFile(t *testing.T) {
	withheld := []string{
		"save", "out", "output", "overwrite", "no_backup", "ignore_running_game",
		"spoilers", "no_spoilers", "format", "help",
	}
	flag := regexp.MustCompile(`(?m)^ +(?:-\w, )?--([\w-]+)`)
	f := newFolder(t)
	c := f.connect("--allow-writes")
	for name := range c.tools {
		command := name
		if strings.HasSuffix(name, "_plan") {
			command = "apply"
		}
		help, err := f.command(command + " --help").Output()
		require.NoError(t, err)
		_, flags, _ := strings.Cut(string(help), "\nFlags:")
		ownFlags, _, _ := strings.Cut(flags, "Global Flags:")
		for _, match := range flag.FindAllStringSubmatch(ownFlags, -1) {
			argument := strings.ReplaceAll(match[1], "-", "_")
			isImplied := name == "preview_plan" && argument == "dry_run"
			if !isImplied && !slices.Contains(withheld, argument) {
				assert.Contains(t, c.argumentsOf(name), argument, name)
			}
		}
		for _, argument := range withheld {
			assert.NotContains(t, c.argumentsOf(name), argument, name)
		}
		_, message := c.fail(name, object{"spoilers": true})
		assert.Contains(t, message, `unknown argument "spoilers"`, name)
	}
}

func TestThePreviewToolTellsHowToWriteAPlan(t *testing.T) {
	description := newFolder(t).connect("").tools["preview_plan"].Description
	for _, words := range []string{"navy put ships|fleets", "--in,", "{n:2}", "--replace-orders", "--ships"} {
		assert.Contains(t, description, words)
	}
}

func TestAHiddenObjectReadsLikeNone(t *testing.T) {
	c := newFolder(t).connect("--allow-writes --save game.db")
	for _, probe := range []struct{ tool, argument, value string }{
		{"readiness", "fleet", "%"},
		{"readiness", "assume", "fleet:%.fuel=0"},
		{"explain", "fleet", "%"},
		{"stuck", "rejoin", "1:%"},
		{"unstick", "fleet", "%"},
		{"logistics", "fleet", "%"},
		{"logistics", "where", "id=%"},
		{"overview", "node", "fleet:%"},
		{"preview_plan", "plan", "rename fleet:% Mine"},
		{"apply_plan", "plan", "move fleet:1 fleet:%"},
	} {
		ask := func(id string) string {
			code, message := c.fail(probe.tool, object{probe.argument: strings.ReplaceAll(probe.value, "%", id)})
			return code + ": " + strings.ReplaceAll(message, id, "N")
		}
		assert.Equal(t, ask("999"), ask("123"), probe)
	}
	c.fail("preview_plan", object{"plan": "navy rename fleets --where race=2 --to Mine --spoilers"})
}

func TestAFaultIsAToolErrorWithItsCode(t *testing.T) {
	c := newFolder(t).connect("--allow-writes")
	for _, fault := range []struct {
		tool      string
		arguments object
		code      string
		words     string
	}{
		{"list", nil, "bad-request", "kind"},
		{"list", object{"kind": "ships", "limit": 0}, "bad-request", "limit"},
		{"list", object{"kind": "ships", "offset": -1}, "bad-request", "offset"},
		{"list", object{"kind": "ships", "where": "colour=red"}, "bad-request", "where: "},
		{"logistics", object{"fleet": true}, "bad-request", "fleet"},
		{"logistics", object{"fleet": "Home Fleat"}, "unknown-object", "Home Fleet"},
		{"forecast", object{"days": 1e9}, "bad-request", "limit"},
		{"repair", object{"only": []string{}, "dry_run": true}, "bad-request", "only"},
		{"unstick", object{"fleet": "", "dry_run": true}, "bad-request", "fleet"},
		{"undo", object{"to": 0}, "bad-request", "to"},
		{"apply_plan", object{"plan": plan}, "save-not-named", "--save"},
	} {
		code, message := c.fail(fault.tool, fault.arguments)
		assert.Equal(t, fault.code, code, message)
		assert.Contains(t, message, fault.words)
	}
	c.call("logistics", nil)
}
