package savefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// resolve makes a path absolute and follows its links, so that side files and
// backups are sought beside the real file. The file itself need not exist.
func resolve(path string) (string, error) {
	if runtime.GOOS == "windows" {
		return resolveLastLink(path)
	}
	return resolveEveryLink(path)
}

// resolveLastLink leaves the folders as they are named, because filepath.EvalSymlinks cannot pass
// a junction. It leaves `\games\x.db` and `C:x.db` to the system, which knows the current drive.
func resolveLastLink(path string) (string, error) {
	resolved, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	const maxLinks = 64
	for range maxLinks {
		if !isLink(resolved) {
			return resolved, nil
		}
		target, err := os.Readlink(resolved)
		if err != nil {
			return "", withoutPath(err)
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(resolved), target)
		}
		resolved = target
	}
	return "", errNotFile
}

func resolveEveryLink(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if errors.Is(err, fs.ErrNotExist) {
		folder, name := filepath.Split(path)
		resolved, err = filepath.EvalSymlinks(folder + ".")
		resolved = filepath.Join(resolved, name)
	}
	if err != nil {
		return "", withoutPath(err)
	}
	if filepath.IsAbs(resolved) {
		return resolved, nil
	}
	// The working folder may itself be reached through a link, which ".." must not undo.
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, resolved), err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// IsOrdinary tells a file from a folder, a pipe or a device. Unlike IsRegular, it accepts one
// that OneDrive keeps, which Go calls irregular.
func IsOrdinary(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

func checkIsFile(path string) error {
	info, err := os.Stat(path)
	if err == nil && !IsOrdinary(info.Mode()) {
		return errNotFile
	}
	return withoutPath(err)
}

// SameFile reports whether two paths name one file, which need not exist yet.
func SameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil && secondErr == nil {
		return os.SameFile(first, second)
	}
	a, firstErr = resolve(a)
	b, secondErr = resolve(b)
	return firstErr == nil && secondErr == nil && a == b
}
