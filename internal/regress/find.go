package regress

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func isSave(name string) bool     { return hasExtension(name, ".db") }
func isScenario(name string) bool { return hasExtension(name, ".yaml", ".yml") }
func isArchive(name string) bool  { return hasExtension(name, ".txtar") }

// IsCaseFile reports whether a file of this name would be read as a case, or as the result of one.
func IsCaseFile(name string) bool {
	return isSave(name) || isScenario(name) || isArchive(name) || hasExtension(name, expectedExtension)
}

// findCases lists the cases in name order. A save with a recorded result is always one. Any other save is
// one unless a case names it, since folders from before saves were cases must still pass.
func findCases(root *os.Root) ([]string, error) {
	files, err := visibleFiles(root)
	if err != nil {
		return nil, err
	}
	// Names are compared in lower case, as Windows would.
	present, named := map[string]bool{}, map[string]bool{}
	for _, name := range files {
		present[strings.ToLower(name)] = true
		if isArchive(name) {
			named[strings.ToLower(saveNamedBy(root, name))] = true
		}
	}
	var cases []string
	for _, name := range files {
		lower := strings.ToLower(name)
		recorded := present[lower+expectedExtension]
		standsAlone := !named[lower] && !isBackup(lower) && !isThumbnailCache(lower)
		if isArchive(name) || isScenario(name) || (isSave(name) && (recorded || standsAlone)) {
			cases = append(cases, name)
		}
	}
	return cases, nil
}

func isBackup(name string) bool { return hasExtension(path.Dir(name), ".backups") }

// isThumbnailCache knows the file that Windows drops into folders.
func isThumbnailCache(name string) bool { return path.Base(name) == "thumbs.db" }

// visibleFiles leaves out the files and folders whose names start with a dot.
func visibleFiles(root *os.Root) ([]string, error) {
	var names []string
	err := fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !hidden && !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// saveNamedBy gives the file of a case's save line, or "". A fault in the case is told when it runs.
func saveNamedBy(root *os.Root, name string) string {
	archive, err := readArchive(root, name)
	if err != nil {
		return ""
	}
	script, _ := parseScript(string(archive.Comment))
	return script.savePath(name)
}
