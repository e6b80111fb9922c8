package navy

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

func (n *Navy) checkPut(ships []*game.Ship, to org.Node) error {
	if to.Fleet.ShippingLine != 0 {
		return Refuse(CivilianCheck, "%s belongs to a civilian shipping line", to.Fleet.Name)
	}
	for _, ship := range ships {
		if err := n.checkTogether(ship, to.Fleet); err != nil {
			return err
		}
	}
	if to.Ship == nil {
		return nil
	}
	return n.checkDocking(ships, to.Ship)
}

func (n *Navy) checkTogether(ship *game.Ship, to *game.Fleet) error {
	from, race, name := n.world.Fleet(ship.Fleet), n.world.Race(to.Race), n.world.DisplayName(ship)
	switch {
	case ship.Race != to.Race:
		return Refuse(org.RaceCheck, "%s and %s belong to different races", name, to.Name)
	case org.SamePlace(from, to):
		return nil
	case from.System != to.System:
		return Refuse(org.SystemCheck, "%s is in %s, and %s is in %s",
			name, race.SystemName(from.System), to.Name, race.SystemName(to.System))
	default:
		distance := math.Round(float64(from.Position.DistanceTo(to.Position)))
		return Refuse(org.PositionCheck, "%s is %s km from %s", name, humanize.Commaf(distance), to.Name)
	}
}

func (n *Navy) checkDocking(ships []*game.Ship, carrier *game.Ship) error {
	w := n.world
	var landing []*game.Ship
	for _, ship := range ships {
		if ship.Mothership == carrier.ID {
			continue
		}
		name := w.DisplayName(ship)
		switch {
		case ship == carrier:
			return Refuse(org.AncestryCheck, "%s is among the chosen ships, and cannot dock in itself", name)
		case n.organiser.Holds([]*game.Ship{ship}, carrier):
			return Refuse(org.AncestryCheck, "%s cannot dock in %s, which it carries", name, w.DisplayName(carrier))
		case ship.Tug != 0:
			return Refuse(TowCheck, "%s is under tow, so it cannot dock", name)
		case ship.TowedShip != 0 || ship.TowedYard != 0:
			return Refuse(TowCheck, "%s has something in tow, so it cannot dock", name)
		default:
			landing = append(landing, ship)
		}
	}
	return n.checkHangar(landing, carrier)
}

// checkHangar names the first ship that does not fit.
func (n *Navy) checkHangar(landing []*game.Ship, carrier *game.Ship) error {
	w := n.world
	room := w.FreeHangar(carrier)
	free := room
	for _, ship := range landing {
		if free.Below(ship.Class.Size) {
			var total string
			if len(landing) > 1 {
				total = fmt.Sprintf(" (the %d ships together: %s)",
					len(landing), shortfall(game.TotalSize(landing), room))
			}
			return Refuse(org.HangarCheck, "%s does not fit in %s: %s%s",
				w.DisplayName(ship), w.DisplayName(carrier), shortfall(ship.Class.Size, free), total)
		}
		free = free.Sub(ship.Class.Size)
	}
	return nil
}

// shortfall rounds the need up and the room down, so that the two never look equal.
func shortfall(needed, free game.HS) string {
	hundred := game.N(100)
	return fmt.Sprintf("needs %s HS, %s free",
		needed.Mul(hundred).Ceil().Div(hundred), free.Max(game.HS{}).Mul(hundred).Trunc().Div(hundred))
}
