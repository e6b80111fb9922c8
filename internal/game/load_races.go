package game

func (w *World) loadRaces(rows *Rows) {
	w.races = make(map[RaceID]*Race, len(rows.Races))
	for _, row := range rows.Races {
		w.races[row.ID] = &Race{
			RaceRow:     row,
			systemPlace: map[SystemID]int{},
			surveys:     map[JumpPointID]JumpSurvey{},
			stances:     map[RaceID]Stance{},
			keyElements: map[GroupID]DesignID{},
			bodyNames:   map[BodyID]string{},
		}
	}
	w.loadRaceMaps(rows)
	for _, row := range rows.Relations {
		if race := w.races[row.Viewer]; race != nil {
			race.stances[row.Alien] = row.Stance
		}
	}
	for _, row := range rows.Contacts {
		if race := w.races[row.Viewer]; race != nil && race.Regards(row.Alien, Hostile) {
			race.Hostiles = append(race.Hostiles, row)
		}
	}
	for _, row := range rows.GroupElements {
		if race := w.races[row.Race]; race != nil && row.Key {
			if _, taken := race.keyElements[row.Group]; !taken {
				race.keyElements[row.Group] = row.Design
			}
		}
	}
	for _, row := range rows.Commands {
		if race := w.races[row.Race]; race != nil {
			w.commands.load(row.ID, &row)
			if row.Parent == 0 && race.RootCommand == 0 {
				race.RootCommand = row.ID
			}
		}
	}
}

func (w *World) loadRaceMaps(rows *Rows) {
	for _, row := range rows.KnownSystems {
		if race := w.races[row.Race]; race != nil && race.System(row.ID) == nil {
			race.systemPlace[row.ID] = len(race.Systems)
			race.Systems = append(race.Systems, row)
		}
	}
	for _, row := range rows.JumpSurveys {
		if race := w.races[row.Race]; race != nil {
			race.surveys[row.JumpPoint] = row
		}
	}
	for _, row := range rows.BodyNames {
		if race := w.races[row.Race]; race != nil {
			race.bodyNames[row.Body] = row.Name
		}
	}
}
