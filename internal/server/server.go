// Package server is the local app. It turns an HTTP request into a request of package campaign, and the result
// into a screen. It holds no save open between requests, and runs no rule.
package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"html/template"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Options say how the app starts.
type Options struct {
	// Save may be empty. The app then looks in Folders and beside the running game, or else asks.
	Save, Game string
	Folders    []string
	// OwnFolder keeps the list of recent saves, and the demo.
	OwnFolder string
	// Port is 0 for any free one.
	Port     int
	ReadOnly bool
	Spoilers bool
	Fixes    quirk.Fixes
	// Wrote hears of each write to a save. It may be nil.
	Wrote func()
}

// Server is the app, listening on this computer alone.
type Server struct {
	options   Options
	listener  net.Listener
	token     string
	templates *template.Template

	state    state
	activity activity
	game     gameWatch
	// editing lets one change of a plan, or one write, happen at a time.
	editing sync.Mutex
	quit    context.CancelFunc
}

// Listen opens the port, so that Address can be given out before Serve is called.
func Listen(ctx context.Context, options Options) (*Server, error) {
	templates, err := parseTemplates()
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp4", fmt.Sprint("127.0.0.1:", options.Port))
	if err != nil {
		return nil, fmt.Errorf("the app cannot listen on port %d: %w", options.Port, err)
	}
	s := &Server{options: options, listener: listener, token: rand.Text(), templates: templates}
	s.state.change(func(c *choices) { c.spoilers = options.Spoilers })
	if save := s.findSave(ctx); save != "" {
		s.open(save, options.Game)
	}
	return s, nil
}

// Address opens the app in a browser. Whoever has it may read and change the save.
func (s *Server) Address() string {
	return fmt.Sprintf("http://%s/?%s=%s", s.listener.Addr(), tokenKey, s.token)
}

// Serve answers until the player quits or the context ends. It returns only when no write is under way.
func (s *Server) Serve(ctx context.Context) error {
	ctx, s.quit = context.WithCancel(ctx)
	defer s.quit()
	web := &http.Server{
		Handler:           s.guard(s.routes()),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A browser keeps idle connections open, so the last answers get a moment and no more.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	err := web.Shutdown(grace)
	s.editing.Lock()
	defer s.editing.Unlock()
	if errors.Is(err, context.DeadlineExceeded) {
		return web.Close()
	}
	return err
}

// routes keep every change behind POST.
func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.saveScreen(healthTab, s.health))
	mux.Handle("GET /health", s.saveScreen(healthTab, s.health))
	mux.Handle("GET /fleets", s.saveScreen(fleetsTab, s.fleets))
	mux.Handle("GET /navy", s.saveScreen(navyTab, s.navy))
	mux.Handle("GET /nprs", s.saveScreen(nprsTab, s.nprs))
	mux.Handle("GET /backups", s.saveScreen(backupsTab, s.backups))
	mux.Handle("GET /saves", s.screen(savesTab, s.saves))
	for _, c := range s.changes() {
		mux.Handle("GET /preview/"+c.name, s.saveScreen(c.tab, c.preview))
		mux.Handle("POST /apply/"+c.name, s.command(s.apply(c)))
	}

	mux.Handle("POST /open", s.command(s.openSave))
	mux.Handle("POST /demo", s.command(s.openDemo))
	mux.Handle("POST /game", s.command(s.chooseGame))
	mux.Handle("POST /spoilers", s.command(s.switchSpoilers))
	mux.Handle("POST /plan/add", s.command(s.addToPlan))
	mux.Handle("POST /plan/take-back", s.command(s.takeBack))
	mux.HandleFunc("GET /plan.txt", s.downloadPlan)
	mux.HandleFunc("POST /quit", s.sayGoodbye)

	mux.HandleFunc("GET /status", s.status)
	mux.Handle("GET /app.js", asset("text/javascript", script()))
	mux.Handle("GET /app.css", asset("text/css", styles()))
	return mux
}

func (s *Server) sayGoodbye(w http.ResponseWriter, _ *http.Request) {
	s.render(w, &frame{Title: "Closed", Closed: true}, content{template: "goodbye"})
	s.quit()
}
