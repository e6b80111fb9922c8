package savefile

import (
	"bytes"
	"io"
	"math"
)

// SQLite locks a file by locking these bytes, and so never stores anything in them.
const (
	lockBytesAt    = 1 << 30
	lockBytesCount = 512
)

// skipLockBytes reads a whole file, with zeros for the lock bytes. Windows lets
// nobody read them while they are locked, not even the program that holds the lock.
func skipLockBytes(file io.ReaderAt, at int64) io.Reader {
	end := at + lockBytesCount
	if _, err := file.ReadAt(make([]byte, 1), end); err != nil {
		return io.NewSectionReader(file, 0, math.MaxInt64) // the file ends sooner
	}
	return io.MultiReader(
		io.NewSectionReader(file, 0, at),
		bytes.NewReader(make([]byte, lockBytesCount)),
		io.NewSectionReader(file, end, math.MaxInt64-end),
	)
}
