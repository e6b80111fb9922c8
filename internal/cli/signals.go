package cli

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// cancelOnInterrupt lets Ctrl-C stop a command in good order: a write is
// either rolled back, or finished and reported. A second Ctrl-C ends the process at once.
func cancelOnInterrupt(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// noteWrite is called once a save has changed. From then on a closed pipe must not
// end the process, as it does after `| head`, since the exit status has to tell of the write.
func (a *app) noteWrite() {
	a.wrote.Store(true)
	signal.Ignore(syscall.SIGPIPE)
}

// An interruptibleReader stops waiting for input on Ctrl-C.
type interruptibleReader struct {
	ctx   context.Context
	input io.Reader
}

func (r interruptibleReader) Read(into []byte) (int, error) {
	// An abandoned read goes on, so it must not be given the caller's buffer.
	buffer := make([]byte, len(into))
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = r.input.Read(buffer)
		done <- err
	}()
	select {
	case err := <-done:
		return copy(into, buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
