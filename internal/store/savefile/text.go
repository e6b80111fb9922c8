package savefile

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/store/running"
)

var errIsSave = fault.New(fault.ProtectedFile, "is a save, which only another save may replace")

// WriteText makes a file that is not a save, whole or not at all.
// It never replaces a save, a side file or a backup, nor takes the name of the game's own file.
func WriteText(path string, overwrite bool, text []byte) error {
	target, whole, err := draftText(path, overwrite, text)
	if err != nil {
		return Explain(path, err)
	}
	defer whole.discard()
	return Explain(path, whole.rename(target))
}

// CheckText returns the refusal that WriteText would, and leaves nothing behind.
func CheckText(path string, overwrite bool) error {
	_, trial, err := draftText(path, overwrite, nil)
	if err == nil {
		trial.discard()
	}
	return Explain(path, err)
}

func draftText(path string, overwrite bool, text []byte) (target string, whole draft, err error) {
	if err := CheckNewFile(path, overwrite); err != nil {
		return "", "", err
	}
	if target, err = resolve(path); err != nil {
		return "", "", err
	}
	if isSave(target) || strings.EqualFold(filepath.Base(target), running.SaveName) {
		return "", "", errIsSave
	}
	whole, err = newDraft(target, newFileMode, func(file *os.File) error {
		_, err := file.Write(text)
		return err
	})
	return target, whole, err
}
