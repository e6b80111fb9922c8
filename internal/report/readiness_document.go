package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/report/doc"
)

var raceReadinessColumns = []string{
	"Race", "Fleets>", "Mission Capable>", "Available>", "Unavailable>", "Need fuel>", "Need repair>", "Need reload>",
}

// Document shows one fleet in full, or a summary and then the worst fleets first.
func (v *Readiness) Document(d *doc.Document) {
	v.Introduce(d)
	if v.detail.OneFleet {
		v.Fleets[0].document(d, v.detail.PerShip)
		return
	}
	summary := d.Table(raceReadinessColumns...)
	for _, r := range v.Races {
		summary.Add(Named(r.Name, r.ID), Whole(r.Fleets), blankZero(r.MissionCapable), blankZero(r.Available),
			blankZero(r.Unavailable), blankZero(r.NeedFuel), blankZero(r.NeedRepair), blankZero(r.NeedReload))
	}
	v.listFleets(d)
	v.Hidden.Mention(d)
}

func (v *Readiness) listFleets(d *doc.Document) {
	showsAll := v.detail.EveryFleet || v.detail.PerShip
	shown := Only(v.Fleets, func(f FleetReadiness) bool { return showsAll || f.trouble > 0 })
	slices.SortStableFunc(shown, func(a, b FleetReadiness) int { return cmp.Compare(b.trouble, a.trouble) })
	if len(shown) > 0 {
		d.Heading("Worst fleets first")
	}
	table := d.Table("Fleet", "Race", "System", "Fuel", "Systems", "Missiles", "Availability")
	for _, f := range shown {
		table.Add(Named(f.Name, f.ID), f.race, f.System.Name, f.Fuel, f.Systems, f.Missiles, f.Availability)
	}
	if v.detail.PerShip {
		d.Heading("Ships")
		ships := d.Table(append([]string{"Fleet"}, shipColumns...)...)
		for _, f := range shown {
			for _, s := range f.Ships {
				ships.Add(append([]string{Named(f.Name, f.ID)}, s.cells()...)...)
			}
		}
	}
	if healthy := len(v.Fleets) - len(shown); healthy > 0 {
		d.Text("Not listed: %s with no lowered rating. "+
			"--all lists every fleet, and --fleet gives one fleet's figures.", Count(healthy, "fleet"))
	} else if len(v.Fleets) == 0 && !v.Hidden.noSpoilers {
		d.Text("There is no fleet to rate. --race or --fleet rates the player's own.")
	}
	if slices.ContainsFunc(v.Fleets, func(f FleetReadiness) bool { return f.Hypothetical }) {
		d.Text(hypothetical)
	}
}

const hypothetical = "Hypothetical: the game does not rate a player's fleets. This is the computer's rating, " +
	"which can miss empty magazines and a dry ship. aurorasim logistics tells whether your fleets will get home."

var shipColumns = []string{"Ship", "Role", "Fuel", "Systems", "Missiles", "Why"}

func (s ShipReadiness) cells() []string {
	return []string{Named(s.Name, s.ID), s.Role, s.Fuel, s.Systems, s.Missiles, strings.Join(s.Findings, "; ")}
}

func (f FleetReadiness) document(d *doc.Document, everyShip bool) {
	d.Heading("%s of %s, in %s", Named(f.Name, f.ID), Named(f.race, f.RaceID), f.System.Name)
	d.Item("Fuel: %s", f.Fuel)
	d.Item("Systems: %s", f.Systems)
	d.Item("Missiles: %s", f.Missiles)
	d.Item("Availability: %s", f.Availability)
	if len(f.Quirks) > 0 {
		d.Item("Quirks involved: %s", Join(f.Quirks))
	}
	table, sound := d.Table(shipColumns...), 0
	for _, s := range f.Ships {
		if everyShip || len(s.Findings) > 0 {
			table.Add(s.cells()...)
		} else {
			sound++
		}
	}
	if sound > 0 {
		d.Text("Not listed: %s with no downgrade. --per-ship lists every ship.", Count(sound, "ship"))
	}
	if f.Hypothetical {
		d.Text(hypothetical)
	}
}

// Records has a row for each fleet, or for each ship.
func (v *Readiness) Records() doc.Records {
	r := doc.Records{Header: []string{"id", "name", "race_id", "system", "fuel", "systems", "missiles", "availability"}}
	if v.detail.PerShip {
		for _, column := range []string{"id", "name", "role", "fuel", "systems", "missiles", "findings"} {
			r.Header = append(r.Header, "ship_"+column)
		}
	}
	for _, f := range v.Fleets {
		row := []string{
			Digits(f.ID), f.Name, Digits(f.RaceID), f.System.Name, f.Fuel, f.Systems, f.Missiles, f.Availability,
		}
		if !v.detail.PerShip || len(f.Ships) == 0 {
			r.Add(append(row, make([]string, len(r.Header)-len(row))...)...)
			continue
		}
		for _, s := range f.Ships {
			r.Add(slices.Concat(row, []string{Digits(s.ID), s.Name}, s.cells()[1:])...)
		}
	}
	return r
}
