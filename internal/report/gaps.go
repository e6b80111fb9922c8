package report

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/gaps"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// GapWords has, for each kind, what the player sees in the game and what repair does.
var GapWords = map[gaps.Kind]struct{ Seen, Repair string }{
	gaps.MissingRace:       {"They belong to a race that is not in the save, so the game never loads them.", "Left alone: only you can say whether the race should come back."},
	gaps.LostShips:         {"Their fleet is missing. The game drops them when it loads, and its next save loses them for good.", "They get a new fleet in the capital system."},
	gaps.UnloadableShip:    {"Its class or species is missing. The game drops the ship when it loads, and its next save loses it for good.", "Left alone: restore the missing row from a backup."},
	gaps.OrphanSubFleet:    {"Its fleet is gone, so it appears nowhere.", "The sub-fleet is deleted."},
	gaps.StaleSubFleetLink: {"The sub-fleet above is gone, so this appears under no node of the tree.", "It moves to the top level of its fleet."},
	gaps.SubFleetCycle:     {"These sub-fleets are each other's parents, so they and their ships are missing from the tree.", "The oldest moves to the top level."},
	gaps.StrandedChild:     {"It appears under a sub-fleet of another fleet, while its ships stay and travel with the old one.", "It moves to the top level of the fleet that its ships are in."},
	gaps.ForeignSubFleet:   {"Assigned to a sub-fleet of another fleet: counted in its totals, but under no node of the tree.", "The assignment is cleared."},
	gaps.OrphanSquadron:    {"Its carrier is gone, so it appears nowhere.", "The squadron is deleted."},
	gaps.HiddenShips:       {"Their squadron is gone, so they are missing from the tree.", "They leave the squadron."},
	gaps.MissingCarrier:    {"Docked in or assigned to a carrier that is gone, so an order to land on it fails.", "The link is cleared."},
	gaps.DockingCycle:      {"These ships are docked in one another, so none of them can move the fleet.", "The oldest is undocked."},
	gaps.DockedElsewhere:   {"Docked in a carrier of another fleet: hangar space is taken there, and the ships add no speed here.", "They are undocked."},
	gaps.BrokenTow:         {"The other end of its tow is gone, in another fleet or not towing back, which can hold the ship at the wrong speed.", "The tow is released."},
	gaps.MissingCommand:    {"Its administrative command is gone, so it appears under the root command.", "It moves to the root command."},
	gaps.DetachedCommand:   {"No chain of parents leads from it to the root, so it and its fleets are missing from the tree.", "It moves under the root command."},
	gaps.MissingFleetLink:  {"Its anchor or destination fleet is gone, so the setting does nothing.", "The link is cleared."},
	gaps.DeadOrder:         {"One of its orders is aimed at a fleet that is gone. It will drop all its orders on reaching that one.", "That order and those after it are deleted."},
	gaps.OrphanOrders:      {"The fleet is gone but its orders remain. The game shows nothing of them.", "The orders are deleted."},
	gaps.SpeedOne:          {"It is set to 1 km/s although it can go faster. That lasts unless it has move orders and uses its maximum speed.", "It is set to its maximum speed."},
}

// Gap is one broken link.
type Gap struct {
	Kind          gaps.Kind    `json:"kind"`
	IDs           []int64      `json:"ids"`
	ReloadRepairs bool         `json:"reload_repairs"`
	Mendable      bool         `json:"mendable"`
	RaceID        game.RaceID  `json:"race_id"`
	FleetID       game.FleetID `json:"fleet_id"`
	Objects       []Object     `json:"objects"`
	Where         string       `json:"where"`
	Text          string       `json:"text"`
	Repair        string       `json:"repair"`
}

// Gaps words those that the user may see, and counts the rest.
func (s Scope) Gaps(found []gaps.Gap) (visible []Gap, hidden int) {
	for _, g := range found {
		if !s.Visible(g.Race) {
			hidden++
			continue
		}
		named := objects(g.Objects)
		where := wordObjects(named)
		if f := s.World.Fleet(g.Fleet); f != nil && named[0] != (Object{"fleet", int64(f.ID), f.Name}) {
			where += " in " + fleetRef(f).String()
		}
		if race := s.World.Race(g.Race); race != nil {
			where += ", of " + race.Name
		}
		ids, words := lo.Map(named, func(o Object, _ int) int64 { return o.ID }), GapWords[g.Kind]
		visible = append(visible, Gap{g.Kind, ids, g.ReloadRepairs, g.Mendable, g.Race, g.Fleet, named, where, words.Seen, words.Repair})
	}
	return visible, hidden
}

