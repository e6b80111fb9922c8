package game

// Loadout is what the ship loads: its own template if that has any row, else
// its class's. The two are never merged.
func (s *Ship) Loadout() []Rounds {
	if len(s.Template) > 0 {
		return s.Template
	}
	return s.Class.Template
}

// CountOf is how many of one missile a ship or a colony holds.
func CountOf(held []Rounds, missile *Missile) Number {
	for _, rounds := range held {
		if rounds.Missile == missile {
			return rounds.Amount
		}
	}
	return Number{}
}
