package report

import (
	"fmt"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Gap is one fault in a save.
type Gap struct {
	Kind          gaps.Kind     `json:"kind"`
	Severity      gaps.Severity `json:"severity"`
	IDs           []int64       `json:"ids"`
	ReloadRepairs bool          `json:"reload_repairs"`
	Mendable      bool          `json:"mendable"`
	RaceID        game.RaceID   `json:"race_id"`
	FleetID       game.FleetID  `json:"fleet_id"`
	Objects       []Object      `json:"objects"`
	Where         string        `json:"where"`
	// Text is the cause, and then what the game loses if it stops there.
	Text   string `json:"text"`
	Repair string `json:"repair"`

	cause, loss string
}

// Gaps words the gaps of a result.
func (s Scope) Gaps(found []gaps.Gap) []Gap { return Each(found, s.gap) }

func (s Scope) gap(g gaps.Gap) Gap {
	worded := Gap{
		Kind:          g.Kind,
		Severity:      g.Severity,
		IDs:           Each(g.Objects, func(o gaps.Object) int64 { return o.ID }),
		ReloadRepairs: g.ReloadRepairs,
		Mendable:      g.Mendable,
		RaceID:        g.Race,
		FleetID:       game.FleetID(g.Fleet.ID),
		Objects:       Each(g.Objects, gapObject),
		Text:          g.Text,
		Repair:        g.Repair,
		cause:         g.Text,
	}
	worded.Where = Series(Each(worded.Objects, wordGapObject), shortList)
	if g.Fleet.ID != 0 && g.Objects[0] != g.Fleet {
		worded.Where += " in " + Named(g.Fleet.Name, g.Fleet.ID)
	}
	if race := s.World.Race(g.Race); race != nil && g.Objects[0].Kind != "race" {
		worded.Where += ", of " + race.Name
	}
	if g.Stop != nil {
		worded.loss = s.wordStop(g.Stop)
	} else if g.ShipsLost > 0 {
		worded.loss = fmt.Sprintf("That loses %s.", Count(g.ShipsLost, "ship"))
	}
	if worded.loss != "" {
		worded.Text += " " + worded.loss
	}
	return worded
}

func gapObject(o gaps.Object) Object { return Object{Kind: o.Kind, ID: o.ID, Name: o.Name} }

// wordGapObject allows for the many rows that have no name, such as a jump point.
func wordGapObject(o Object) string {
	if o.Name == "" {
		return fmt.Sprintf("%s %d", o.Kind, o.ID)
	}
	return o.String()
}

func (s Scope) wordStop(stop *gaps.Stop) string {
	work, fate := "load", "not loaded"
	if stop.Saving {
		work, fate = "save", "not saved"
	}
	box := "an error"
	if stop.ErrorNumber != 0 {
		box = fmt.Sprint("error #", stop.ErrorNumber)
	}
	lost := fmt.Sprintf("%s %s", s.wordLostRows(stop), fate)
	if stop.AlsoLost != "" {
		lost += ", which also loses " + stop.AlsoLost
	}
	return fmt.Sprintf("The game's %s stops with %s: %s.", work, box, lost)
}

func (s Scope) wordLostRows(stop *gaps.Stop) string {
	count := 0
	for _, ofRace := range stop.Later {
		count += ofRace
	}
	switch {
	case stop.WholeTable:
		return fmt.Sprintf("all %s are", english.PluralWord(2, stop.Noun, ""))
	case s.NoSpoilers():
		return fmt.Sprintf("this %s and all after it (%s of yours) are", stop.Noun, Whole(count))
	case count == 0:
		return fmt.Sprintf("this %s is", stop.Noun)
	default:
		return fmt.Sprintf("this %s and the %s after it are", stop.Noun, Whole(count))
	}
}

func documentGaps(d *doc.Document, prefix string, all []Gap) {
	type explanation struct{ cause, repair string }
	for _, alike := range GroupBy(all, func(g Gap) explanation { return explanation{g.cause, g.Repair} }) {
		first := alike[0]
		d.Heading("%s%s (%s)", prefix, first.Kind, first.Severity)
		switch {
		case first.Severity == gaps.LosesData:
			d.Text("%s Repair: %s", first.cause, first.Repair)
		case first.ReloadRepairs:
			d.Text("%s A reload cures it. Repair: %s", first.cause, first.Repair)
		default:
			d.Text("%s A reload does not cure it. Repair: %s", first.cause, first.Repair)
		}
		for _, g := range alike {
			if g.loss == "" {
				d.Item("%s", g.Where)
			} else {
				d.Item("%s. %s", g.Where, g.loss)
			}
		}
	}
}

var gapColumns = []string{"kind", "ids", "race_id", "fleet_id", "reload_repairs", "where", "text", "severity"}

func (g Gap) cells() []string {
	return []string{
		string(g.Kind), Join(Each(g.IDs, Digits)), Digits(g.RaceID), Digits(g.FleetID),
		strconv.FormatBool(g.ReloadRepairs), g.Where, g.Text, string(g.Severity),
	}
}
