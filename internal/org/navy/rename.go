package navy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// ShipNames works out the ships' new names, counted from 1 in ID order. It leaves out those that stay the same.
func (n *Navy) ShipNames(ships []*game.Ship, template Template) ([]Renaming, error) {
	var renamings []Renaming
	byID := func(a, b *game.Ship) int { return cmp.Compare(a.ID, b.ID) }
	for i, ship := range slices.SortedFunc(slices.Values(ships), byID) {
		name := template.fill(i+1, n.fieldValues(n.world.Fleet(ship.Fleet), ship))
		if strings.TrimSpace(name) == "" {
			return nil, Refuse(NameCheck, "%s would be left with no name", n.world.DisplayName(ship))
		}
		if name != ship.Name {
			renamed := org.Object{Kind: org.ShipKind, ID: int64(ship.ID), Name: name}
			renamings = append(renamings, Renaming{Object: renamed, Was: ship.Name})
		}
	}
	return renamings, nil
}

// FleetNames is ShipNames for fleets. A fleet's class and hull are those of its largest ship.
func (n *Navy) FleetNames(fleets []*game.Fleet, template Template) ([]Renaming, error) {
	var renamings []Renaming
	byID := func(a, b *game.Fleet) int { return cmp.Compare(a.ID, b.ID) }
	for i, fleet := range slices.SortedFunc(slices.Values(fleets), byID) {
		largest := n.largestShip(fleet)
		if largest == nil && (template.has(classField) || template.has(hullField)) {
			return nil, Refuse(NameCheck, "%s has no ships, and so no class or hull to be named after", fleet.Name)
		}
		values := n.fieldValues(fleet, largest)
		name := template.fill(i+1, values)
		if strings.TrimSpace(name) == "" {
			return nil, Refuse(NameCheck, "%s would be left with no name", fleet.Name)
		}
		if name != fleet.Name && !template.surroundsName(i+1, values) {
			renamed := org.Object{Kind: org.FleetKind, ID: int64(fleet.ID), Name: name}
			renamings = append(renamings, Renaming{Object: renamed, Was: fleet.Name})
		}
	}
	return renamings, nil
}

// surroundsName reports whether a fleet's name already has what the template
// puts around {fleet}. Without this, "TF {fleet}" would add a TF on every run.
func (t Template) surroundsName(number int, values map[field]string) bool {
	if !t.has(fleetField) {
		return false
	}
	at := t.index(fleetField)
	rest, hasStart := strings.CutPrefix(values[fleetField], t[:at].fill(number, values))
	return hasStart && strings.HasSuffix(rest, t[at+1:].fill(number, values))
}

// largestShip is the first of the largest, or nil.
func (n *Navy) largestShip(fleet *game.Fleet) *game.Ship {
	ships := OwnShips(n.world, fleet)
	if len(ships) == 0 {
		return nil
	}
	return slices.MaxFunc(ships, func(a, b *game.Ship) int { return a.Class.Size.Cmp(b.Class.Size) })
}

// fieldValues takes a nil ship for a fleet that has none.
func (n *Navy) fieldValues(fleet *game.Fleet, ship *game.Ship) map[field]string {
	values := map[field]string{fleetField: fleet.Name, systemField: n.world.Race(fleet.Race).SystemName(fleet.System)}
	if ship != nil {
		values[classField], values[hullField] = ship.Class.Name, ship.Class.HullAbbr
	}
	return values
}

// Rename gives the objects their new names.
func (n *Navy) Rename(renamings []Renaming) (Result, error) {
	for _, renaming := range renamings {
		node, err := org.Find(n.world, renaming.Object.Kind, renaming.Object.ID)
		if err != nil {
			return Result{}, err
		}
		n.organiser.Rename(node, renaming.Object.Name)
	}
	return Result{Renamed: renamings}, nil
}
