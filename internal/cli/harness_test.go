package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/stretchr/testify/require"
)

// invoke runs a command line, quoted as in a shell.
func invoke(t *testing.T, line string) (stdout, stderr string, status int) {
	t.Helper()
	args, err := shlex.Split(line)
	require.NoError(t, err, line)
	var out, errs strings.Builder
	status = runAfresh(t.Context(), args, &out, &errs)
	return out.String(), errs.String(), status
}

// expect runs a command line that must end with a status, and returns all that it prints.
func expect(t *testing.T, want int, line string) string {
	t.Helper()
	stdout, stderr, status := invoke(t, line)
	require.Equal(t, want, status, "aurorasim %s\n%s%s", line, stderr, stdout)
	return stderr + stdout
}

// inDemoFolder moves to a new folder that holds the demo as game.db, away from the user's own settings.
func inDemoFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("AURORASIM_SAVE", "")
	t.Setenv("AURORASIM_NO_SPOILERS", "")
	expect(t, exitDone, "demo --out game.db")
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}
