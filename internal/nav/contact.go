package nav

import "github.com/aurorasim/aurorasim/internal/game"

// Contact finds the contact that an order is aimed at, or nil. canTell is false when the race's
// contacts have no IDs, as in a save that was built from a scenario.
func Contact(w *game.World, o game.Order) (contact *game.ContactRow, canTell bool) {
	contacts := w.Saved().Contacts
	canTell = true
	for i := range contacts {
		switch c := &contacts[i]; {
		case c.Viewer != o.Race:
		case c.ID == 0:
			canTell = false
		case c.ID == o.TargetContact():
			return c, true
		}
	}
	return nil, canTell
}

// Quarry is the fleet that an order steers by: its target, or the fleet of the ship behind its contact.
func Quarry(w *game.World, o game.Order) *game.Fleet {
	if o.DestinationType != game.ToContact {
		return w.Fleet(o.TargetFleet())
	}
	contact, _ := Contact(w, o)
	if contact == nil || contact.Type != game.ShipContact {
		return nil
	}
	if ship := w.Ship(game.ShipID(contact.Subject)); ship != nil {
		return w.Fleet(ship.Fleet)
	}
	return nil
}

// lostContact takes a contact that is live in the save to stay so, since detection is not simulated.
func lostContact(w *game.World, o game.Order, in game.SystemID) Loss {
	contact, canTell := Contact(w, o)
	switch {
	case !canTell:
		return ""
	case contact == nil:
		return TargetGone
	case contact.LastUpdate.Below(w.Saved().Game.Time):
		return ContactLost
	case contact.Type != game.ShipContact:
		return ""
	}
	switch quarry := Quarry(w, o); {
	case quarry == nil:
		return TargetGone
	case quarry.System != in:
		return TargetElsewhere
	default:
		return ""
	}
}
