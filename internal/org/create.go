package org

import (
	"cmp"
	"fmt"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// NewFleet describes a fleet to create. Command and Group may be 0.
type NewFleet struct {
	Race    game.RaceID
	Name    string
	Command game.CommandID
	game.Location
	OrbitBody     game.BodyID
	OrbitLagrange game.LagrangeID
	Group         game.GroupID
}

// CreateFleet makes an empty fleet. Every new fleet is made here.
func (o *Organiser) CreateFleet(n NewFleet) *game.Fleet {
	w, race := o.world, o.world.Race(n.Race)
	f := w.AddFleet(game.FleetRow{
		Race:            n.Race,
		Name:            n.Name,
		Command:         n.Command,
		Location:        n.Location,
		LastPosition:    n.Position,
		IncrementStart:  n.Position,
		OrbitBody:       n.OrbitBody,
		OrbitLagrange:   n.OrbitLagrange,
		Speed:           1,
		UseMaximumSpeed: true,
		AvoidDanger:     true,
	})
	if race.NPR {
		o.setGroup(f, n.Group)
	}
	if f.Name == "" && !o.Bites(quirk.UnnamedFleet) {
		f.Name = fmt.Sprintf("New Fleet #%d", f.ID)
	}
	if f.Command == 0 {
		f.Command = race.RootCommand
	}
	w.AddHistory(f, o.creationLine())
	o.countName(f, 1)
	o.result.Created = append(o.result.Created, fleetObject(f))
	return f
}

// creationLine words the date only once, since ramming can make thousands of fleets at a time.
func (o *Organiser) creationLine() string {
	if g := &o.world.Game; o.createdOn == "" || !o.createdAt.Equal(g.Time) {
		o.createdOn, o.createdAt = "Created on "+g.Date(g.Time).Format("Monday, January 2, 2006"), g.Time
	}
	return o.createdOn
}

func fleetObject(f *game.Fleet) Object { return Object{Kind: FleetKind, ID: int64(f.ID), Name: f.Name} }

// setGroup gives an NPR fleet its operational group and that group's standing orders.
func (o *Organiser) setGroup(f *game.Fleet, id game.GroupID) {
	f.Group = cmp.Or(id, game.ReinforcementGroup)
	group := o.world.Group(f.Group)
	if group == nil {
		o.Note("The save has no operational group %d, so the new fleet has no standing orders.", f.Group)
		return
	}
	for i, order := range []game.StandingOrderID{group.PrimaryOrder, group.SecondaryOrder} {
		if order != 0 && o.isKnownStandingOrder(order) {
			f.Standing = append(f.Standing, game.StandingOrder{Fleet: f.ID, Priority: i + 1, Order: order})
		}
	}
}

func (o *Organiser) isKnownStandingOrder(id game.StandingOrderID) bool {
	for _, order := range o.world.Saved().Catalogue {
		if order.ID == id {
			return true
		}
	}
	return false
}

// createBeside creates a fleet where the source is, under the same command.
func (o *Organiser) createBeside(source *game.Fleet, name string, group game.GroupID) *game.Fleet {
	return o.CreateFleet(NewFleet{
		Race:          source.Race,
		Name:          name,
		Command:       source.Command,
		Location:      source.Location,
		OrbitBody:     source.OrbitBody,
		OrbitLagrange: source.OrbitLagrange,
		Group:         group,
	})
}

// NoCommandError is the function number that the game shows for a quick creation without a command.
const NoCommandError = 2467

// QuickCreate is the Create Fleet button: the fleet appears at the command's colony or ship.
// Other parts of the game call it with no command, which fails unless that quirk is fixed.
func (o *Organiser) QuickCreate(race *game.Race, command *game.CommandRow, name string) error {
	w := o.world
	n := NewFleet{Race: race.ID, Name: name, Location: game.Location{System: w.CapitalSystem(race)}}
	switch {
	case command == nil && o.Bites(quirk.CreateNeedsCommand):
		refusal := refuse(CommandCheck,
			"Function #%d: a fleet cannot be created without a parent command", NoCommandError)
		refusal.Event.Race, refusal.Event.Function = race.ID, NoCommandError
		return refusal
	case command == nil:
	case w.Colony(command.Colony) != nil:
		n.Command, n.OrbitBody = command.ID, w.Colony(command.Colony).BodyID
	case w.Ship(command.Ship) != nil:
		flagship := w.Fleet(w.Ship(command.Ship).Fleet)
		n.Command, n.Location = command.ID, flagship.Location
		n.OrbitBody, n.OrbitLagrange = flagship.OrbitBody, flagship.OrbitLagrange
	default:
		o.Note("%s has neither a population nor a ship, so the game creates nothing.", command.Name)
		return nil
	}
	if body := w.Body(n.OrbitBody); body != nil {
		n.Location = body.Location
	}
	if race.System(n.System) == nil {
		// The game stops loading fleets at one that is in a system its race does not know.
		return refuse(SystemCheck, "The new fleet would be in a system that its race does not know")
	}
	o.CreateFleet(n)
	return nil
}

// CreateSubFleet is the Create Sub-Fleet button. The selected ships move only on a fleet node.
func (o *Organiser) CreateSubFleet(n Node, name string, selected []*game.Ship) error {
	if n.Kind != FleetKind && n.Kind != SubFleetKind {
		return refuse(NodeTypeCheck, "Please select a fleet or sub-fleet")
	}
	if n.Kind == SubFleetKind && len(selected) > 0 && o.Bites(quirk.ChildIgnoresSelection) {
		o.Note("Below a sub-fleet, the game does not move the selected ships.")
		selected = nil
	}
	if err := n.checkSelection(selected); err != nil {
		return err
	}
	sub := o.addSubFleet(n.Fleet, n.subFleetID(), name, game.Formation{})
	o.setSubFleet(selected, sub.ID)
	return nil
}

func (o *Organiser) addSubFleet(
	f *game.Fleet,
	parent game.SubFleetID,
	name string,
	formation game.Formation,
) *game.SubFleet {
	row := game.SubFleet{Race: f.Race, Name: name, Fleet: f.ID, Parent: parent, Formation: formation}
	sub := o.world.AddSubFleet(row)
	o.result.Created = append(o.result.Created, Object{Kind: SubFleetKind, ID: int64(sub.ID), Name: name})
	return sub
}

// setSubFleet puts ships in a sub-fleet, or in none. It changes nothing but the ships' sub-fleet.
func (o *Organiser) setSubFleet(ships []*game.Ship, to game.SubFleetID) {
	for _, s := range ships {
		o.world.SetSubFleet(s, to)
	}
}

// CreateSquadron adds a squadron to a ship's list, with no prompt and no test.
func (o *Organiser) CreateSquadron(parent *game.Ship, name string) *game.Squadron {
	q := o.world.AddSquadron(name, parent.ID)
	o.result.Created = append(o.result.Created, Object{Kind: SquadronKind, ID: int64(q.ID), Name: name})
	return q
}

// PromptSquadron is the Create Squadron button.
func (o *Organiser) PromptSquadron(n Node, name string) error {
	if n.Kind != ShipKind {
		return refuse(NodeTypeCheck, "Please select a ship")
	}
	if o.world.Capacity(n.Ship, game.HangarDeck, game.CommercialHangar).IsZero() &&
		!o.Bites(quirk.SquadronWithoutHangar) {
		return refuse(HangarCheck, "%s has no hangar", n.Name)
	}
	o.CreateSquadron(n.Ship, name)
	return nil
}
