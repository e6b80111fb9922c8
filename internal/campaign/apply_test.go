package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

// smallNavy has two fleets together, and three that are out of reach. A carrier holds four fighters.
const smallNavy = `
commands: [Root, Frontier]
fleets:
- name: Home
  ships: [{name: Ark, class: CV}, {name: a, class: FT, docked: Ark}]
  sub_fleets: [{name: Screen, sub_fleets: [{name: Van, ships: [{name: Ajax, class: Ship}]}]}, Spare]
- name: Guard
  ships:
  - {name: Tug, class: Fast, tows: Hulk}
  - {name: Hulk, class: Slow}
  - {name: b, class: FT}
  - {name: c, class: FT}
  - {name: d, class: FT}
  - {name: e, class: FT}
- {name: Picket, at: [50005000, 0], ships: [{name: Sentry, class: Ship}]}
- {name: Away, system: Sirius, ships: [{name: Rover, class: Ship}]}
- {name: Swarm, race: Aliens, sub_fleets: [{name: Claw, ships: [{name: Drone, class: Ship}]}]}`

func sessionOn(w *game.World) *session {
	return New(Options{NoSpoilers: true}).newSession(w, store.Layout27)
}

func readPlan(t *testing.T, text string) action.Plan {
	t.Helper()
	plan, err := action.ReadPlan(strings.NewReader(text))
	require.NoError(t, err)
	return plan
}

// mustRun carries a plan out, and then requires that a second run on the reloaded game changes nothing.
func mustRun(t *testing.T, w *game.World, text string) []Outcome {
	t.Helper()
	runner := newPlanRunner(sessionOn(w))
	refusal, err := runner.run(t.Context(), readPlan(t, text))
	require.NoError(t, err, text)
	require.Nil(t, refusal, text)

	again := game.Load(w.Rows())
	before := again.Clone()
	refusal, err = newPlanRunner(sessionOn(again)).run(t.Context(), readPlan(t, text))
	require.NoError(t, err, text)
	require.Nil(t, refusal, text)
	require.True(t, sameRows(before, again), "a second run of %s", text)
	return runner.outcomes
}

// outlineOf draws a fleet's branch of the tree on one line, with the ships' bare names.
func outlineOf(t *testing.T, w *game.World, fleet string) string {
	t.Helper()
	var draw func(nodes []*tree.Node) string
	draw = func(nodes []*tree.Node) string {
		var words []string
		for _, node := range nodes {
			word := node.Text
			if node.Kind == org.ShipKind {
				word = w.Ship(game.ShipID(node.ID)).Name
			}
			if len(node.Children) > 0 {
				word += "{" + draw(node.Children) + "}"
			}
			words = append(words, word)
		}
		return strings.Join(words, " ")
	}
	for _, node := range tree.Build(w, w.Race(1), tree.Options{}, nil).Roots[0].Children {
		if node.Kind == org.FleetKind && node.Text == fleet {
			return draw(node.Children)
		}
	}
	require.Fail(t, "no such fleet", fleet)
	return ""
}

func TestNavyDoesWhatWasAsked(t *testing.T) {
	for plan, want := range map[string]string{
		"navy put ships --where name=b --into fleet:Home":       "Ark a b Screen{Van{Ajax}} Spare",
		"navy put ships --where name=b,c --into subfleet:Spare": "Ark a Screen{Van{Ajax}} Spare{b c}",
		"navy put ships --where name=Ajax --into fleet:Home":    "Ark Ajax a Screen{Van} Spare",
		"navy put ships --where name=Ark --into subfleet:Core":  "Core{Ark a} Screen{Van{Ajax}} Spare",
		"navy put ships --where name=Tug --into subfleet:Spare": "Ark a Screen{Van{Ajax}} Spare{Hulk Tug}",
		"navy put ships --where name=a --into squadron:Red":     "Ark{Red{a}} Screen{Van{Ajax}} Spare",

		"navy put ships --where name=b --into subfleet:Claw --in fleet:1":   "Ark a Claw{b} Screen{Van{Ajax}} Spare",
		"navy put ships --where name=a,b,c,d --into squadron:Q --in ship:1": "Ark{Q{a b c d}} Screen{Van{Ajax}} Spare",

		"navy group fleets --where name=Home --by class": "CV{Ark a} Ship{Ajax} Spare",
		"navy group fleets --where name=Home --by hull":  "CV{Ark a} DD{Ajax} Spare",
		"navy group fleets --where name=Home --by class\n" +
			"navy put ships --where name=Ajax --into subfleet:Van": "CV{Ark a} Screen{Van{Ajax}} Spare",
		"navy group fleets --where name=Home --by class\n" +
			"navy put ships --where name=b --into fleet:Home": "b CV{Ark a} Ship{Ajax} Spare",
	} {
		w := orgtest.Navy(t, smallNavy)
		mustRun(t, w, plan)
		assert.Equal(t, want, outlineOf(t, w, "Home"), plan)
	}
}

