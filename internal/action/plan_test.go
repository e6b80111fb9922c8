package action_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/aurorasim/aurorasim/internal/action"
)

const cleanPlan = "# A plan\nrename fleet:1 \"Hawk's Éclair #2\"\n\ndetach ship:7 # why\n"

// parseLine reads a plan of exactly one action.
func parseLine(text string) (action.Action, error) {
	plan, err := action.ReadPlan(strings.NewReader(text))
	if err != nil {
		return action.Action{}, err
	}
	if len(plan) != 1 {
		return action.Action{}, fmt.Errorf("%d actions", len(plan))
	}
	return plan[0].Action, nil
}

func TestPlansAsPeopleSaveThem(t *testing.T) {
	want := action.Plan{
		{Line: 2, Action: action.Action{Verb: action.Rename, Node: "fleet:1", NewName: "Hawk's Éclair #2"}},
		{Line: 4, Action: action.Action{Verb: action.Detach, Node: "ship:7"}},
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanPlan)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"clean":            cleanPlan,
		"Notepad":          "\uFEFF" + strings.ReplaceAll(cleanPlan, "\n", "\r\n"),
		"old Mac":          strings.ReplaceAll(cleanPlan, "\n", "\r"),
		"Unicode":          utf16,
		"stray spaces":     strings.ReplaceAll(cleanPlan, "\n", " \t\n  "),
		"from a web page":  strings.ReplaceAll(cleanPlan, "\n", "\n\u00a0 \u00a0"),
		"two files joined": strings.Replace(cleanPlan, "detach", "\uFEFFdetach", 1),
		"no last line end": strings.TrimSpace(cleanPlan),
	} {
		plan, err := action.ReadPlan(strings.NewReader(text))
		require.NoError(t, err, name)
		assert.Equal(t, want, plan, name)
	}
}

func TestALineMayBePastedFromATerminal(t *testing.T) {
	for _, start := range []string{
		"", "org", "aurorasim org", `.\aurorasim org`, "./aurorasim org", "aurorasim.exe org", `.\AuroraSim.EXE ORG`,
		`C:\Tools\aurorasim.exe org`, `& "C:\Program Files\aurorasim.exe" org`,
	} {
		got, err := parseLine(start + " detach ship:7")
		require.NoError(t, err, start)
		assert.Equal(t, action.Action{Verb: action.Detach, Node: "ship:7"}, got, start)
	}
	got, err := parseLine(`.\aurorasim navy group fleets --where id=4 --by class`)
	require.NoError(t, err)
	assert.Equal(t, action.NavyGroup, got.Verb)
}

func TestQuotingLosesNoCharacter(t *testing.T) {
	for typed, want := range map[string]string{
		`"TF 1\2"`:             `TF 1\2`,
		`'TF 1\\2'`:            `TF 1\\2`,
		`"TF 1\\2"`:            `TF 1\2`,
		`TF\ 1`:                `TF 1`,
		`"The \"Hawk\""`:       `The "Hawk"`,
		`Hawk"'"s`:             `Hawk's`,
		`"\$5"`:                `$5`,
		`R&D;(a)<b>|$HOME`:     `R&D;(a)<b>|$HOME`,
		`No#2`:                 `No#2`,
		`"Escort #2"`:          `Escort #2`,
		`Escort # 2`:           `Escort`,
		`Escort #new name`:     `Escort`,
		`"Escort" #2`:          `Escort`,
		"\\\n  Escort":         `Escort`,
		`-- -1st`:              `-1st`,
		"No\u00a0Break":        "No\u00a0Break",
		`"“Old” Guard" # kept`: `“Old” Guard`,
	} {
		got, err := parseLine("rename fleet:1 " + typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, got.NewName, typed)
	}
}

func TestANumberedCommentThatCannotEndANameIsAComment(t *testing.T) {
	for _, line := range []string{
		"detach ship:7 #1", "detach ship:Gale #1 of the steps", "perform fleet:1 detach-tankers #2",
		"set fleet:1 --copy-standing #3", "navy group fleets --where id=4 --by class #4",
	} {
		_, err := parseLine(line)
		assert.NoError(t, err, line)
	}
}

func TestErrorsGiveTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"\nrename fleet:1 Hawk's\nrename fleet:2 Kite's": "line 2: a quote is not closed",
		"detach \\\n ship:7\ndetatch ship:7":             `line 3: unknown command "detatch": did you mean "detach"?`,
		"rename fleet:1 \xc9clair":                       "line 1: this is not UTF-8",
		"rename fleet:1 “Home”":                          "curly quotes",
		"rename\u00a0fleet:1\u00a0Home":                  "no-break spaces",
		"rename fleet:1 Escort #2":                       `write "Escort #2"`,
		"rename fleet:1 Escort #2b Wing":                 `write "Escort #2b"`,
		"delete fleet:Escort #2":                         `write "fleet:Escort #2"`,
		`rename fleet:1 Home\`:                           "ends in a backslash",
		"rename fleet:1":                                 "missing the new name",
		"rename fleet:1 Home Fleet":                      "put a name with spaces in quotes",
		"detach ship:7 --save game.db":                   "it goes on apply",
		"detach fleet:1 --ship 7":                        "did you mean --ships?",
		"set fleet:1 --threat 0x21":                      "give a whole number",
		"set fleet:1 --distance 50,000":                  "no commas",
		"set fleet:1 --bearing NaN":                      "--bearing from -360 to 360",
		"rename fleet:1 Home --help":                     "a plan cannot ask for help",
		"navy":                                           "say which navy command",
		"navy group ships --where id=1 --by class":       "works on fleets",
		"navy group fleets --by class":                   "choose the fleets with --where",
		"navy rename ships --where id=1 --to {number}":   "cannot hold {number}",
	} {
		_, err := action.ReadPlan(strings.NewReader(text))
		assert.ErrorContains(t, err, want, text)
	}
}

func TestAPlanHasALimit(t *testing.T) {
	_, err := action.ReadPlan(strings.NewReader(strings.Repeat("#", action.MaxPlanBytes)))
	require.NoError(t, err)
	_, err = action.ReadPlan(strings.NewReader(strings.Repeat("#", action.MaxPlanBytes+1)))
	assert.ErrorContains(t, err, "limit of 4 MB")
}

func TestNumbersAreDecimal(t *testing.T) {
	got, err := parseLine("set fleet:1 --threat 033 --distance 010")
	require.NoError(t, err)
	assert.Equal(t, "set fleet:1 --distance 10 --threat 33", got.String())
}

// everyFlag has each verb's line as it prints, with all its flags.
var everyFlag = []string{
	`create-fleet command:2 --name "" --unique --race Terrans`,
	`create-subfleet fleet:1 --name Train --ships "7,\"Dry, Very\""`,
	`create-squadron ship:1 --name Blue`,
	`rename -- fleet:1 -1st`,
	`delete "subfleet:Hawk's Wing"`,
	`move fleet:1 fleet:2 --as-subfleet --ships 7,8`,
	`detach ship:7 --ships 7 --group 3`,
	`launch-all ship:1`,
	`detach-escorts fleet:1`,
	`recall-escorts fleet:1`,
	`select fleet:1`,
	`set fleet:1 --copy-standing=false --copy-conditional --include-squadrons --anchor none --distance 0.5 ` +
		`--bearing -90 --threat 0 --guard-hostile --guard-warship=false --use-anchor-destination`,
	`perform fleet:1 join-sub-fleet fleet:2 --item 4`,
	`trigger split-fast fleet:1 --faster-than 0`,
	`trigger combat-damage ship:1 --destroyed`,
	`trigger tractor-release ship:1 --to colony:Earth`,
	`navy put ships --where hull=F --where "squadron!=*" --into squadron:Blue --in ship:1`,
	`navy group fleets --where id=4,5 --by hull`,
	`navy rename ships --where class=Wasp --to "Hornet {n:2}"`,
}

func TestAnActionPrintsBackAsItsLine(t *testing.T) {
	text := strings.Join(everyFlag, "\n") + "\n"
	plan, err := action.ReadPlan(strings.NewReader(text))
	require.NoError(t, err)
	printed, err := plan.Text()
	require.NoError(t, err)
	assert.Equal(t, text, printed)

	_, err = action.Action{Verb: action.Rename, Node: "fleet:1", NewName: "two\nlines"}.PlanLine()
	assert.ErrorContains(t, err, "a plan cannot hold")
}

func TestAnyNameSurvivesItsPlanLine(t *testing.T) {
	names := rapid.StringMatching(`[-a2 \t"'#\\$,&;=:*“é\x{a0}]{0,8}`)
	for seed := range 500 {
		name := names.Example(seed)
		for _, want := range []action.Action{
			{Verb: action.Rename, Node: "fleet:" + name, NewName: name},
			{Verb: action.CreateSubFleet, Node: "fleet:1", Name: &name, Ships: []string{name, name}},
			{
				Verb:   action.NavyPut,
				Noun:   action.ShipsNoun,
				Where:  action.Selector{{Key: action.NameKey, Pattern: action.Literal("a" + name)}},
				Target: "subfleet:" + name,
			},
		} {
			line, err := want.PlanLine()
			require.NoError(t, err, name)
			got, err := parseLine(line)
			require.NoError(t, err, line)
			require.Equal(t, want, got, line)
		}
	}
}

func FuzzReadPlan(f *testing.F) {
	for _, seed := range append([]string{cleanPlan, "\xff\xfe", `a "b\`, "a:“", "\x00"}, everyFlag...) {
		f.Add(seed)
	}
	typed := rapid.StringMatching(`(detach|navy|fleet:1|--ships|[ \t\r\n"'#2\\“”é\x00\x{FEFF}]){0,20}`)
	for seed := range 300 {
		f.Add(typed.Example(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		plan, err := action.ReadPlan(strings.NewReader(text))
		if err != nil {
			assert.Regexp(t, `^line \d+: `, err.Error())
		}
		for i, step := range plan {
			assert.NoError(t, step.Action.Check())
			assert.Greater(t, step.Line, i)
		}
	})
}
