package server

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// A visit is one request, with the app and the save as it found them.
type visit struct {
	choices
	ctx      context.Context
	form     url.Values
	campaign *campaign.Campaign
	// stamp is taken before any load, so a screen is never older than its version.
	stamp    campaign.Stamp
	running  campaign.RunningGames
	readOnly bool
	fixes    []string
	notices  []campaign.Notice
}

func (s *Server) newVisit(r *http.Request) *visit {
	v := &visit{choices: s.state.now(), ctx: r.Context(), form: r.Form, readOnly: s.options.ReadOnly}
	for _, name := range s.options.Fixes.Names() {
		v.fixes = append(v.fixes, string(name))
	}
	v.campaign = campaign.New(campaign.Options{
		Save:       v.save,
		Game:       v.game,
		NoSpoilers: !v.spoilers,
		Fixes:      s.options.Fixes,
		Notify:     v.hear,
		Wrote:      s.options.Wrote,
		Progress:   s.activity.note,
	})
	v.running = s.game.look(v.ctx, v.save)
	if v.save != "" {
		v.stamp, _ = v.campaign.Stamp(v.ctx) // the load that follows names the fault
	}
	return v
}

// hear keeps each notice once, as a screen may load the save twice.
func (v *visit) hear(notice campaign.Notice) {
	if !slices.Contains(v.notices, notice) {
		v.notices = append(v.notices, notice)
	}
}

func (v *visit) warn(warnings []string) {
	for _, text := range warnings {
		v.hear(campaign.Notice{Level: campaign.Warning, Text: text})
	}
}

// noticeParts words what has been heard.
func (v *visit) noticeParts() []doc.Part {
	return report.Each(v.notices, func(n campaign.Notice) doc.Part { return doc.Part{Text: report.Capitalise(n.Text)} })
}

// whyNoWrites is empty when the buttons that write are on.
func (v *visit) whyNoWrites() string {
	switch {
	case v.readOnly:
		return "Writing is off, because the app was started with --read-only."
	case v.running.HoldsSave:
		return "Writing is off while Aurora is running with this save, as the game would overwrite the change. " +
			"Save in the game and close it, and the buttons come back on."
	default:
		return ""
	}
}

// content is a screen's own part: a template's name, and what that shows.
type content struct {
	template string
	data     any
	// frozen keeps the page from replacing it when the save changes.
	frozen bool
}

// screen serves a page. A fault takes the content's place, as a plain message.
func (s *Server) screen(t tab, build func(*visit) (content, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := s.newVisit(r)
		body, err := build(v)
		if v.ctx.Err() != nil {
			return
		}
		f := s.newFrame(v, t)
		if err != nil {
			code := fault.Of(err).Code
			f.Retry = code == fault.HalfWritten || code == fault.Locked
			body = content{template: "fault", data: newFaultScreen(err, f.Retry)}
		}
		s.render(w, f, body)
	})
}

// saveScreen offers the choice of a save in place of a screen that needs one.
func (s *Server) saveScreen(t tab, build func(*visit) (content, error)) http.Handler {
	return s.screen(t, func(v *visit) (content, error) {
		if v.save == "" {
			return s.saves(v)
		}
		return build(v)
	})
}

// next is where a button leads, and what it has to say there.
type next struct {
	tab     tab
	outcome *outcome
}

func failure(t tab, title string, err error) next {
	text := report.Capitalise(err.Error())
	return next{tab: t, outcome: &outcome{Failed: true, Title: title, Parts: []doc.Part{{Text: text}}}}
}

// command serves a button. It answers with the address of a screen, so that a reload repeats nothing.
func (s *Server) command(do func(*visit) next) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.editing.Lock()
		defer s.editing.Unlock()
		to := do(s.newVisit(r))
		address := to.tab.Path
		if to.outcome != nil {
			address += "?" + outcomeKey + "=" + strconv.Itoa(s.state.keep(to.outcome))
		}
		http.Redirect(w, r, address, http.StatusSeeOther)
	})
}

const outcomeKey = "outcome"

// faultScreen is an error in a player's words.
type faultScreen struct {
	Title, Text string
	// Retry means that the page tries again by itself.
	Retry bool
	// Damaged offers the ways to mend or restore the save.
	Damaged bool
}

func newFaultScreen(err error, retry bool) faultScreen {
	screen := faultScreen{Title: "This cannot be shown", Text: report.Capitalise(err.Error()), Retry: retry}
	switch fault.Of(err).Code {
	case fault.MissingFile:
		screen.Title = "The save is missing"
	case fault.Locked:
		screen.Title = "The save is locked"
	case fault.HalfWritten:
		screen.Title, screen.Damaged = "The save is only half written, or damaged", true
	case fault.BadSave:
		screen.Title, screen.Damaged = "The save cannot be read", true
	}
	return screen
}
