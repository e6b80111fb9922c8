package cli

import (
	"os"
	"sync"

	"github.com/cheggaaa/pb/v3"
	"golang.org/x/term"
)

// progressBar draws a bar for each long task. It is nil unless standard error is a terminal.
func (a *app) progressBar() func(task string, done float64) {
	file, isFile := a.stderr.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	const steps = 1000
	var lock sync.Mutex
	var bar *pb.ProgressBar
	return func(task string, done float64) {
		lock.Lock()
		defer lock.Unlock()
		switch {
		case done < 1 && bar == nil:
			template := task + ` {{bar .}} {{percent . "%.0f%%"}} {{rtime . "%s left"}}`
			bar = pb.New(steps).SetTemplateString(template).SetWriter(file).SetMaxWidth(60)
			bar.Set(pb.CleanOnFinish, true).Start()
		case done < 1:
			bar.SetCurrent(int64(done * steps))
		case bar != nil:
			bar.Finish()
			bar = nil
		}
	}
}
