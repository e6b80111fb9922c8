package server

import (
	"embed"
	"html/template"
	"net/http"
	"path/filepath"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
	"github.com/aurorasim/aurorasim/internal/report/web"
)

//go:embed templates/*.html assets/*.css assets/*.js
var files embed.FS

// The app's templates, script and styles follow those of the report's page, and build on them.
func parseTemplates() (*template.Template, error) { return web.Templates(files) }

func script() []byte { return web.Script(files) }

func styles() []byte { return web.Styles(files) }

func asset(mediaType string, text []byte) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
		_, _ = w.Write(text)
	})
}

// A tab is a screen in the app's menu.
type tab struct{ Path, Title string }

var (
	healthTab  = tab{Path: "/health", Title: "Health"}
	fleetsTab  = tab{Path: "/fleets", Title: "My fleets"}
	navyTab    = tab{Path: "/navy", Title: "Navy"}
	nprsTab    = tab{Path: "/nprs", Title: "NPRs"}
	backupsTab = tab{Path: "/backups", Title: "Backups"}
	savesTab   = tab{Path: "/saves", Title: "Open a save"}
)

// frame is what surrounds every screen.
type frame struct {
	Title string
	Tab   tab
	// Tabs is empty until a save is open.
	Tabs []tab
	Save string
	// Game is nil when the save cannot be read. Games is empty unless there is a choice.
	Game     *gameChoice
	Games    []gameChoice
	Spoilers bool

	Version       string
	Frozen, Retry bool
	// Closed is for the last page, which nothing follows.
	Closed  bool
	Outcome *outcome
	Notices []doc.Part

	Screen string
	Body   template.HTML
}

type gameChoice struct {
	ID         game.GameID
	Name, Date string
}

func newGameChoice(g game.GameRow) gameChoice {
	return gameChoice{ID: g.ID, Name: g.Name, Date: report.Date(g, g.Time)}
}

func (s *Server) newFrame(v *visit, t tab) *frame {
	f := &frame{Title: t.Title, Tab: t, Save: v.save, Spoilers: v.spoilers, Version: v.version()}
	f.Notices = v.noticeParts()
	if number, err := strconv.Atoi(v.form.Get(outcomeKey)); err == nil {
		f.Outcome = s.state.outcome(number)
	}
	if v.save == "" {
		f.Title = savesTab.Title
		return f
	}
	f.Tabs = []tab{healthTab, fleetsTab, navyTab, nprsTab, backupsTab}
	games, _ := v.campaign.Games(v.ctx) // the screen itself names the fault
	if chosen, err := lookup.Game(games, v.game); err == nil {
		f.Game = new(newGameChoice(chosen))
	}
	if len(games) > 1 || f.Game == nil {
		f.Games = report.Each(games, newGameChoice)
	}
	return f
}

// File is the save's name without its folder.
func (f *frame) File() string { return filepath.Base(f.Save) }

func (s *Server) render(w http.ResponseWriter, f *frame, body content) {
	page, err := s.framed(f, body)
	if err != nil {
		http.Error(w, "A bug in aurorasim: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(page)
}

func (s *Server) framed(f *frame, body content) ([]byte, error) {
	inner, err := web.Render(s.templates, body.template, body.data)
	if err != nil {
		return nil, err
	}
	// The body is the output of an escaping template.
	f.Screen, f.Body, f.Frozen = body.template, template.HTML(inner), body.frozen
	return web.Render(s.templates, "frame", f)
}
