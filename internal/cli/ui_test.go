package cli

import (
	"net"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADoubleClickOrADroppedSaveOpensTheApp(t *testing.T) {
	save := filepath.Join(t.TempDir(), "AuroraDB.db")
	assert.Equal(t, []string{"ui"}, argsOfDoubleClick(nil))
	assert.Equal(t, []string{"ui", "--save", save}, argsOfDoubleClick([]string{save}))
	assert.Equal(t, []string{"doctor"}, argsOfDoubleClick([]string{"doctor"}))
}

func TestTheAppRefusesAPortThatItCannotHave(t *testing.T) {
	inDemoFolder(t)
	assert.Contains(t, expect(t, exitError, "ui --no-browser --port 65536"), "from 0 to 65535")

	taken, err := net.Listen("tcp4", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	_, port, err := net.SplitHostPort(taken.Addr().String())
	require.NoError(t, err)
	assert.Contains(t, expect(t, exitError, "ui --no-browser --port "+port), "cannot listen on port "+port)
}
