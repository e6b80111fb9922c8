package regress

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

const (
	maxCaseBytes = 16 << 20

	saveName          = "game.db"
	expectedExtension = ".expected"
)

// bareScript is that of a case which is only a save or a scenario. Users' recorded results depend on it.
const bareScript = `aurorasim readiness --format csv
aurorasim run --save game.db --seconds 432000 --dry-run --format csv
aurorasim run --save game.db --forced --format csv`

type testCase struct {
	root *os.Root
	name string
	// archive is nil for a bare save or scenario.
	archive *txtar.Archive
	// save is the file of the folder that becomes game.db, or "".
	save     string
	commands []command
	expected string
}

func readCase(root *os.Root, name string) (*testCase, error) {
	if isArchive(name) {
		return readArchiveCase(root, name)
	}
	expected, err := readText(root, name+expectedExtension)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	script, err := parseScript(bareScript)
	return &testCase{root: root, name: name, save: name, commands: script.commands, expected: asRecorded(expected)}, err
}

func readArchiveCase(root *os.Root, name string) (*testCase, error) {
	archive, err := readArchive(root, name)
	if err != nil {
		return nil, err
	}
	c := &testCase{root: root, name: name, archive: archive}
	seen := map[string]bool{}
	for _, section := range archive.Files {
		if leavesFolder(section.Name) || seen[strings.ToLower(section.Name)] {
			return nil, fmt.Errorf("section %q needs a plain file name of its own", section.Name)
		}
		seen[strings.ToLower(section.Name)] = true
		if isExpectedSection(section) {
			c.expected = asRecorded(section.Data)
		}
	}
	script, err := parseScript(string(archive.Comment))
	if err != nil {
		return nil, err
	}
	c.save, c.commands = script.savePath(name), script.commands
	if c.save != "" && slices.ContainsFunc(archive.Files, isScenarioSection) {
		return nil, errors.New("a case has a save line or a scenario.yaml section, not both")
	}
	return c, nil
}

func isExpectedSection(section txtar.File) bool { return strings.EqualFold(section.Name, "expected") }

func isScenarioSection(section txtar.File) bool {
	return slices.Contains([]string{"scenario.yaml", "scenario.yml"}, strings.ToLower(section.Name))
}

// asRecorded undoes what an editor may have done to a transcript.
func asRecorded(text []byte) string { return tidy(strings.TrimLeft(string(text), blanks)) }

// typedMarker is the line that starts a section, with any blanks between its parts and after it.
var typedMarker = regexp.MustCompile(`(?m)^--[\t\p{Zs}]+(\S.*?)[\t\p{Zs}]+--[\t\p{Zs}]*$`)

func readArchive(root *os.Root, name string) (*txtar.Archive, error) {
	text, err := readText(root, name)
	if err != nil {
		return nil, err
	}
	return txtar.Parse(typedMarker.ReplaceAll(text, []byte("-- $1 --"))), nil
}

func readText(root *os.Root, name string) ([]byte, error) {
	file, err := open(root, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := scenario.ReadText(file, maxCaseBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n")), nil
}

// open looks first, because opening a pipe would wait for ever.
func open(root *os.Root, name string) (*os.File, error) {
	info, err := root.Stat(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	if !savefile.IsOrdinary(info.Mode()) {
		return nil, fmt.Errorf("%s: not an ordinary file", name)
	}
	return root.Open(name)
}

// record replaces the expected result in one step, so that a failure loses no part of a case.
// The file that it replaces has been read as text, and so is no save.
func (c *testCase) record(actual string) error {
	name, text := c.name+expectedExtension, []byte(actual)
	if c.archive != nil {
		c.archive.Files = slices.DeleteFunc(c.archive.Files, isExpectedSection)
		c.archive.Files = append(c.archive.Files, txtar.File{Name: "expected", Data: text})
		name, text = c.name, txtar.Format(c.archive)
	}
	if len(text) > maxCaseBytes {
		return fmt.Errorf("the result is larger than the limit of %d MB, and was not recorded", maxCaseBytes>>20)
	}
	draft := name + "." + rand.Text() + ".partial"
	defer c.root.Remove(draft) //nolint:errcheck // After the rename there is nothing to remove.
	if err := c.root.WriteFile(draft, text, 0o666); err != nil {
		return err
	}
	return c.root.Rename(draft, name)
}
