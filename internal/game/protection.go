package game

// Protection is the size of a warship's undamaged weapons. Point defence and decoys do not count.
func (s *Ship) Protection() Number {
	var size HS
	for _, p := range s.Class.Parts {
		if !s.Class.Commercial && p.Weapon && p.Type != CIWS && p.Type != DecoyLauncher {
			size = size.Add(p.Size.Times(s.Undamaged(p)))
		}
	}
	return Number(size)
}
