// Package built gives the real program to the tests that run it whole.
package built

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// Program builds aurorasim in a new folder. It is for TestMain, and panics if it fails.
func Program() (path string, remove func()) {
	dir, err := os.MkdirTemp("", "aurorasim-test")
	if err != nil {
		log.Panic(err)
	}
	// Windows needs the extension, and no other system minds it.
	path = filepath.Join(dir, "aurorasim.exe")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, "github.com/aurorasim/aurorasim/cmd/aurorasim")
	if output, err := build.CombinedOutput(); err != nil {
		os.RemoveAll(dir)
		log.Panicf("%v\n%s", err, output)
	}
	return path, func() { os.RemoveAll(dir) }
}
