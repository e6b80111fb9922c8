package server

import (
	"errors"
	"net/url"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// A change is a way to write to the save. The preview and the write are one function, with and without DryRun.
type change struct {
	name, title string
	// label is the cause that the list of backups shows.
	label string
	tab   tab
	run   func(*visit, campaign.Write) (effect, error)
}

// effect is what a change did, or would do.
type effect struct {
	words func(*doc.Document)
	saved campaign.Saved
	// command does the same in a terminal.
	command string
	// generousCanHelp is set when unstick would cure more if it could give the fleets what they lack.
	generousCanHelp bool
}

func (s *Server) changes() []change {
	return []change{
		{name: "repair", title: "Repair the save", label: "repair", tab: healthTab, run: repair},
		{name: "unstick", title: "Free the stuck NPR fleets", label: "unstick", tab: healthTab, run: unstick},
		{name: "recover", title: "Send fleets to recover", label: "navy recover", tab: fleetsTab, run: sendToRecover},
		{name: "plan", title: "Apply the plan", label: "apply", tab: navyTab, run: s.applyPlan},
		{name: "restore", title: "Restore a backup", label: "undo", tab: backupsTab, run: restore},
	}
}

// A preview's form carries these back, so that the write is the one that was shown.
const (
	stampKey    = "stamp"
	revisionKey = "revision"
)

type previewScreen struct {
	buttons
	Name, Title string
	Back        tab
	Parts       []doc.Part
	// Changes is false when there is nothing to write.
	Changes, OfferGenerous bool
	Fields                 url.Values
}

func (c change) preview(v *visit) (content, error) {
	would, err := c.run(v, campaign.Write{DryRun: true})
	if err != nil {
		return content{}, err
	}
	fields := v.form
	fields.Del(tokenKey)
	fields.Set(stampKey, string(would.saved.Stamp))
	fields.Set(revisionKey, strconv.Itoa(v.revision))
	screen := previewScreen{
		buttons:       v.buttons(would.command),
		Name:          c.name,
		Title:         c.title,
		Back:          c.tab,
		Parts:         doc.Outline(would.words),
		Changes:       would.saved.Changed,
		OfferGenerous: would.generousCanHelp,
		Fields:        fields,
	}
	return content{template: "preview", data: screen, frozen: true}, nil
}

var errNotAsPreviewed = errors.New("the save, the game or the plan has changed since the preview: preview it again")

func (s *Server) apply(c change) func(*visit) next {
	const refused = "Nothing was written"
	return func(v *visit) next {
		stamp := campaign.Stamp(v.form.Get(stampKey))
		switch {
		case v.readOnly:
			return failure(c.tab, refused, errors.New(v.whyNoWrites()))
		case stamp == "" || v.form.Get(revisionKey) != strconv.Itoa(v.revision):
			return failure(c.tab, refused, errNotAsPreviewed)
		}
		did, err := c.run(v, campaign.Write{IfStamp: stamp, Label: c.label})
		switch {
		case err != nil && fault.Of(err).Code == fault.SaveChanged:
			return failure(c.tab, refused, errNotAsPreviewed)
		case err != nil:
			return failure(c.tab, refused, err)
		}
		told := &outcome{Title: c.title + ": done", Backups: did.saved.Written}
		if !did.saved.Written {
			told.Title = refused
		}
		told.Parts = append(doc.Outline(did.words), v.noticeParts()...)
		return next{tab: c.tab, outcome: told}
	}
}

// buttons is what a screen with a way to write needs to say beside it.
type buttons struct {
	// Command does in a terminal what the screen shows.
	Command string
	// WhyOff is empty while writing is on.
	WhyOff string
}

func (v *visit) buttons(command string) buttons {
	return buttons{Command: command, WhyOff: v.whyNoWrites()}
}
