package campaign

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps/gapstest"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
)

// tangledNavy has nested carriers and sub-fleets, namesakes, a tow, a yard task, an escort,
// ships that are low on fuel, and an NPR.
const tangledNavy = `
commands: [Root, Frontier]
colonies: [{name: Earth, at: [1000, 0], fighters_to: H, yards: [naval], fuel: 1e9}]
tasks: [{ship: M}]
fleets:
- name: F
  at: Earth
  ships:
  - {name: K, class: CV}
  - {name: M, class: Jumper, fuel: 10%}
  - {name: Bo, class: Boat, docked: L, sub_fleet: S}
  - {name: c, class: FT, docked: Bo, sub_fleet: S}
  squadrons: [{name: Q, carrier: K, ships: [{class: FT, count: 2}]}]
  sub_fleets:
  - name: S
    anchor: F
    ships: [{name: L, class: CV}]
    sub_fleets: [{name: Jumper, ships: [{class: Jumper}, {class: Oiler}], sub_fleets: [D]}]
- name: G
  at: Earth
  anchor: F
  sub_fleets:
  - {name: T, ships: [{name: Tug, class: Ship, tows: Hulk}, {name: Hulk, class: Slow}, {name: J, class: CV, fuel: 20%}]}
  squadrons: [{name: Q, carrier: J}]
- {name: H, at: Earth, orders: [{fleet: G}], ships: [{class: FT, count: 3, mothership: J}, {class: Geo, fuel: 0}]}
- {name: Far, system: Sirius, sub_fleets: [{name: T, ships: [{class: FT}, {class: CV, fuel: 25%}]}]}
- {name: Z, at: Earth, race: Aliens, sub_fleets: [{name: U, ships: [{name: Hive, class: CV}, {class: FT}]}]}`

