package release_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/stretchr/testify/require"
)

const exitError = 2

// TestTour runs each released command line, for its exit status, its JSON keys and its CSV columns.
// Keys are recorded by command, since a corrected result may move one from a line to another.
func TestTour(t *testing.T) {
	t.Parallel()
	now := facts{}
	for _, line := range readLines(t, "testdata/tour.txt") {
		args, err := shlex.Split(line)
		require.NoError(t, err)
		f := releasedFiles(t)
		for _, flags := range []string{"--format json", "--format json --no-spoilers", "--format csv"} {
			r := f.run(append(args, strings.Fields(flags)...)...)
			name := line + " " + flags + ":"
			now.add(name, "exit", strconv.Itoa(r.status))
			if r.status == exitError {
				continue
			}
			if strings.Contains(flags, "csv") {
				describeColumns(r.stdout, name, now)
				continue
			}
			var value any
			require.NoError(t, json.Unmarshal([]byte(r.stdout), &value), name)
			describeJSON(value, args[0]+" "+flags+": $", now)
		}
	}
	assertKept(t, "tour.txt", now)
}

func describeColumns(csv, name string, now facts) {
	header, _, _ := strings.Cut(csv, "\n")
	for i, column := range strings.Split(header, ",") {
		now.add(name, "column", strconv.Itoa(i+1), "is", strconv.Quote(column))
	}
}

func describeJSON(value any, path string, now facts) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			describeJSON(member, path+"."+key, now)
		}
	case []any:
		now.add(path, "array")
		for _, item := range value {
			describeJSON(item, path+"[]", now)
		}
	case float64:
		now.add(path, "number")
	case nil:
		now.add(path, "null")
	default:
		now.add(path, fmt.Sprintf("%T", value))
	}
}
