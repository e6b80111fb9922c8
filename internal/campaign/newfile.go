package campaign

import (
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// NewFile is a file that a call makes.
type NewFile struct {
	Path      string
	Overwrite bool
}

// checkIsNot refuses a new file that is the call's own input under any name.
func (f NewFile) checkIsNot(source string) error {
	if source != "" && savefile.SameFile(source, f.Path) {
		return fault.In("out", fault.New(fault.BadRequest, "that is %s itself: choose another file", source))
	}
	return nil
}
