package main

import (
	"os"

	"github.com/cheggaaa/pb/v3"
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
	bar := pb.New(steps).SetTemplateString(label+` {{bar .}} {{percent . "%.0f%%"}} {{rtime . "%s left"}}`).
		SetWriter(file).SetMaxWidth(60).Set(pb.CleanOnFinish, true).Start()
	defer bar.Finish()
	work(func(done float64) { bar.SetCurrent(int64(done * steps)) })
}
