package tree_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/quirk"
	st "github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func outline(nodes []*tree.Node) string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = n.Text
		if n.Damage != "" {
			texts[i] += "*" + string(n.Damage)
		}
		if len(n.Children) > 0 {
			texts[i] += "{" + outline(n.Children) + "}"
		}
	}
	return strings.Join(texts, ", ")
}

func draw(w *game.World, opts tree.Options, fixes ...quirk.Name) string {
	return outline(tree.Build(w, w.Race(1), opts, quirk.Fix(fixes...)).Roots)
}

func TestOrder(t *testing.T) {
	w := orgtest.Navy(t, `
commands: [Root, Zulu, alpha, {name: Second Root, parent: none}]
fleets: [b, B, a 2, A 10, {name: C, sub_fleets: [{name: y, sub_fleets: [k, J]}, X], ships: [{name: z, class: Ship}]},
  {name: Unseen, command: Second Root, ships: [Lost]}]`)
	assert.Equal(t, "Root{alpha, Zulu, A 10, a 2, b, B, C{DD z, X, y{J, k}}}", draw(w, tree.Options{}))
	assert.Equal(t, []*game.Ship{st.Ship(t, w, "Lost")}, tree.Build(w, w.Race(1), tree.Options{}, nil).Unlisted)

	w = st.World(t, `
		races: [{name: Terrans, player: true, hull_numbers: true}]
		commands: [Root]
		classes: [{name: Big, hull: ZZ, size: 200, hull_numbers: false}, {name: D, hull: DD}, {name: C, hull: CL}]
		fleets:
		- name: F
		  ships:
		  - {name: b, class: D, hull_number: 7, sync_fire: 1, damage: {armour: 1}}
		  - {name: A, class: D, hull_number: 7, damage: {armour: 1, engine: 1}}
		  - {name: Z, class: D, hull_number: 2, docked: Y, sync_fire: 2}
		  - {name: X, class: C, hull_number: 112}
		  - {name: Y, class: Big}`)
	assert.Equal(t, "Root{F{ZZ Y, CL-112 X, DD-02 Z (ZZ Y), DD-07 A*components, DD-07 b (SF)*armour}}",
		draw(w, tree.Options{}))
}

func TestSquadronsAndGaps(t *testing.T) {
	w := orgtest.Navy(t, `
commands: [Root]
fleets:
- name: F
  ships: [{name: K, class: CV}]
  squadrons: [{name: R, carrier: K, ships: [{name: Bo, class: Boat}]}, {name: Q, carrier: K},
    {name: Inner, carrier: Bo, ships: [{name: a, class: FT}]}]
  sub_fleets: [S, {name: X, parent: Y, ships: [Circling]}, {name: Y, parent: X}]
- {name: G, ships: [{name: b, class: FT, squadron: Q}, {name: Foreign, sub_fleet: S}],
  sub_fleets: [{name: Stranded, parent: S, ships: [Left]}]}`)
	const shown = "Root{F{CV K{Q{FT b}, R{BT Bo (CV K)%s}}, S{Stranded{DD Left}}}, G}"
	assert.Equal(t, strings.Replace(shown, "%s", "", 1), draw(w, tree.Options{}))
	assert.Equal(t, strings.Replace(shown, "%s", "{Inner{FT a (BT Bo)}}", 1),
		draw(w, tree.Options{}, quirk.NestedSquadronsHidden))
	built := tree.Build(w, w.Race(1), tree.Options{}, nil)
	var unlisted []string
	for _, s := range built.Unlisted {
		unlisted = append(unlisted, s.Name)
	}
	assert.Equal(t, []string{"a", "Circling", "Foreign"}, unlisted)
	assert.Equal(t, quirk.Seen{quirk.NestedSquadronsHidden}, built.Quirks)
}

func TestAPlainSquadronHidesNothing(t *testing.T) {
	w := orgtest.Navy(t,
		"fleets: [{name: F, ships: [{name: K, class: CV}], squadrons: [{name: Q, carrier: K, ships: [{class: FT}]}]}]")
	assert.Empty(t, tree.Build(w, w.Race(1), tree.Options{}, nil).Quirks)
}

func TestADockedShipNamesItsCarrierOfAnyRace(t *testing.T) {
	w := orgtest.Navy(t, `
commands: [Root]
fleets:
- {name: F, ships: [{name: K, class: CV}, {name: a, class: FT, docked: K}, {name: b, class: FT, docked: Z}]}
- {name: Theirs, race: Aliens, ships: [{name: Z, class: CV}]}`)
	assert.Equal(t, "Root{F{CV K, FT a (CV K), FT b (CV Z)}}", draw(w, tree.Options{}))
}

func TestMarkers(t *testing.T) {
	markers := func(options, fleet string, fixes ...quirk.Name) string {
		w := st.World(t, `
		game: {`+options+`}
		components: [{name: Civil, type: jump drive, special_function: 1}]
		classes: [{name: M, jump: 100}, {name: C, parts: {Civil: 1}}, Plain]
		colonies: [Earth]
		fleets: [{name: A, ships: [{class: M}]}, {name: F, `+fleet+`}]`)
		return tree.Build(w, w.Race(1), tree.Options{}, quirk.Fix(fixes...)).Roots[0].Children[1].Text
	}
	const busy = "orders: [{colony: Earth}], ships: [{class: M, overhaul: true}]"
	const inSquadron = "ships: [{name: K, class: Plain}], squadrons: [{name: Q, carrier: K, ships: [{class: C}]}]"
	assert.Equal(t, "F [JB] [M] [O]", markers("", busy))
	assert.Equal(t, "F [M] [O]", markers("show_jump_drives: false", busy))
	assert.Equal(t, "F [JB] [O]", markers("show_orders: false", busy))
	assert.Equal(t, "F [JB] [M]", markers("show_overhauls: false", busy))
	assert.Equal(t, "F [JM] [M] [O]", markers("", busy, quirk.NoMilitaryMarker))
	assert.Equal(t, "F [JB]", markers("", "ships: [{class: M}, {class: C}]", quirk.NoMilitaryMarker))
	assert.Equal(t, "F [JC]",
		markers("", "sub_fleets: [{name: S, ships: [{class: C}, {class: M, damage: {jump drive: all}}]}]"))
	assert.Equal(t, "F", markers("", "ships: [{class: C, damage: {Civil: all}}]"))
	assert.Equal(t, "F", markers("", inSquadron))
	assert.Equal(t, "F [JC]", markers("", inSquadron, quirk.SquadronDrivesUnmarked))
}

func TestFilters(t *testing.T) {
	w := st.World(t, `
		races: [{name: Terrans, player: true, hull_numbers: true, lines: [White, Blue]}, {name: Aliens, lines: [Green]}]
		systems: [Sol, Vega]
		commands: [Root]
		fleets: [Home, {name: Away, system: Vega}, {name: Hauler, line: Blue, ships: [A],
		  sub_fleets: [{name: S, ships: [B]}]}]`)
	assert.Equal(t, "Root{Away, Home}", draw(w, tree.Options{}))
	assert.Equal(t, "Root{Away, Home}, Blue{Hauler{DD-01 A}}, White", draw(w, tree.Options{Civilians: true}))
	assert.Equal(t, "Root{Away}, Blue, White", draw(w, tree.Options{System: st.System(t, w, "Vega"), Civilians: true}))
}
