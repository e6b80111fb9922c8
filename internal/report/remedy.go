package report

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Remedy is a change that the planner has confirmed.
type Remedy struct {
	Text string `json:"text"`
	// Assume, Fix and Seconds are the values of the flags that try it.
	Assume  []string     `json:"assume"`
	Fix     []quirk.Name `json:"fix"`
	Seconds int          `json:"seconds,omitzero"`
}

func (s Scope) remedy(race *game.Race, r *analysis.Remedy) *Remedy {
	if r == nil {
		return nil
	}
	parts := lo.Map(r.Assumptions, func(a analysis.Assumption, _ int) string { return s.wordChange(race, a) })
	for _, name := range r.Fixes {
		parts = append(parts, fmt.Sprintf("fix the game's quirk %s", name))
	}
	return &Remedy{
		Text: Series(parts, len(parts)), Fix: r.Fixes,
		Assume: lo.Map(r.Assumptions, func(a analysis.Assumption, _ int) string { return a.String() }),
	}
}

func (r *Remedy) flags() string {
	flags := lo.Map(r.Assume, func(a string, _ int) string { return "--assume " + a })
	for _, name := range r.Fix {
		flags = append(flags, "--fix "+string(name))
	}
	if r.Seconds > 0 {
		flags = append(flags, "--seconds "+Digits(r.Seconds))
	}
	return strings.Join(flags, " ")
}

func (r *Remedy) sentence() string {
	return fmt.Sprintf("Remedy, confirmed: %s (%s).", r.Text, r.flags())
}

var changeWords = map[string]string{
	analysis.AutoRefuelField: "turn on automatic refuelling at %s",
	analysis.RefuellingField: "build a refuelling station at %s",
	analysis.TransferField:   "build an ordnance transfer station at %s",
	analysis.STOField:        "silence the hostile surface-to-orbit weapons at %s",
	analysis.OrdersField:     "clear the orders of %s",
	analysis.DangerField:     "clear the danger rating of %s",
	analysis.HostileField:    "clear the hostile contacts in %s",
}

func (s Scope) wordChange(race *game.Race, a analysis.Assumption) string {
	name := s.Name(a.Node)
	switch {
	case a.Node.Kind == lookup.SystemKind:
		name = race.SystemName(game.SystemID(a.Node.ID))
	case a.Node.Kind == lookup.JumpPointKind:
		point := s.World.JumpPoint(game.JumpPointID(a.Node.ID))
		return fmt.Sprintf(
			"stabilise the jump point from %s to %s",
			race.SystemName(point.System),
			race.SystemName(point.Far.System),
		)
	case a.Node.Kind == lookup.FleetKind && a.Field == analysis.FuelField:
		return fmt.Sprintf("fill the tanks of %s to %s", name, a.Value)
	}
	switch a.Field {
	case analysis.FuelField:
		return fmt.Sprintf("stock %s litres at %s", a.Value, name)
	case analysis.OrdnanceField:
		var missile game.MissileID
		var count string
		_, _ = fmt.Sscanf(a.Value, "%d:%s", &missile, &count) // a remedy always has this form
		return fmt.Sprintf("stock %s x %s at %s", count, s.World.Missile(missile).Name, name)
	case analysis.YardField:
		return fmt.Sprintf("build a %s yard at %s", a.Value, name)
	case analysis.ValueField:
		return fmt.Sprintf("raise the value of %s to %s", name, a.Value)
	default:
		return fmt.Sprintf(changeWords[a.Field], name)
	}
}
