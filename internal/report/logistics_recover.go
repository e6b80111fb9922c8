package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/game"
)

// FleetRecovery is what navy recover did with a fleet in need.
type FleetRecovery struct {
	ID      game.FleetID      `json:"id"`
	Name    string            `json:"name"`
	Needs   []logistics.Need  `json:"needs"`
	Outcome logistics.Outcome `json:"outcome"`
	Stops   []RecoveryStop    `json:"stops"`
	// Unmet are the needs that it will still have after its stops.
	Unmet []UnmetNeed `json:"unmet"`
	Text  string      `json:"text"`
}

// RecoveryStop is a colony that a fleet calls at. The distance is from the stop before.
type RecoveryStop struct {
	ColonyID            game.ColonyID    `json:"colony_id"`
	Colony              string           `json:"colony"`
	For                 []logistics.Need `json:"for"`
	DistanceKm          int64            `json:"distance_km"`
	ArrivesAfterSeconds int64            `json:"arrives_after_seconds"`
}

// UnmetNeed is a need that no stop meets, and why.
type UnmetNeed struct {
	Need     logistics.Need     `json:"need"`
	Obstacle logistics.Obstacle `json:"obstacle"`
}

func (r FleetRecovery) String() string { return Named(r.Name, r.ID) + ": " + r.Text }

func (s Scope) fleetRecovery(r logistics.Recovery) FleetRecovery {
	words := logisticsWords{world: s.World, race: s.World.Race(r.Fleet.Race)}
	v := FleetRecovery{ID: r.Fleet.ID, Name: r.Name, Needs: r.Needs, Outcome: r.Outcome}
	sentences := words.outcome(r)
	for _, stop := range r.Stops {
		v.Stops = append(v.Stops, RecoveryStop{
			ColonyID:            stop.Colony.ID,
			Colony:              stop.Colony.Name,
			For:                 stop.For,
			DistanceKm:          wholeKm(stop.Distance),
			ArrivesAfterSeconds: int64(stop.Arrives),
		})
	}
	for _, unmet := range r.Unmet {
		v.Unmet = append(v.Unmet, UnmetNeed{Need: unmet.Need, Obstacle: unmet.Obstacle})
		sentences = append(sentences, words.unmet(unmet))
	}
	v.Text = strings.Join(sentences, " ")
	return v
}

func countRecoveries(recoveries []logistics.Recovery) string {
	if len(recoveries) == 0 {
		return "none is in need"
	}
	return fmt.Sprintf("%s in need, %s sent", Whole(len(recoveries)), Whole(countSent(recoveries)))
}

func countSent(recoveries []logistics.Recovery) int {
	return len(Only(recoveries, func(r logistics.Recovery) bool { return r.Outcome == logistics.Sent }))
}

func wordShortages(needs []logistics.Need) string {
	return Series(Each(needs, func(need logistics.Need) string { return string(need) }), len(needs))
}

func (w logisticsWords) outcome(r logistics.Recovery) []string {
	notSent := "Not sent for " + wordShortages(r.Needs)
	switch r.Outcome {
	case logistics.Sent:
		return append([]string{"Sent " + w.stops(r.Stops) + "."}, w.caveats(r)...)
	case logistics.OnItsWay:
		return []string{"Already on its way " + w.stops(r.Stops) + "."}
	case logistics.AtYard:
		return []string{
			"It is at a yard that fits, at " + w.colony(r.Stops[0].Colony) + ". Start the repair in the game.",
		}
	case logistics.HasOrders:
		return []string{
			"Left alone, as it has orders (--replace-orders drops them). It needs " + wordShortages(r.Needs) + ".",
		}
	case logistics.InDock:
		return []string{notSent + ": " + w.ship(r.Ship) + " is in overhaul or in a yard's hands."}
	default:
		return []string{notSent + "."}
	}
}

func (w logisticsWords) stops(stops []logistics.Stop) string {
	return strings.Join(Each(stops, func(stop logistics.Stop) string {
		way := howFar(stop.Distance, stop.Jumps)
		if stop.Arrives > 0 {
			way += ", on day " + Days(stop.Arrives)
		}
		return fmt.Sprintf("for %s to %s, %s", wordShortages(stop.For), w.colony(stop.Colony), way)
	}), "; then ")
}

// caveats say what a fleet that is sent has lost, and what is left to the player.
func (w logisticsWords) caveats(r logistics.Recovery) []string {
	var caveats []string
	if r.Replaced > 0 {
		caveats = append(caveats, "This replaces "+Count(r.Replaced, "order")+".")
	}
	if r.WasCycling {
		caveats = append(caveats, "Cycle Moves is switched off.")
	}
	if r.Unaided != nil {
		caveats = append(caveats, "It is set to assume that it can jump, and needs a jump tender in "+
			w.race.SystemName(r.Unaided.System)+".")
	}
	if slices.Contains(r.Stops[len(r.Stops)-1].For, logistics.Repair) {
		caveats = append(caveats, "Start the repair in the game once it is there.")
	}
	return caveats
}

func (w logisticsWords) unmet(unmet logistics.Unmet) string {
	place := sourceWords[unmet.Need].place
	switch unmet.Obstacle {
	case logistics.StockPromised:
		return fmt.Sprintf("The nearest %s is %s, but other fleets will take its stock.",
			place, w.colony(unmet.Nearest.Colony))
	case logistics.NoRoom:
		return fmt.Sprintf("At %s it could take on no %s.", w.colony(unmet.Nearest.Colony), unmet.Need)
	case logistics.Blocked:
		return fmt.Sprintf("The nearest %s is %s, but it could not finish the game's route there.",
			place, w.colony(unmet.Nearest.Colony))
	case logistics.SpeedTooLow:
		return fmt.Sprintf("The nearest %s is %s, but the fleet's speed is set to a crawl. Raise it in the game.",
			place, w.colony(unmet.Nearest.Colony))
	case logistics.StillShort:
		return fmt.Sprintf("It will be short of %s when its orders are done.", unmet.Need)
	default:
		return w.nearest(unmet.Need, unmet.Nearest, unmet.Reach)
	}
}