func TestNavyRefusesWithTheShipAndTheFigure(t *testing.T) {
	for plan, want := range map[string]string{
		"navy put ships --where name=b,Sentry --into fleet:Home": "Sentry is 5,000 km from Home",
		"navy put ships --where name=Rover --into fleet:Home":    "Rover is in Sirius, and Home is in Sol",
		"navy put ships --where hull=FT --into ship:Ark":         "e does not fit in CV Ark: needs 2.5 HS, 0 free",
		"navy put ships --where name=Ark --into carrier:Ark":     "cannot dock in itself",
		"navy put ships --where name=Ark --into ship:a":          "which it carries",
		"navy put ships --where name=Hulk --into ship:Ark":       "Hulk is under tow",
		"navy put ships --where name=Tug --into ship:Ark":        "Tug has something in tow",
		"navy put ships --where name=Ajax,b --into subfleet:New": "Ajax is in Home, but FT b is in Guard",
		"navy put ships --where name=b --into squadron:New":      "Guard, which has no carrier",
		"navy rename ships --where name=b,c,x2 --to x{n}":        "a second run would turn x2 into x1",
	} {
		w := orgtest.Navy(t, smallNavy)
		refusal, err := newPlanRunner(sessionOn(w)).run(t.Context(), readPlan(t, plan))
		require.NoError(t, err, plan)
		require.NotNil(t, refusal, plan)
		assert.Contains(t, refusal.Event.Text, want, plan)
	}
}

func TestPutKeepsTheFleetsSpeedsRight(t *testing.T) {
	w := orgtest.Navy(t, smallNavy)
	outcomes := mustRun(t, w, "navy put ships --where fleet=Home --into fleet:Guard\n"+
		"navy put ships --where name=b --into fleet:Guard")
	assert.Equal(t, scenariotest.Ship(t, w, "Ark").ID, scenariotest.Ship(t, w, "a").Mothership)
	assert.Equal(t, []string{"Home is kept, with no ships. org delete fleet:1 removes it."}, outcomes[0].Notes)

	w = orgtest.Navy(t, smallNavy)
	mustRun(t, w, "navy put ships --where name=Ark --into fleet:Guard")
	assert.Equal(t, game.Speed(4000), scenariotest.Fleet(t, w, "Home").Speed)
}

func TestGroupReusesASubFleetOfTheName(t *testing.T) {
	w := orgtest.Navy(t, `
commands: [Root]
fleets:
- name: Home
  ships: [{name: A, class: Ship}, {name: B, class: Fast}]
  sub_fleets: [ship, {name: Old, sub_fleets: [{name: Fast, ships: [{name: C, class: Fast}]}]}]`)
	outcomes := mustRun(t, w, "navy group fleets --where name=* --by class")
	assert.Equal(t, "Fast{B C} ship{A}", outlineOf(t, w, "Home"))
	assert.Empty(t, outcomes[0].Created)
}

func TestAPlanLeavesNoSubFleetThatItsGroupMadeEmpty(t *testing.T) {
	w := orgtest.Navy(t, smallNavy)
	outcomes := mustRun(t, w, "navy group fleets --where name=Guard --by class\n"+
		"navy put ships --where name=a --into squadron:Red\n"+
		"navy put ships --where name=b,c,d --into squadron:Red\n"+
		"navy put ships --where name=e --into fleet:Guard")
	assert.Equal(t, "e Fast{Tug} Slow{Hulk}", outlineOf(t, w, "Guard"))
	assert.Len(t, outcomes[0].Created, 2)
	assert.Empty(t, outcomes[0].Removed)
}

