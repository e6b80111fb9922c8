package main

import (
	"fmt"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

func newReadinessCmd(a *app) *cobra.Command {
	var fleet, race string
	var assume assumeFlag
	var detail report.ReadinessDetail
	cmd := &cobra.Command{
		Use:   "readiness",
		Short: "Rate NPR fleets for fuel, systems, missiles and availability",
		Long: `Rate fleets as an NPR does, and give the figure behind each downgrade.

Without a filter it sums up each NPR and lists the worst fleets first. A player's
fleet is rated only when asked for, as what an NPR would make of it.`,
		Example: `  aurorasim readiness
  aurorasim readiness --fleet 123
  aurorasim readiness --per-ship --format csv`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := a.load(cmd.Context(), store.Ships|lo.Ternary(len(assume) > 0, store.Planning, 0))
			if err != nil {
				return err
			}
			if err := assume.apply(&s); err != nil {
				return err
			}
			fleets, err := chooseFleets(s, fleet, race)
			if err != nil {
				return err
			}
			detail.OneFleet = fleet != ""
			return a.print(report.NewReadiness(s, fleets, detail))
		},
	}
	a.addObjectFlag(cmd, lookup.FleetKind, &fleet, "rate one `FLEET`, by ID or name")
	a.addObjectFlag(cmd, lookup.RaceKind, &race, "rate one `RACE`, by ID or name")
	cmd.Flags().BoolVar(&detail.PerShip, "per-ship", false, "list every ship too (JSON always does)")
	cmd.Flags().BoolVar(&detail.EveryFleet, "all", false, "list the fleets with no lowered rating too")
	assume.addTo(cmd)
	return cmd
}

// chooseFleets returns the fleet that is named, or else those of the race, or of every NPR.
func chooseFleets(s report.Scope, fleetRef, raceRef string) ([]*game.Fleet, error) {
	races, err := chooseRaces(s, raceRef, isNPR)
	if err != nil {
		return nil, err
	}
	if fleetRef != "" {
		f, err := s.Fleet(fleetRef)
		if err == nil && raceRef != "" && f.Race != races[0].ID {
			err = fmt.Errorf("fleet %d does not belong to race %d", f.ID, races[0].ID)
		}
		return []*game.Fleet{f}, err
	}
	var fleets []*game.Fleet
	for _, race := range races {
		fleets = append(fleets, s.World.FleetsOf(race.ID)...)
	}
	return fleets, nil
}
