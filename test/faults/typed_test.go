package faults_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

const cleanScenario = `systems: [{name: Sol, links: [Étoile]}, Étoile]
classes: [{name: Picket, fuel: 1000}]
fleets:
  - name: Patrol
    system: Étoile
    ships: [{name: Ajax, class: Picket, fuel: 10%}]
`

func TestScenariosAsPeopleSaveThem(t *testing.T) {
	const build = "scenario build s.yaml --overwrite --out "
	with := func(old, now string) string { return strings.ReplaceAll(cleanScenario, old, now) }
	notepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with("\n", "\r\n"))
	require.NoError(t, err)
	f := newFolder(t)
	f.put("s.yaml", cleanScenario)
	f.succeeds(build + "clean.db")

	for name, text := range map[string]string{
		"Windows line ends": with("\n", "\r\n"),
		"a BOM":             "\uFEFF" + cleanScenario,
		"UTF-16":            notepad,
		"no last line end":  strings.TrimSpace(cleanScenario),
		"blank lines":       with("\n", "\n\n  \n"),
		"stray spaces":      strings.ReplaceAll(with(": ", " :  "), "\n", "  \n"),
		"letter case":       with("class: Picket", "Class: PICKET"),
		"no accent":         with("system: Étoile", "system: Etoile"),
		"a loose accent":    with("system: Étoile", "system: E\u0301toile"),
	} {
		f.put("s.yaml", text)
		f.succeeds(build + "typed.db")
		assert.Empty(t, f.differences(f.path("clean.db"), f.path("typed.db")), name)
	}
	for want, text := range map[string]string{
		"line 1: this is not UTF-8":     with("É", "\xc9"),
		"line 2: ":                      with("1000", `"1,000"`),
		"line 4: not valid YAML":        with("  - name", "\t- name"),
		`line 5: unknown system "Toil"`: with("system: Étoile", "system: Toil"),
	} {
		f.put("s.yaml", text)
		f.refuses("s.yaml: "+want, build+saveName)
	}
}

func TestAnyTypedArgumentGetsAResultOrOneLine(t *testing.T) {
	// An argument cannot hold a NUL.
	noise := rapid.Map(rapid.String(), func(s string) string { return strings.ReplaceAll(s, "\x00", "") })
	const figure = `-?[0-9]{1,22}([.,e][0-9]{1,12})?`
	near := func(pattern string) *rapid.Generator[string] {
		return rapid.OneOf(rapid.StringMatching(pattern), noise)
	}
	duration := near(figure + ` ?(|s|m|h|D|y|days)`)
	node := near(`(colony:Throne|Fleet: 123|system:cinder|jump-point:1|(ship|fleet|colony)?:(` + figure + `)?)`)
	field := near(`fuel|ordnance|yard|orders|danger|value|hostile|sto|stabilised|Auto_Refuel`)
	value := near(`(Fang:)?` + figure + `%?|true|none|naval|NaN|Inf`)

	f := newFolder(t)
	check(t, func(t *rapid.T) {
		f.t = t
		for _, argument := range []string{
			"--seconds=" + duration.Draw(t, "duration"),
			"--assume=" + node.Draw(t, "node") + "." + field.Draw(t, "field") + "=" + value.Draw(t, "value"),
		} {
			if r := f.run("run --dry-run --seconds 5d", argument); r.status != 0 {
				f.assertRefusal(r, "")
			}
		}
	})
}
