package regress

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/shlex"
)

const maxCommands = 1000

// A script is the lines of a case above its first section.
type script struct {
	// save is the file, from the case's own folder, that becomes game.db. It may be empty.
	save     string
	commands []command
}

type command struct {
	// text is the line as it was typed.
	text  string
	args  []string
	quiet bool
}

// savePath gives the save's path within the folder of cases, or "".
func (s script) savePath(caseName string) string {
	if s.save == "" {
		return ""
	}
	return path.Join(path.Dir(caseName), s.save)
}

// parseScript returns the first fault, and all that it could read in spite of it.
func parseScript(text string) (script, error) {
	var s script
	var firstFault error
	for i, line := range strings.Split(text, "\n") {
		if err := s.addLine(line); err != nil {
			firstFault = cmp.Or(firstFault, fmt.Errorf("line %d: %w", i+1, err))
		}
	}
	if firstFault == nil && (len(s.commands) == 0 || len(s.commands) > maxCommands) {
		return s, fmt.Errorf("a case needs from 1 to %d aurorasim commands above its first section", maxCommands)
	}
	return s, firstFault
}

var (
	saveLine = regexp.MustCompile(`(?i)^save\s`)
	// windowsSeparator is a backslash that escapes no space or quote.
	windowsSeparator = regexp.MustCompile(`\\([^ "'])`)
	// thisFolder is the ./ or .\ that a shell's completion puts before a file's name.
	thisFolder = regexp.MustCompile(`(^|[\s=])(["']?)\.[/\\]`)
)

func (s *script) addLine(line string) error {
	line = strings.TrimPrefix(strings.TrimSpace(line), commandPrefix)
	plain := thisFolder.ReplaceAllString(line, "$1$2")
	if saveLine.MatchString(line) {
		plain = windowsSeparator.ReplaceAllString(line, "/$1")
	}
	words, err := shlex.Split(plain)
	switch {
	case err != nil:
		return errors.New(`a quote is not closed: put a name with an apostrophe in double quotes, as "Hawk's Wing"`)
	case len(words) == 0:
		return nil
	case strings.EqualFold(words[0], "save"):
		return s.setSave(words[1:])
	default:
		return s.addCommand(line, words)
	}
}

func (s *script) setSave(words []string) error {
	if len(words) != 1 || s.save != "" {
		return errors.New("a case has one save line, which names one file: put a name with spaces in double quotes")
	}
	s.save = words[0]
	return nil
}

var programNames = []string{"aurorasim", "aurorasim.exe"}

func (s *script) addCommand(line string, words []string) error {
	quiet := strings.EqualFold(words[0], "quiet")
	if quiet {
		words = words[1:]
	}
	if len(words) == 0 || !slices.Contains(programNames, strings.ToLower(words[0])) {
		return errors.New(`a line starts with "aurorasim", "quiet aurorasim", "save" or "#"; ` +
			"no other program can be run")
	}
	args := words[1:]
	// Every word is tested, since any flag may take a file.
	for _, arg := range args {
		_, value, _ := strings.Cut(arg, "=")
		if leavesFolder(arg) || leavesFolder(value) {
			return fmt.Errorf("%q could name a file outside the case's own folder", arg)
		}
	}
	s.commands = append(s.commands, command{text: line, args: args, quiet: quiet})
	return nil
}

// pathLike is a separator, a drive letter or the parent folder.
var pathLike = regexp.MustCompile(`[/\\]|^[A-Za-z]:|^\.\.[. ]*$`)

func leavesFolder(word string) bool {
	// IsLocal knows Windows's devices, such as NUL, but there it would also refuse a node such as fleet:1.
	beforeColon, _, _ := strings.Cut(word, ":")
	return pathLike.MatchString(word) || (beforeColon != "" && !filepath.IsLocal(beforeColon))
}
