package game

import "slices"

// Capacity sums the ship's undamaged components of the types, without bonuses.
func (w *World) Capacity(s *Ship, kinds ...ComponentType) Number {
	var capacity Number
	for _, p := range s.Class.Parts {
		if slices.Contains(kinds, p.Type) {
			capacity = capacity.Add(w.partValue(s, p).Times(s.Undamaged(p)))
		}
	}
	return capacity
}

// partValue is the component's own value, except where the race's technology sets the rate.
func (w *World) partValue(s *Ship, p Part) Number {
	switch p.Type {
	case SoriumHarvester:
		return w.Race(s.Race).FuelProduction
	case Terraforming:
		return w.Race(s.Race).TerraformingRate
	case OrbitalMining:
		return w.Race(s.Race).MineProduction
	case MaintenanceModule:
		return w.Race(s.Race).MaintenanceCapacity
	default:
		return p.Value
	}
}

// FuelCapacity is what the ship's undamaged tanks hold.
func (w *World) FuelCapacity(s *Ship) Litres { return Litres(w.Capacity(s, FuelStorage)) }

// MagazineCapacity is the ship's live normal magazine. Launchers count.
func (w *World) MagazineCapacity(s *Ship) Number {
	return w.Capacity(s, Magazine, MissileLauncher, FighterPodBay)
}

// FreeMagazine is the normal magazine less the loaded non-decoy missiles. It may be negative.
func (w *World) FreeMagazine(s *Ship) Number {
	free := w.MagazineCapacity(s)
	for _, rounds := range s.Ordnance {
		if !rounds.Missile.Decoy {
			free = free.Sub(rounds.Size())
		}
	}
	return free
}

// FreeHangar is the carrier's hangar space less the ships docked in it. It may be negative.
func (w *World) FreeHangar(carrier *Ship) HS {
	return HS(w.Capacity(carrier, HangarDeck, CommercialHangar)).Sub(TotalSize(w.Parasites(carrier.ID)))
}

// FreeAssignedHangar also sets space aside for the ships that will return to the carrier.
func (w *World) FreeAssignedHangar(carrier *Ship) HS {
	free := w.FreeHangar(carrier)
	for _, s := range w.AssignedParasites(carrier.ID) {
		if s.Mothership != carrier.ID {
			free = free.Sub(s.Class.Size)
		}
	}
	return free
}

// TotalSize sums the ships' class sizes.
func TotalSize(ships []*Ship) HS { return Sum(ships, func(s *Ship) HS { return s.Class.Size }) }

// SupplyCapacity is how many maintenance supplies the ship can hold.
func (w *World) SupplyCapacity(s *Ship) Number {
	engineering, storage := w.Capacity(s, Engineering), w.Capacity(s, MaintenanceStorage)
	if engineering.IsZero() {
		return storage
	}
	// A ship that is 4% engineering spaces carries half its cost.
	standard := Number(s.Class.Size).Mul(Percent(4))
	return engineering.Mul(s.Class.Cost).Div(standard.Times(2)).Add(storage).Trunc()
}
