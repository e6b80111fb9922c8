package campaign

import (
	"errors"
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
)

// An orgLine is one org action, with its names resolved as it goes.
type orgLine struct {
	runner  *planRunner
	action  action.Action
	outcome *Outcome

	node, target org.Node
	selected     []*game.Ship
}

func (l *orgLine) perform() error {
	if err := l.resolve(); err != nil {
		return err
	}
	o, a, node := l.runner.organiser, l.action, l.node
	switch a.Verb {
	case action.CreateFleet:
		return l.createFleet()
	case action.CreateSubFleet:
		return o.CreateSubFleet(node, l.nameOr(action.DefaultSubFleetName), l.selected)
	case action.CreateSquadron:
		return o.PromptSquadron(node, l.nameOr(node.Name+" Strikegroup"))
	case action.Rename:
		o.Rename(node, a.NewName)
		l.runner.learn(node.Object)
	case action.Delete:
		return o.Delete(node)
	case action.Move:
		return o.Drop(node, l.target, org.DropOptions{Shift: a.AsSubFleet, Selected: l.selected})
	case action.Detach:
		if a.Group != 0 && l.runner.world.Group(a.Group) == nil {
			return fmt.Errorf("the save has no operational group %d", a.Group)
		}
		return o.Detach(node, l.selected, a.Group)
	case action.LaunchAll:
		return o.LaunchAll(node)
	case action.DetachEscorts:
		o.DetachEscorts(node.Fleet)
	case action.RecallEscorts:
		o.RecallEscorts(node.Fleet)
	case action.Select:
		o.Select(node)
	case action.Set:
		return l.set()
	case action.Perform:
		return l.performOrder()
	default:
		return l.trigger()
	}
	return nil
}

func (l *orgLine) trigger() error {
	o, node := l.runner.organiser, l.node
	npr := ai.Detachments{World: l.runner.world, Fixes: l.runner.session.fixes, Organiser: o}
	switch l.action.Verb {
	case action.DamagedSlow:
		o.DetachDamagedSlow(node.Fleet)
	case action.Regroup:
		npr.Regroup(node.Fleet)
	case action.AssignedMothership:
		o.ReturnToMothership(node.Fleet)
	case action.Launch:
		npr.Launch(node.Ship)
	case action.Scrap:
		o.Scrap(node.Ship)
	case action.RemoveShip:
		o.RemoveShip(node.Ship)
	case action.SplitFast:
		npr.SplitFast(node.Fleet, *l.action.FasterThan)
	case action.CombatDamage:
		o.CombatDamage(node.Ship, l.action.Destroyed)
	case action.TractorRelease:
		return l.releaseTractor()
	default:
		return fmt.Errorf("%s is not an org action", l.action.Verb)
	}
	return nil
}

// resolve finds the node, a drop's target and the selected ships.
func (l *orgLine) resolve() error {
	definition, err := action.Define(l.action.Verb)
	if err != nil {
		return err
	}
	if first := definition.Args[0]; l.action.Node != "" || !first.Optional {
		if l.node, err = l.findNode(l.action.Node, first.Kinds); err != nil {
			return err
		}
	}
	if l.action.Verb == action.Move {
		if l.target, err = l.findNode(l.action.Target, action.TreeKinds()); err != nil {
			return err
		}
	}
	l.outcome.Subject, l.outcome.Target = l.node.Object, l.target.Object
	for _, ref := range l.action.Ships {
		ship, err := l.finder().Ship(ref)
		if err != nil {
			return err
		}
		l.selected = append(l.selected, ship)
	}
	l.selected = distinct(l.selected)
	return nil
}

func (l *orgLine) finder() *lookup.Finder { return l.runner.session.finder }

func (l *orgLine) findNode(text string, kinds []lookup.Kind) (org.Node, error) {
	node, err := findNode(l.runner.world, l.finder(), text, kinds)
	l.runner.namedRaces[node.Race] = true
	return node, err
}

func (l *orgLine) nameOr(standard string) string {
	if l.action.Name == nil {
		return standard
	}
	return *l.action.Name
}

func (l *orgLine) createFleet() error {
	race := l.runner.world.Race(l.node.Race)
	if l.node.Command == nil {
		races, err := chooseRaces(l.finder(), l.action.Race, isPlayer)
		if err != nil {
			return err
		}
		if len(races) == 0 {
			return errors.New("this game has no player's race: name the race of the new fleet")
		}
		race = races[0]
		l.runner.namedRaces[race.ID] = true
	}
	name := l.nameOr(action.DefaultFleetName)
	if l.action.Unique {
		name = l.runner.organiser.UniqueName(race.ID, name)
	}
	return l.runner.organiser.QuickCreate(race, l.node.Command, name)
}

func (l *orgLine) set() error {
	settings := l.action.Settings
	var anchor *game.FleetID
	if settings.Anchor != nil {
		anchor = new(game.FleetID)
		if isNone := slices.Contains([]string{"", "none"}, lookup.Fold(*settings.Anchor)); !isNone {
			fleet, err := l.finder().Fleet(*settings.Anchor)
			if err != nil {
				return err
			}
			*anchor = fleet.ID
		}
	}
	boxes := org.DetachFlags{
		Standing:    settings.CopyStanding,
		Conditional: settings.CopyConditional,
		Squadrons:   settings.IncludeSquadrons,
	}
	return l.runner.organiser.Set(l.node, boxes, func(to *game.Formation) {
		setIfGiven(&to.Anchor, anchor)
		setIfGiven(&to.Distance, settings.Distance)
		setIfGiven(&to.BearingOffset, settings.Bearing)
		setIfGiven(&to.SpecificThreat, settings.Threat)
		setIfGiven(&to.GuardNearestHostile, settings.GuardHostile)
		setIfGiven(&to.GuardNearestWarship, settings.GuardWarship)
		setIfGiven(&to.UseAnchorDestination, settings.UseAnchorDestination)
	})
}

func setIfGiven[T any](setting, given *T) {
	if given != nil {
		*setting = *given
	}
}

// releaseTractor lets a fleet's ID name one that no longer exists, since the game has a rule for that.
func (l *orgLine) releaseTractor() error {
	o, ship := l.runner.organiser, l.node.Ship
	if l.action.Target == "" {
		return o.ReleaseTractor(ship, org.Release{})
	}
	kind, ref, _ := lookup.ParseNode(l.action.Target)
	at := org.Release{AtFleet: kind == lookup.FleetKind}
	node, err := l.finder().Node(l.action.Target, lookup.FleetKind, lookup.ColonyKind)
	switch {
	case err != nil && at.AtFleet && isID(ref):
		o.Note("There is no fleet %s, so the ship gets a fleet of its own.", ref)
	case err != nil:
		return err
	case at.AtFleet:
		at.Fleet = l.runner.world.Fleet(game.FleetID(node.ID))
	}
	return o.ReleaseTractor(ship, at)
}
