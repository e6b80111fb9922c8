package savefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"

	"github.com/cespare/xxhash/v2"
)

// A header is the start of a SQLite file. What the file lacks of it is zero.
// The offsets below are those of SQLite's file format.
type header [100]byte

const signature = "SQLite format 3\x00"

func (f *File) header() *header {
	var h header
	_, _ = f.handle.ReadAt(h[:], 0)
	return &h
}

func (h *header) isDatabase() bool { return bytes.HasPrefix(h[:], []byte(signature)) }

func (h *header) isWAL() bool { return h[18] == 2 }

func (h *header) pageSize() int64 {
	size := int64(binary.BigEndian.Uint16(h[16:]))
	if size == 1 { // stands for the one size that two bytes cannot hold
		return 1 << 16
	}
	return size
}

func (h *header) pages() int64 { return int64(binary.BigEndian.Uint32(h[28:])) }

// IsCutShort reports a file that ends before its last page does, as one does while it is being copied.
func (f *File) IsCutShort() bool {
	info, err := f.Stat()
	if err != nil {
		return false
	}
	h := f.header()
	if !h.isDatabase() {
		return info.Size() == 0
	}
	return info.Size() < max(h.pages()*h.pageSize(), int64(len(h)))
}

// Stamp stands for one state of a save. Any write, by any program, gives the save another.
type Stamp string

// missingStamp is that of a save which is not there.
const missingStamp Stamp = "missing"

// StampOf is the stamp of a save, which may be damaged or missing.
func StampOf(path string) (Stamp, error) {
	file, err := Open(path)
	if errors.Is(err, errMissing) {
		return missingStamp, nil
	}
	if err != nil {
		return "", Explain(path, err)
	}
	defer file.Close()
	stamp, err := file.Stamp()
	return stamp, Explain(path, err)
}

// Stamp takes no lock and reads only the header. That holds SQLite's count of
// commits, which shows a change too quick for the file's clock.
func (f *File) Stamp() (Stamp, error) {
	info, err := f.Stat()
	if err != nil {
		return "", err
	}
	sum := xxhash.New()
	fmt.Fprintln(sum, info.Size(), info.ModTime().UnixNano(), f.header())
	// A mere reader leaves an empty log.
	if log, err := os.Stat(f.path + logSuffix); err == nil && log.Size() > 0 {
		fmt.Fprintln(sum, log.Size(), log.ModTime().UnixNano())
	}
	return Stamp(fmt.Sprintf("%016x", sum.Sum64())), nil
}

// Check refuses a save that no longer has the stamp. The empty stamp asks for nothing.
func (s Stamp) Check(now Stamp) error {
	if s != "" && s != now {
		return errChangedSincePreview
	}
	return nil
}
