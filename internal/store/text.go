package store

import "github.com/aurorasim/aurorasim/internal/store/savefile"

// WriteText is savefile.WriteText, for the commands that do not yet come through package campaign.
func WriteText(path string, overwrite bool, text []byte) error {
	return savefile.WriteText(path, overwrite, text)
}
