package server

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
	"github.com/aurorasim/aurorasim/internal/report/web"
)

func (s *Server) switchSpoilers(v *visit) next {
	s.state.change(func(c *choices) { c.spoilers = v.form.Get("show") == "yes" })
	return next{tab: nprsTab}
}

type nprsScreen struct {
	Menu raceMenu
	// Race is nil when the game has no NPR.
	Race    *web.Race
	Notes   []doc.Part
	Command string
	WhatIf  whatIf
}

// whatIf is the form, and what its assumptions change.
type whatIf struct {
	Days        string
	Assumptions []string
	Events      []event
	// Objects are names to offer.
	Objects []string
	Impact  []doc.Part
	Fault   string
	Command string
}

// An event is an assumption with a gap for its object.
type event struct{ Form, Label string }

var events = []event{
	{Form: "colony:?.destroyed=true", Label: "This colony is lost"},
	{Form: "colony:?.fuel=0", Label: "This colony has no fuel"},
	{Form: "colony:?.yard=none", Label: "This colony loses its shipyards"},
	{Form: "jumppoint:?.blocked=true", Label: "This jump point is held (by its ID)"},
	{Form: "ship:?.destroyed=true", Label: "This ship is destroyed"},
	{Form: "fleet:?.damage=50%", Label: "This fleet loses half its armour"},
	{Form: "fleet:?.fuel=0", Label: "This fleet runs dry"},
	{Form: "?", Label: "Another assumption, as NODE.FIELD=VALUE"},
}

func (s *Server) nprs(v *visit) (content, error) {
	if !v.spoilers {
		return content{template: "nprs-hidden"}, nil
	}
	days := cmp.Or(strings.TrimSpace(v.form.Get("days")), campaign.DefaultDays)
	span := campaign.Span{Days: days}
	request := campaign.PageRequest{Race: v.form.Get(raceKey), OneNPR: true}
	// A length that is refused belongs beside the form, and must not take the screen away.
	lengthErr := span.Check()
	if lengthErr == nil {
		request.Forecast = &span
	}
	result, err := v.campaign.Page(v.ctx, request)
	if err != nil {
		return content{}, err
	}
	w, page := result.Scope.World, web.NewPage(result)
	screen := nprsScreen{Notes: page.Notes}
	screen.Menu.Races = report.Only(w.Races(), func(race *game.Race) bool { return race.NPR })
	if len(page.Races) == 0 {
		return content{template: "nprs", data: screen}, nil
	}
	screen.Race, screen.Menu.Shown = page.Races[0], result.Races[0].Race
	race := report.Digits(screen.Race.ID)
	screen.Command = v.command("report", "--out", "report.html", "--race", race, "--forecast", days)
	objects := namesOf(w, screen.Race.ID)
	screen.WhatIf = whatIf{Days: days, Assumptions: v.assumptions(), Events: events, Objects: objects}
	if err := cmp.Or(lengthErr, v.tryAssumptions(&screen.WhatIf)); err != nil {
		screen.WhatIf.Fault = report.Capitalise(err.Error())
	}
	return content{template: "nprs", data: screen}, nil
}

// assumptions are those that are still ticked, and the one that the form adds.
func (v *visit) assumptions() []string {
	all, object := slices.Clone(v.form["assume"]), strings.TrimSpace(v.form.Get("object"))
	if object == "" {
		return all
	}
	added := strings.Replace(v.form.Get("event"), "?", object, 1)
	if day := strings.TrimSpace(v.form.Get("day")); day != "" {
		added += "@" + day + "d"
	}
	if slices.Contains(all, added) {
		return all
	}
	return append(all, added)
}

func (v *visit) tryAssumptions(form *whatIf) error {
	if len(form.Assumptions) == 0 {
		return nil
	}
	words := []string{"forecast", "--days", form.Days, "--impact"}
	for _, assumption := range form.Assumptions {
		words = append(words, "--assume", assumption)
	}
	form.Command = v.command(words...)
	request := campaign.ForecastRequest{Span: campaign.Span{Days: form.Days}, Assume: form.Assumptions, Impact: true}
	result, err := v.campaign.Forecast(v.ctx, request)
	if err == nil {
		form.Impact = doc.Outline(report.NewForecast(result).DocumentImpact)
	}
	return err
}

func namesOf(w *game.World, race game.RaceID) []string {
	names := report.Each(w.ColoniesOf(race), func(c *game.Colony) string { return c.Name })
	return append(names, report.Each(w.FleetsOf(race), func(f *game.Fleet) string { return f.Name })...)
}
