package cli

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
)

func TestAnErrorIsALineAndWithJSONAlsoAnObject(t *testing.T) {
	inDemoFolder(t)
	for line, code := range map[string]fault.Code{
		"stuk":                          fault.BadRequest,
		"stuck --no-such-flag":          fault.BadRequest,
		"stuck --save none.db":          fault.MissingFile,
		"explain --fleet 999":           fault.UnknownObject,
		"org rename fleet:1 First":      fault.SaveNotNamed,
		"demo --out game.db":            fault.FileExists,
		"undo --save game.db":           fault.NoBackup,
		"apply none.txt --save game.db": fault.BadFile,
	} {
		stdout, plainLine, status := invoke(t, line)
		assert.Equal(t, exitError, status, line)
		assert.Empty(t, stdout, line)

		stdout, stderr, status := invoke(t, line+" --format json")
		assert.Equal(t, exitError, status, line)
		assert.Equal(t, plainLine, stderr, line)
		var failure report.Failure
		require.NoError(t, json.Unmarshal([]byte(stdout), &failure), line)
		assert.Equal(t, 1, failure.Format, line)
		assert.Equal(t, code, failure.Error.Code, line)
		assert.Equal(t, "aurorasim: "+failure.Error.Message+"\n", stderr, line)
	}
}
