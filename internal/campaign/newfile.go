package campaign

import (
	"os"

	"github.com/aurorasim/aurorasim/internal/fault"
)

// NewFile is a file that a call makes.
type NewFile struct {
	Path      string
	Overwrite bool
}

// checkIsNot refuses a new file that is the call's own input under any name.
func (f NewFile) checkIsNot(source string) error {
	from, fromErr := os.Stat(source)
	to, toErr := os.Stat(f.Path)
	if fromErr == nil && toErr == nil && os.SameFile(from, to) {
		return fault.In("out", fault.New(fault.BadRequest, "that is %s itself: choose another file", source))
	}
	return nil
}
