package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
)

// performOrder carries out a move action as if the fleet had just arrived.
func (l *orgLine) performOrder() error {
	w := l.runner.world
	order, err := findOrder(w, l.action.Order)
	if err != nil {
		return err
	}
	request := org.Request{Fleet: l.node.Fleet, Item: l.action.Item}
	if err := l.aim(order, &request); err != nil {
		return err
	}
	if err := order.Offered(w, request); err != nil {
		return err
	}
	if order.NeedsItem && request.Item == 0 && request.Target != request.Fleet {
		return missingItem(w, order, request.Target)
	}
	l.outcome.OrderName = nav.ActionName(w, order.ID)
	l.selected = slices.Clone(request.Fleet.Ships)
	if order.ID == org.JoinAndOverhaul {
		l.runner.overhaulsAt = append(l.runner.overhaulsAt, request.Target)
	}
	return l.runner.organiser.Perform(order, request)
}

// findOrder takes the ID, our name or the game's own, however its words are joined.
func findOrder(w *game.World, ref string) (*org.Action, error) {
	id, err := strconv.ParseInt(strings.TrimSpace(ref), 10, 64)
	wanted := bareWords(ref)
	for i, order := range org.Actions {
		hasID := err == nil && game.ActionID(id) == order.ID
		if hasID || wanted == bareWords(order.Name) || wanted == bareWords(nav.ActionName(w, order.ID)) {
			return &org.Actions[i], nil
		}
	}
	unknown := lookup.Unknown("move action", ref, action.OrderNames())
	return nil, fmt.Errorf("%w (the help of org perform lists them)", unknown)
}

// bareWords keeps the letters and digits of a name, without the word "and", which the game writes as &.
func bareWords(name string) string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(strings.ToLower(name), isSeparator)
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "and" }), "")
}

// aim sets the request's target. One that is no fleet is left for the order to refuse.
func (l *orgLine) aim(order *org.Action, request *org.Request) error {
	w, target := l.runner.world, l.action.Target
	switch {
	case order.Aim == org.InPlace && target != "":
		return errors.New(order.Name + " takes no target")
	case order.Aim == org.InPlace:
		return nil
	case order.Aim == org.AtFleet && target == "":
		return errors.New(order.Name + " needs a target, such as fleet:2")
	case target == "":
		return errors.New(order.Name + " needs a target, such as jumppoint:4")
	case order.Aim == org.AtJumpPoint:
		node, err := l.finder().Node(target, lookup.JumpPointKind)
		request.Point = w.JumpPoint(game.JumpPointID(node.ID))
		return err
	}
	node, err := l.finder().Node(target)
	if node.Kind == lookup.FleetKind {
		request.Target = w.Fleet(game.FleetID(node.ID))
	}
	return err
}

const maxItemsOffered = 20

// missingItem offers what the order editor's item list would.
func missingItem(w *game.World, order *org.Action, target *game.Fleet) error {
	items := order.Items(w, target)
	var offers []string
	for _, item := range items[:min(len(items), maxItemsOffered)] {
		offers = append(offers, fmt.Sprintf("%s (%d)", item.Name, item.ID))
	}
	switch {
	case len(items) == 0:
		offers = []string{"none"}
	case len(items) > maxItemsOffered:
		offers = append(offers, fmt.Sprintf("%d more", len(items)-maxItemsOffered))
	}
	// The flag is part of the plan line, in every front end.
	return fmt.Errorf("%s needs --item with the ID of a %s; %s has %s",
		order.Name, order.Item, target.Name, english.WordSeries(offers, "and"))
}