func documentGaps(d *doc.Document, prefix string, all []Gap) {
	for _, alike := range lo.PartitionBy(all, func(g Gap) gaps.Kind { return g.Kind }) {
		g := alike[0]
		d.Heading("%s%s", prefix, g.Kind)
		d.Text("%s %s Repair: %s", g.Text, lo.Ternary(g.ReloadRepairs, "A reload cures it.", "A reload does not cure it."), g.Repair)
		for _, one := range alike {
			d.Item("%s", one.Where)
		}
	}
}

var gapColumns = []string{"kind", "ids", "race_id", "fleet_id", "reload_repairs", "where", "text"}

func (g Gap) cells() []string {
	ids := Join(lo.Map(g.IDs, func(id int64, _ int) string { return Digits(id) }))
	return []string{string(g.Kind), ids, Digits(g.RaceID), Digits(g.FleetID), fmt.Sprint(g.ReloadRepairs), g.Where, g.Text}
}

// HiddenGaps counts the gaps that --no-spoilers leaves out.
type HiddenGaps struct {
	Gaps   int `json:"gaps"`
	Mended int `json:"mended"`
}

// Check is the gaps in a save.
type Check struct {
	Header
	Gaps   []Gap      `json:"gaps"`
	Hidden HiddenGaps `json:"hidden"`
}

// NewCheck words the gaps.
func NewCheck(s Scope, found []gaps.Gap) *Check {
	v := &Check{Header: s.Header()}
	v.Gaps, v.Hidden.Gaps = s.Gaps(found)
	return v
}

// Document lists them by kind.
func (v *Check) Document(d *doc.Document) {
	v.Introduce(d)
	total := len(v.Gaps) + v.Hidden.Gaps
	if total == 0 {
		d.Text("No gaps: fleets, sub-fleets, squadrons and ships all agree.")
		return
	}
	d.Text("Found %s.", Count(total, "gap"))
	documentGaps(d, "", v.Gaps)
	if v.Hidden.Gaps > 0 {
		d.Text("No spoilers: %s among the other races not shown.", Count(v.Hidden.Gaps, "gap"))
	}
	d.Text("aurorasim repair mends what it can, after a backup.")
}

// Records has a row for each gap.
func (v *Check) Records() doc.Records {
	return doc.Records{Header: gapColumns, Rows: lo.Map(v.Gaps, func(g Gap, _ int) []string { return g.cells() })}
}

// Repair is the gaps that were mended, and under Gaps those that are left.
type Repair struct {
	Check
	Saved
	Mended []Gap `json:"mended"`
}

// NewRepair words both lists.
func NewRepair(s Scope, mended, left []gaps.Gap, saved Saved) *Repair {
	v := &Repair{Check: *NewCheck(s, left), Saved: saved}
	v.Mended, v.Hidden.Mended = s.Gaps(mended)
	return v
}

// Document lists what was mended, then what was not.
func (v *Repair) Document(d *doc.Document) {
	v.Introduce(d)
	verb := lo.Ternary(v.Changed && !v.Written, "Would mend", "Mended")
	d.Text("%s %s, leaving %s.", verb, Count(len(v.Mended)+v.Hidden.Mended, "gap"), Whole(len(v.Gaps)+v.Hidden.Gaps))
	documentGaps(d, verb+": ", v.Mended)
	documentGaps(d, "Left: ", v.Gaps)
	if hidden := v.Hidden.Gaps + v.Hidden.Mended; hidden > 0 {
		d.Text("No spoilers: %s among the other races not shown.", Count(hidden, "gap"))
	}
	v.Conclude(d)
}

// Records has a row for each gap, mended or left.
func (v *Repair) Records() doc.Records {
	r := doc.Records{Header: append([]string{"mended"}, gapColumns...)}
	for i, g := range append(v.Mended[:len(v.Mended):len(v.Mended)], v.Gaps...) {
		r.Add(append([]string{fmt.Sprint(i < len(v.Mended))}, g.cells()...)...)
	}
	return r
}
