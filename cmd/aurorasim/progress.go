package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/aurorasim/aurorasim/internal/forecast"
)

// withProgress shows a bar while the work runs, if standard error is a terminal.
func (a *app) withProgress(label string, work func(forecast.Progress)) {
	file, isFile := a.stderr.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		work(func(float64) {})
		return
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(file), progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop.
	work(func(done float64) { _ = bar.Set(int(done * steps)) })
	_ = bar.Finish()
}
