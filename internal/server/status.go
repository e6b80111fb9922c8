package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/aurorasim/aurorasim/internal/campaign"
)

// status is what an open page polls: whether its screen is out of date, and how far long work has come.
func (s *Server) status(w http.ResponseWriter, r *http.Request) {
	v := s.newVisit(r)
	task, done := s.activity.now()
	w.Header().Set("Content-Type", "application/json")
	// Only a page that has gone fails to take the answer.
	_ = json.NewEncoder(w).Encode(struct {
		Version string  `json:"version"`
		Task    string  `json:"task"`
		Done    float64 `json:"done"`
	}{Version: v.version(), Task: task, Done: done})
}

// version stands for all that a screen depends on.
func (v *visit) version() string {
	return fmt.Sprint(v.stamp, "/", v.revision, "/", v.running.HoldsSave, "/", v.running.FolderUnknown)
}

// activity is the long task that last reported its progress.
type activity struct {
	lock sync.Mutex
	task string
	done float64
}

func (a *activity) note(task string, done float64) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.task, a.done = task, done
	if done >= 1 {
		a.task, a.done = "", 0
	}
}

func (a *activity) now() (task string, done float64) {
	a.lock.Lock()
	defer a.lock.Unlock()
	return a.task, a.done
}

// gameWatchPause spares the computer a look through its processes at every poll. A write always looks for itself.
const gameWatchPause = 1500 * time.Millisecond

// gameWatch remembers for a moment whether the game is running with a save.
type gameWatch struct {
	lock    sync.Mutex
	save    string
	looked  time.Time
	running campaign.RunningGames
}

func (g *gameWatch) look(ctx context.Context, save string) campaign.RunningGames {
	g.lock.Lock()
	defer g.lock.Unlock()
	if save == g.save && time.Since(g.looked) < gameWatchPause {
		return g.running
	}
	// The answer serves other requests too, so this one's end must not cut it short.
	running, _ := campaign.New(campaign.Options{Save: save}).RunningGames(context.WithoutCancel(ctx))
	g.save, g.looked, g.running = save, time.Now(), running
	return running
}
