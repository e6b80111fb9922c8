// Package release_test holds the program to what release 60aa033 promised: whatever worked with it
// still works. Additions are allowed, losses are not. README.md says how the record was made.
package release_test

import (
	"archive/zip"
	"bytes"
	"flag"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/test/built"
)

var release = flag.String("record", "", "write the record from the `PROGRAM` of a release, in its own checkout")

// program is the program under test.
var program string

func TestMain(m *testing.M) {
	flag.Parse()
	if *release != "" {
		program = *release
		m.Run()
		return
	}
	var remove func()
	program, remove = built.Program()
	defer remove()
	m.Run()
}

// A folder is a temporary folder in which the program runs.
type folder struct {
	t   *testing.T
	dir string
}

// releasedFiles makes a folder with a copy of every file that the release wrote or read.
func releasedFiles(t *testing.T) folder {
	t.Helper()
	saves, err := zip.OpenReader("testdata/saves.zip")
	require.NoError(t, err)
	defer saves.Close()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, saves))
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/files")))
	return folder{t: t, dir: dir}
}

type result struct {
	status         int
	stdout, stderr string
}

func (f folder) run(args ...string) result {
	f.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(f.t.Context(), program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = f.dir, &stdout, &stderr
	cmd.Env = append(os.Environ(), "AURORASIM_SAVE=", "AURORASIM_NO_SPOILERS=")
	require.NoError(f.t, cmd.Start())
	_ = cmd.Wait() // the status says it all
	return result{status: cmd.ProcessState.ExitCode(), stdout: stdout.String(), stderr: stderr.String()}
}

// succeeds runs a line of plain words, and returns its standard output.
func (f folder) succeeds(line string) string {
	f.t.Helper()
	r := f.run(strings.Fields(line)...)
	require.Zero(f.t, r.status, "%s: %s", line, r.stderr)
	return r.stdout
}
