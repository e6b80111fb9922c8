package savefile

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A windowsFile refuses any read that touches its lock bytes.
type windowsFile struct {
	contents []byte
	lockAt   int64
}

func (f windowsFile) ReadAt(into []byte, at int64) (int, error) {
	end := min(at+int64(len(into)), int64(len(f.contents)))
	if at < f.lockAt+lockBytesCount && end > f.lockAt {
		return 0, errors.New("another process has locked a portion of the file")
	}
	return bytes.NewReader(f.contents).ReadAt(into, at)
}

func TestASaveIsReadWholeWithoutTouchingItsLockBytes(t *testing.T) {
	const lockAt, page = 8192, 4096
	for _, size := range []int{0, lockAt - page, lockAt, lockAt + page} {
		contents := bytes.Repeat([]byte{7}, size)
		if size > lockAt {
			clear(contents[lockAt : lockAt+lockBytesCount])
		}
		got, err := io.ReadAll(skipLockBytes(windowsFile{contents: contents, lockAt: lockAt}, lockAt))
		require.NoError(t, err, size)
		assert.True(t, bytes.Equal(contents, got), "a file of %d bytes", size)
	}
}
