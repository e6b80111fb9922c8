package savefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// draftSuffix marks a file that is not whole yet.
	draftSuffix = ".partial"
	// newFileMode is narrowed by the user's umask.
	newFileMode fs.FileMode = 0o666
)

// A draft is the path of a new file under a temporary name.
type draft string

// newDraft fills a new file beside another, and flushes it to disk. Discard it when done.
func newDraft(beside string, mode fs.FileMode, fill func(*os.File) error) (draft, error) {
	d := draft(filepath.Join(filepath.Dir(beside), ".aurorasim-"+rand.Text()[:8]+draftSuffix))
	file, err := os.OpenFile(string(d), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", withoutPath(err)
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		d.discard()
		return "", err
	}
	return d, nil
}

// discard removes whatever is still under the temporary name.
func (d draft) discard() {
	_ = removeSideFiles(string(d))
	_ = os.Remove(string(d))
}

// rename gives the draft its real name. On Windows, where a virus scanner may
// hold a new file for a moment, robustio tries again for up to two seconds.
func (d draft) rename(to string) error {
	if err := robustio.Rename(string(d), to); err != nil {
		if runtime.GOOS == "windows" && errors.Is(err, fs.ErrPermission) {
			return errLocked // Windows denies access to a file that is open anywhere
		}
		return err
	}
	// Flush the folder, so that the new name outlasts a power cut.
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows cannot, and has no need to
		folder.Close()
	}
	return nil
}
