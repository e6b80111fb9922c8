package server

import (
	"errors"
	"strings"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
	"github.com/aurorasim/aurorasim/internal/report/web"
)

const raceKey = "race"

// raceMenu is the races that a screen can show, one at a time.
type raceMenu struct {
	Races []*game.Race
	// Shown is nil when there is none.
	Shown *game.Race
}

// raceMenu shows the race that the address names, or else the first.
func (v *visit) raceMenu(races []*game.Race) raceMenu {
	menu := raceMenu{Races: races}
	for i, race := range races {
		if i == 0 || report.Digits(race.ID) == v.form.Get(raceKey) {
			menu.Shown = race
		}
	}
	return menu
}

func players(w *game.World) []*game.Race {
	return report.Only(w.Races(), func(race *game.Race) bool { return !race.NPR })
}

type fleetsScreen struct {
	buttons
	Menu raceMenu
	// Race is nil when the game has no player.
	Race  *web.Race
	Notes []doc.Part
}

func (s *Server) fleets(v *visit) (content, error) {
	result, err := v.campaign.Logistics(v.ctx, campaign.LogisticsRequest{})
	if err != nil {
		return content{}, err
	}
	screen := fleetsScreen{
		buttons: v.buttons(v.command("logistics")),
		Menu:    v.raceMenu(players(result.Scope.World)),
		Notes:   doc.Outline(report.NewScope(result.Scope).Header().Departures),
	}
	if race := screen.Menu.Shown; race != nil {
		screen.Race = web.NewOwnRace(result, race)
		screen.Race.Choosing = true
	}
	return content{template: "my-fleets", data: screen}, nil
}

func sendToRecover(v *visit, write campaign.Write) (effect, error) {
	if len(v.form["fleet"]) == 0 {
		return effect{}, errors.New("no fleet is chosen: go back to My fleets, and tick those to send")
	}
	where, err := byID(v.form["fleet"])
	if err != nil {
		return effect{}, err
	}
	send := action.Action{
		Verb:          action.NavyRecover,
		Noun:          action.FleetsNoun,
		Where:         where,
		ReplaceOrders: v.form.Has("replace"),
	}
	words := []string{"navy", "recover", "fleets", "--where", "id=" + strings.Join(v.form["fleet"], ",")}
	if send.ReplaceOrders {
		words = append(words, "--replace-orders")
	}
	return v.carryOut(action.Plan{{Action: send}}, write, v.command(words...))
}

func byID(ids []string) (action.Selector, error) {
	return action.ParseSelector(string(action.IDKey) + "=" + strings.Join(ids, ","))
}