func TestPutSaysWhenANameLeadsToAnotherFleet(t *testing.T) {
	outcomes := mustRun(t, orgtest.Navy(t, smallNavy), "navy put ships --where name=b --into subfleet:spare")
	assert.Equal(t,
		[]string{"Guard has no Spare, so the ships go to the one that exists. To make a new one, add --in fleet:2."},
		outcomes[0].Notes)
}

func TestGroupTellsOfAnOrderToJoinASubFleetThatItDeletes(t *testing.T) {
	w := orgtest.Navy(t, smallNavy+"\n- {name: Relief, orders: [{fleet: Home, sub_fleet: Van}]}")
	outcomes := mustRun(t, w, "navy group fleets --where name=Home --by class")
	assert.Equal(t, []string{"Relief has an order that names the sub-fleet Van, which is gone: give it a new order."},
		outcomes[0].Notes)
}

func TestRenameFillsItsTemplate(t *testing.T) {
	for plan, want := range map[string][]string{
		`navy rename ships --where name=c,b --to "Hornet {n:2}"`:              {"Hornet 01", "Hornet 02"},
		`navy rename ships --where name=b --to "{hull}/{class} {{{n}}}"`:      {"FT/FT {1}"},
		`navy rename ships --where fleet=Away --to "{fleet} of {system} {n}"`: {"Away of Sirius 1"},
		`navy rename fleets --where id=1,3 --to "{class} Group {n:3}"`:        {"CV Group 001", "Ship Group 002"},
		`navy rename fleets --where id=1 --to "TF {fleet}"`:                   {"TF Home"},
	} {
		var names []string
		for _, renaming := range mustRun(t, orgtest.Navy(t, smallNavy), plan)[0].Renamed {
			names = append(names, renaming.Object.Name)
		}
		assert.Equal(t, want, names, plan)
	}
}

func TestPutFleetsUnderACommand(t *testing.T) {
	w := orgtest.Navy(t, smallNavy)
	outcomes := mustRun(t, w, "navy put fleets --where hull=FT --into command:Frontier")
	assert.Len(t, outcomes[0].Placed, 2)
	assert.Equal(t, "Frontier", w.Command(scenariotest.Fleet(t, w, "Guard").Command).Name)
	assert.Equal(t, "Root", w.Command(scenariotest.Fleet(t, w, "Picket").Command).Name)
}

func TestNoMatchIsAnErrorAloneAndANoteInAPlan(t *testing.T) {
	const line = "navy put ships --where name=Drone --into fleet:Home"
	w := orgtest.Navy(t, smallNavy)
	assert.Equal(t, []string{"Nothing to do: no ships match name=Drone."}, mustRun(t, w, line)[0].Notes)

	alone := action.Plan{{Action: readPlan(t, line)[0].Action}}
	_, err := newPlanRunner(sessionOn(w)).run(t.Context(), alone)
	assert.EqualError(t, err, "no ships match name=Drone")
}

func TestAPreviewKeepsTheStepsBeforeARefusal(t *testing.T) {
	w := orgtest.Navy(t, smallNavy)
	before := w.Rows()
	const accepted = "navy put ships --where name=b,c --into subfleet:Spare\n"
	for next, reason := range map[string]string{
		"navy put ships --where name=Sentry --into fleet:Home": "5,000 km",
		"navy rename ships --where name=b,c,x2 --to x{n}":      "would not last",
		"detach ship:Nobody": "unknown ship",
		"delete ship:b":      "destroys 1 ship",
	} {
		result, err := sessionOn(w).preview(t.Context(), PreviewRequest{Plan: readPlan(t, accepted+next)})
		require.NoError(t, err, next)
		assert.Len(t, result.Outcomes, 1, next)
		assert.Equal(t, "Ark a Screen{Van{Ajax}} Spare{b c}", outlineOf(t, result.Scope.World, "Home"), next)
		if result.Refusal != nil {
			assert.Contains(t, result.Refusal.Event.Text, reason)
		} else {
			assert.ErrorContains(t, result.Failure, reason)
		}
		members := map[string]int{}
		for node, sums := range result.Totals {
			members[node.Text] = len(sums.Members)
		}
		want := map[string]int{"Home": 5, "Screen": 0, "Van": 1, "Spare": 2, "Guard": 4, "Picket": 1, "Away": 1}
		assert.Equal(t, want, members, next)
	}
	assert.Equal(t, before, w.Rows())
}
