// Package runningtest starts a stand-in for the game: a copy of the test program, which only waits.
package runningtest

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

const standInVariable = "AURORASIM_TEST_STAND_IN"

// In the copy this runs in place of the tests.
func init() {
	if os.Getenv(standInVariable) == "" {
		return
	}
	fmt.Println("ready")
	_, _ = io.Copy(io.Discard, os.Stdin)
	os.Exit(0)
}

// Start runs a stand-in as the program at path, such as a folder's Aurora.exe, until stop or the end of the test.
func Start(t *testing.T, path string, arguments ...string) (stop func()) {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	program, err := os.ReadFile(self)
	require.NoError(t, err)
	path, err = filepath.Abs(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, program, 0o700))

	cmd := exec.Command(path, arguments...)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), standInVariable+"=1")
	stdin, err := cmd.StdinPipe()
	require.NoError(t, err)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	stop = sync.OnceFunc(func() {
		stdin.Close()
		_ = cmd.Wait() // it has no result
	})
	t.Cleanup(stop)
	_, err = stdout.Read(make([]byte, 1))
	require.NoError(t, err)
	return stop
}
