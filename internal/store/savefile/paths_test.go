package savefile

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFileThatOneDriveKeepsIsOrdinary(t *testing.T) {
	assert.True(t, IsOrdinary(0o666))
	assert.True(t, IsOrdinary(fs.ModeIrregular|0o666))
	for _, mode := range []fs.FileMode{fs.ModeDir, fs.ModeDir | fs.ModeIrregular, fs.ModeNamedPipe, fs.ModeDevice} {
		assert.False(t, IsOrdinary(mode), mode)
	}
}
