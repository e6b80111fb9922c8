package release_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// facts is a set of statements about the program, one a line, such as "run: flag --forced is a switch".
type facts map[string]bool

func (f facts) add(words ...string) { f[strings.Join(words, " ")] = true }

// assertKept wants every fact in the named record to be true still.
func assertKept(t *testing.T, record string, now facts) {
	t.Helper()
	path := filepath.Join("testdata", "record", record)
	if *release != "" {
		text := strings.Join(slices.Sorted(maps.Keys(now)), "\n") + "\n"
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	var lost []string
	for _, fact := range readLines(t, path) {
		if !now[fact] {
			lost = append(lost, fact)
		}
	}
	assert.Zero(t, len(lost), "true of the release, and no longer:\n%s", strings.Join(lost, "\n"))
}

// readLines leaves out blank lines and comments.
func readLines(t *testing.T, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	var lines []string
	for line := range strings.SplitSeq(string(text), "\n") {
		if line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	require.NotEmpty(t, lines, path)
	return lines
}
