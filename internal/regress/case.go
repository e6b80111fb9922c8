package regress

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/shlex"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/aurorasim/aurorasim/internal/scenario"
)

const (
	maxCaseBytes = 16 << 20
	maxCommands  = 1000

	saveName        = "game.db"
	scenarioSection = "scenario.yaml"
	expectedSection = "expected"
)

// bareCommands are those of a case that is only a scenario.
const bareCommands = `aurorasim readiness --format csv
aurorasim run --save game.db --seconds 432000 --dry-run --format csv
aurorasim run --save game.db --forced --format csv`

type testCase struct {
	root *os.Root
	name string
	// archive is nil for a bare scenario.
	archive *txtar.Archive
	// save is a file of the folder that becomes game.db, or "".
	save     string
	commands []command
	expected string
}

type command struct {
	text  string
	args  []string
	quiet bool
}

func isScenario(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
}

// open looks first, because opening a pipe would wait for ever.
func open(root *os.Root, name string) (*os.File, error) {
	info, err := root.Stat(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not an ordinary file", name)
	}
	return root.Open(name)
}

func readText(root *os.Root, name string) ([]byte, error) {
	file, err := open(root, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return scenario.ReadText(file, maxCaseBytes)
}

func readCase(root *os.Root, name string) (*testCase, error) {
	c := &testCase{root: root, name: name}
	if isScenario(name) {
		expected, err := readText(root, c.expectedFile())
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		c.save, c.expected = name, tidy(string(expected))
		return c, c.readScript(bareCommands)
	}
	text, err := readText(root, name)
	if err != nil {
		return nil, err
	}
	c.archive = txtar.Parse(text)
	seen := map[string]bool{}
	for _, file := range c.archive.Files {
		if leavesFolder(file.Name) || seen[strings.ToLower(file.Name)] {
			return nil, fmt.Errorf("section %q needs a plain file name of its own", file.Name)
		}
		seen[strings.ToLower(file.Name)] = true
		if file.Name == expectedSection {
			c.expected = tidy(string(file.Data))
		}
	}
	if err := c.readScript(string(c.archive.Comment)); err != nil {
		return nil, err
	}
	if c.save != "" && seen[scenarioSection] {
		return nil, errors.New("a case has a save line or a " + scenarioSection + " section, not both")
	}
	return c, nil
}

func (c *testCase) readScript(script string) error {
	for i, line := range strings.Split(script, "\n") {
		if err := c.readLine(strings.TrimSpace(line)); err != nil {
			return fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if len(c.commands) == 0 || len(c.commands) > maxCommands {
		return fmt.Errorf("a case needs from 1 to %d aurorasim commands above its first section", maxCommands)
	}
	return nil
}

func (c *testCase) readLine(line string) error {
	line = strings.TrimPrefix(line, "$ ")
	words, err := shlex.Split(line)
	if err != nil {
		return errors.New("a quote is not closed")
	}
	if len(words) == 0 {
		return nil
	}
	if strings.EqualFold(words[0], "save") {
		if len(words) != 2 || c.save != "" {
			return errors.New("a case has one save line, which names one file")
		}
		c.save = path.Join(path.Dir(c.name), words[1])
		return nil
	}
	quiet := strings.EqualFold(words[0], "quiet")
	if quiet {
		words = words[1:]
	}
	if len(words) == 0 || !strings.EqualFold(words[0], "aurorasim") {
		return errors.New(`a line starts with "aurorasim", "quiet aurorasim", "save" or "#"; no other program can be run`)
	}
	for _, word := range words[1:] {
		if _, value, _ := strings.Cut(word, "="); leavesFolder(word) || leavesFolder(value) {
			return fmt.Errorf("%q could name a file outside the case's own folder", word)
		}
		if word == "regress" {
			return errors.New("a case cannot run regress")
		}
	}
	c.commands = append(c.commands, command{line, words[1:], quiet})
	return nil
}

var pathLike = regexp.MustCompile(`[/\\]|^[A-Za-z]:|^\.\.[. ]*$`)

// leavesFolder tests every word, since any flag may take a file. IsLocal knows
// Windows's devices, but would also refuse a node such as fleet:1 there.
func leavesFolder(word string) bool {
	name, _, _ := strings.Cut(word, ":")
	return pathLike.MatchString(word) || (name != "" && !filepath.IsLocal(name))
}

// tidy drops what editors and checkouts change, and keeps a line from reading as a section marker.
func tidy(text string) string {
	var tidied strings.Builder
	for line := range strings.Lines(strings.TrimRight(text, " \t\r\n")) {
		if strings.HasPrefix(line, "-- ") {
			tidied.WriteByte(' ')
		}
		tidied.WriteString(strings.TrimRight(line, " \t\r\n") + "\n")
	}
	return tidied.String()
}

func (c *testCase) expectedFile() string { return c.name + "." + expectedSection }

// record replaces the file in one step, so that a failure loses no part of a case.
func (c *testCase) record(actual string) error {
	name, text := c.expectedFile(), []byte(actual)
	if c.archive != nil {
		c.archive.Files = slices.DeleteFunc(c.archive.Files, func(f txtar.File) bool { return f.Name == expectedSection })
		c.archive.Files = append(c.archive.Files, txtar.File{Name: expectedSection, Data: text})
		name, text = c.name, txtar.Format(c.archive)
	}
	draft := name + ".partial"
	_ = c.root.Remove(draft) // a link of that name would take the write elsewhere
	if err := c.root.WriteFile(draft, text, 0o666); err != nil {
		return errors.Join(err, c.root.Remove(draft))
	}
	return c.root.Rename(draft, name)
}
