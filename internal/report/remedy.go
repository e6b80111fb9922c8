package report

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Remedy is a change with which a forecast has the fleet recover.
type Remedy struct {
	Text string `json:"text"`
	// Assume, Fix and Seconds are the values of the flags that try it.
	Assume  []string     `json:"assume"`
	Fix     []quirk.Name `json:"fix"`
	Seconds int          `json:"seconds,omitzero"`
	// Together means that it was confirmed along with the other fleets' remedies, and may rest on them.
	Together bool `json:"confirmed_together,omitzero"`
}

func (s Scope) remedy(race *game.Race, r *analysis.Remedy) *Remedy {
	switch {
	case r == nil:
		return nil
	case r.LongIncrement:
		return &Remedy{
			Text: fmt.Sprintf("take an increment longer than %s seconds, so that the per-system reload pass serves it",
				Whole(ai.LongIncrement)),
			Seconds: ai.LongIncrement + 1,
		}
	}
	view := &Remedy{Text: s.wordChanges(race, r.Changes), Together: r.Together}
	for _, change := range r.Changes {
		if change.Fix != "" {
			view.Fix = append(view.Fix, change.Fix)
		} else {
			view.Assume = append(view.Assume, change.Edit.String())
		}
	}
	return view
}

func (r *Remedy) flags() string {
	flags := Each(r.Assume, func(assumption string) string { return "--assume " + assumption })
	for _, name := range r.Fix {
		flags = append(flags, "--fix "+string(name))
	}
	if r.Seconds > 0 {
		flags = append(flags, "--seconds "+Digits(r.Seconds))
	}
	return strings.Join(flags, " ")
}

func (r *Remedy) sentence() string {
	if r.Together {
		return fmt.Sprintf("Remedy, confirmed together with the others: %s (%s).", r.Text, r.flags())
	}
	return fmt.Sprintf("Remedy, confirmed: %s (%s).", r.Text, r.flags())
}

func (s Scope) wordChanges(race *game.Race, changes []analysis.Measure) string {
	parts := Each(changes, func(change analysis.Measure) string {
		switch {
		case change.Fix != "":
			return "fix the game's quirk " + string(change.Fix)
		case change.Orders != nil:
			return fmt.Sprintf("order it to %s for %s", chosen(change.Orders), needWords[change.Orders.Step])
		default:
			return s.wordEdit(race, change.Edit)
		}
	})
	return Series(parts, len(parts))
}

var editWords = map[assume.Field]string{
	assume.AutoRefuel:       "turn on automatic refuelling at %s",
	assume.Refuelling:       "build a refuelling station at %s",
	assume.OrdnanceTransfer: "build an ordnance transfer station at %s",
	assume.STO:              "silence the hostile surface-to-orbit weapons at %s",
	assume.Orders:           "clear the orders of %s",
	assume.Repaired:         "repair %s",
	assume.Reloaded:         "fill the magazines of %s",
	assume.Danger:           "clear the danger rating of %s",
	assume.Hostile:          "clear the hostile contacts in %s",
}

func (s Scope) wordEdit(race *game.Race, edit assume.Assumption) string {
	name, value := s.finder.Name(edit.Node), edit.Value
	if edit.Node.Kind == lookup.SystemKind {
		name = race.SystemName(game.SystemID(edit.Node.ID))
	}
	switch edit.Field {
	case assume.Stabilised:
		point := s.World.JumpPoint(game.JumpPointID(edit.Node.ID))
		return fmt.Sprintf("stabilise the jump point from %s to %s",
			race.SystemName(point.System), race.SystemName(point.Far.System))
	case assume.Fuel:
		if edit.Node.Kind == lookup.FleetKind {
			return fmt.Sprintf("fill the tanks of %s to %s", name, edit.ValueText())
		}
		return fmt.Sprintf("stock %s litres at %s", Figure(value.Amount), name)
	case assume.Ordnance:
		return fmt.Sprintf("stock %s x %s at %s", Figure(value.Amount), s.World.Missile(value.Missile).Name, name)
	case assume.Yard:
		return fmt.Sprintf("build a %s yard at %s", edit.ValueText(), name)
	case assume.Tooling:
		yard := s.World.Shipyard(value.Shipyard)
		return fmt.Sprintf("tool %s at %s", Named(yard.Name, yard.ID), name)
	case assume.SystemValue:
		return fmt.Sprintf("raise the value of %s to %s", name, edit.ValueText())
	case assume.At:
		return fmt.Sprintf("move %s to %s", name, s.World.Colony(value.Colony).Name)
	default:
		return fmt.Sprintf(editWords[edit.Field], name)
	}
}
