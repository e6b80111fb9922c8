package campaign

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
)

// findPlace resolves where ships are put. Many fleets can have a sub-fleet of one name, and many carriers a
// squadron. So a name is sought in the ships' own fleet or carrier, then in the whole navy, and is then made.
func (r *planRunner) findPlace(outcome *Outcome, ships []*game.Ship) (navy.Place, error) {
	a := outcome.Step.Action
	kind, ref, _ := lookup.ParseNode(a.Target)
	canBeMade := (kind == lookup.SubFleetKind || kind == lookup.SquadronKind) && (!isID(ref) || a.In != "")
	if !canBeMade {
		node, err := r.findOwnNode(a.Target, action.ShipPlaces()...)
		return navy.Place{Node: node}, err
	}

	holder, err := r.findHolder(kind, a.In, ships)
	doubt, isInDoubt := errors.AsType[*org.Refusal](err)
	if err != nil && !isInDoubt {
		return navy.Place{}, err
	}
	if !isInDoubt {
		node, found, err := r.findWithin(holder, ref)
		if found || err != nil {
			return navy.Place{Node: node}, err
		}
	}
	if a.In == "" {
		// A sub-fleet that is about to be deleted must not draw ships to another fleet.
		if err := r.deleteEmptyGroups(); err != nil {
			return navy.Place{}, err
		}
		node, err := r.findOwnNode(a.Target, kind)
		if err == nil && !isInDoubt {
			outcome.Notes = append(outcome.Notes, fmt.Sprintf(
				"%s has no %s, so the ships go to the one that exists. To make a new one, add --in %s:%d.",
				holder.Name, node.Name, holder.Kind, holder.ID))
		}
		if err == nil || fault.Of(err).Code != fault.UnknownObject {
			return navy.Place{Node: node}, err
		}
	}
	if isInDoubt {
		// The flag is part of the plan line, in every front end.
		return navy.Place{}, navy.Refuse(doubt.Check,
			"There is no %s %q, and it is not clear where to make it: %s. Say where with --in",
			kind, ref, doubt.Event.Text)
	}
	return navy.Place{Node: holder, NewName: ref}, nil
}

func isID(ref string) bool {
	_, err := strconv.ParseInt(ref, 10, 64)
	return err == nil
}

// findHolder returns the fleet for a sub-fleet, or the carrier for a squadron: the one named, or else the ships' own.
func (r *planRunner) findHolder(kind lookup.Kind, named string, ships []*game.Ship) (org.Node, error) {
	switch {
	case named != "" && kind == lookup.SubFleetKind:
		return r.findOwnNode(named, lookup.FleetKind)
	case named != "":
		return r.findOwnNode(named, lookup.ShipKind)
	case kind == lookup.SubFleetKind:
		fleet, err := r.navy.FleetOf(ships)
		if err != nil {
			return org.Node{}, err
		}
		return org.Find(r.world, org.FleetKind, int64(fleet.ID))
	default:
		carrier, err := r.navy.CarrierOf(ships)
		if err != nil {
			return org.Node{}, err
		}
		return org.Find(r.world, org.ShipKind, int64(carrier.ID))
	}
}

// findWithin seeks a fleet's sub-fleet, or a carrier's squadron, by ID, by its exact name, or by its folded name.
func (r *planRunner) findWithin(holder org.Node, ref string) (node org.Node, found bool, err error) {
	var held []org.Object
	if holder.Kind == org.FleetKind {
		for _, sub := range r.world.SubFleetsOf(holder.Fleet.ID) {
			held = append(held, org.Object{Kind: org.SubFleetKind, ID: int64(sub.ID), Name: sub.Name})
		}
	} else {
		for _, squadron := range r.world.SquadronsOf(holder.Ship.ID) {
			held = append(held, org.Object{Kind: org.SquadronKind, ID: int64(squadron.ID), Name: squadron.Name})
		}
	}
	for _, isMeant := range []func(org.Object) bool{
		func(o org.Object) bool { return strconv.FormatInt(o.ID, 10) == ref },
		func(o org.Object) bool { return o.Name == ref },
		func(o org.Object) bool { return lookup.Fold(o.Name) == lookup.Fold(ref) },
	} {
		switch matches := filter(held, isMeant); len(matches) {
		case 0:
		case 1:
			node, err = org.Find(r.world, matches[0].Kind, matches[0].ID)
			return node, true, err
		default:
			first, second := matches[0], matches[1]
			return node, true, fault.New(fault.AmbiguousObject,
				"%s has more than one %q, so give an ID, such as %s:%d or %s:%d",
				holder.Name, ref, first.Kind, first.ID, second.Kind, second.ID)
		}
	}
	return node, false, nil
}