func pickOne[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func randomNavyLine(random *rand.Rand, w *game.World) string {
	ship := func() game.ShipID { return pickOne(random, w.Ships()...).ID }
	fleet := func() game.FleetID { return pickOne(random, w.Fleets()...).ID }
	where := fmt.Sprintf(" --where fleet=%d", fleet())
	if random.IntN(3) > 0 {
		where = " --where " + pickOne(random,
			fmt.Sprintf("id=%d", ship()), fmt.Sprintf("id=%d,%d,%d", ship(), ship(), fleet()),
			"hull=FT"+where, "hull!=FT"+where, "class=CV,Boat", "squadron=Q", "subfleet=*"+where, "carrier!=*"+where)
	}
	put := "navy put ships" + where + " --into "
	subFleet, squadron := "subfleet:"+pickOne(random, "S", "T", "U", "FT"), "squadron:"+pickOne(random, "Q", "R")
	return pickOne(random,
		fmt.Sprintf("%sfleet:%d", put, fleet()),
		fmt.Sprintf("%sship:%d", put, ship()),
		put+subFleet,
		put+squadron,
		fmt.Sprintf("%s%s --in fleet:%d", put, subFleet, fleet()),
		fmt.Sprintf("%s%s --in ship:%d", put, squadron, ship()),
		"navy put fleets"+where+" --into command:"+pickOne(random, "Root", "Frontier"),
		"navy group fleets"+where+" --by "+pickOne(random, "class", "hull"),
		"navy recover fleets"+where+pickOne(random, "", " --replace-orders"),
		"navy rename "+pickOne(random, "ships", "fleets")+where+" --to "+pickOne(random, "N{n}", "{class}-{n:2}"),
	)
}

// reach is the ships and fleets that an action may change.
type reach struct {
	ships  map[game.ShipID]bool
	fleets map[game.FleetID]bool
	// tugs may lose their tow, and nothing else.
	tugs map[game.ShipID]bool
	// ordered are the fleets whose orders may change.
	ordered map[game.FleetID]bool
}

// reachOf is what the action chooses, with whatever that carries or tows, and the fleets that hold them.
func reachOf(t *testing.T, before, after *game.World, a action.Action) reach {
	r := reach{ships: map[game.ShipID]bool{}, fleets: map[game.FleetID]bool{}, tugs: map[game.ShipID]bool{}}
	var waiting []*game.Ship
	if a.Noun == action.ShipsNoun {
		var err error
		waiting, err = ownNavy(before).shipPool().Choose(a.Where)
		require.NoError(t, err)
	} else {
		fleets, err := ownNavy(before).fleetPool().Choose(a.Where)
		require.NoError(t, err)
		for _, fleet := range fleets {
			r.fleets[fleet.ID] = true
			if a.Verb == action.NavyGroup {
				waiting = append(waiting, fleet.Ships...)
			}
		}
	}
	if a.Verb == action.NavyRecover {
		r.ordered = r.fleets
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		ship := waiting[0]
		r.ships[ship.ID] = true
		if a.Verb == action.NavyRename {
			continue
		}
		r.fleets[ship.Fleet], r.fleets[after.Ship(ship.ID).Fleet], r.tugs[ship.Tug] = true, true, true
		waiting = append(waiting, before.Parasites(ship.ID)...)
		if towed := before.Ship(ship.TowedShip); towed != nil {
			waiting = append(waiting, towed)
		}
	}
	return r
}

// beyond returns the rows that the action must leave as they are.
func (r reach) beyond(w *game.World) *game.Rows {
	rows := *w.Rows()
	rows.Last = game.LastIDs{}
	rows.Ships = filter(rows.Ships, func(s game.ShipRow) bool { return !r.ships[s.ID] })
	for i := range rows.Ships {
		if r.tugs[rows.Ships[i].ID] {
			rows.Ships[i].TowedShip = 0
		}
	}
	rows.Fleets = filter(rows.Fleets, func(f game.FleetRow) bool { return !r.fleets[f.ID] })
	rows.SubFleets = filter(rows.SubFleets, func(s game.SubFleet) bool { return !r.fleets[s.Fleet] })
	rows.Orders = filter(rows.Orders, func(o game.Order) bool { return !r.ordered[o.Fleet] })
	rows.Squadrons = filter(rows.Squadrons, func(q game.SquadronRow) bool {
		return !r.fleets[w.Ship(q.ParentShip).Fleet]
	})
	rows.Tasks = filter(rows.Tasks, func(task game.Task) bool { return !r.ships[task.Ship] })
	return &rows
}

func TestRandomNavyCommandsDoNoHarm(t *testing.T) {
	t.Parallel()
	start := game.Load(orgtest.Navy(t, tangledNavy).Rows())
	oldGaps := gapstest.InRows(t, start.Rows())
	changes := map[action.Verb]int{}
	for seed := range uint64(20) {
		random, before := rand.New(rand.NewPCG(seed, 1)), start
		for turn := range 30 {
			line := randomNavyLine(random, before)
			story := fmt.Sprintf("seed %d, turn %d: %s", seed, turn, line)
			plan, changed := readPlan(t, line), before.Clone()
			refusal, err := newPlanRunner(sessionOn(changed)).run(t.Context(), plan)
			if refusal != nil || err != nil || sameRows(before, changed) {
				continue
			}
			changes[plan[0].Action.Verb]++
			require.Subset(t, oldGaps, gapstest.InRows(t, changed.Rows()), "a new gap; %s", story)

			after := game.Load(changed.Rows())
			for _, ship := range start.Ships() {
				kept := after.Ship(ship.ID)
				require.NotNil(t, kept, "a lost ship; %s", story)
				require.True(t, slices.Contains(after.Fleet(kept.Fleet).Ships, kept), "an unlisted ship; %s", story)
			}
			mayChange := reachOf(t, before, after, plan[0].Action)
			require.Equal(t, mayChange.beyond(before), mayChange.beyond(after), story)

			again := after.Clone()
			refusal, err = newPlanRunner(sessionOn(again)).run(t.Context(), plan)
			require.NoError(t, err, "a second run; %s", story)
			require.Nil(t, refusal, "a second run; %s", story)
			require.Equal(t, after.Rows(), again.Rows(), "a second run; %s", story)
			before = after
		}
	}
	for _, verb := range []action.Verb{action.NavyPut, action.NavyGroup, action.NavyRename, action.NavyRecover} {
		require.Greater(t, changes[verb], 10, "too few of the %s commands do anything", verb)
	}
}
