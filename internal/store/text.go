package store

import (
	"bytes"
	"errors"
	"io"
	"os"
)

// WriteText makes a file that is not a save, whole or not at all. It never replaces a save.
func WriteText(path string, overwrite bool, text []byte) error {
	target, err := checkTarget(path, overwrite)
	if err != nil {
		return about(path, err)
	}
	if isDatabase(target) {
		return about(path, errors.New("is a save, which only another save may replace"))
	}
	return about(path, draft(target, newFileMode, func(file *os.File) error {
		_, err := file.Write(text)
		return err
	}, func(whole string) error { return rename(whole, target) }))
}

func isDatabase(path string) bool {
	file, err := openFile(path)
	if err != nil {
		return false
	}
	defer file.Close()
	signature := []byte("SQLite format 3\x00")
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	return bytes.Equal(start, signature)
}
