package regress

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A transcript is the text that a case records: each command, what it printed, its exit status and its
// changes to saves. Users keep transcripts, so the form of these lines must not change.
type transcript struct{ lines strings.Builder }

const commandPrefix = "$ "

var (
	exitLine   = regexp.MustCompile(`^\[exit \d+\]$`)
	changeLine = regexp.MustCompile(`(?i)^\[.*\.db\] `)

	// noticeLine is the part of standard error that is the same on every run: not progress or backup paths.
	noticeLine     = regexp.MustCompile(`(?m)^(warning|note|aurorasim): .*$`)
	spellLineBreak = strings.NewReplacer("\n", `\n`, "\r", `\r`)
)

func (t *transcript) addCommand(text string) { fmt.Fprintln(&t.lines, commandPrefix+text) }

func (t *transcript) addPrinted(stdout, stderr string) {
	t.lines.WriteString(tidy(stdout))
	for _, line := range noticeLine.FindAllString(stderr, -1) {
		fmt.Fprintln(&t.lines, "[stderr]", line)
	}
}

func (t *transcript) addExitStatus(status int) {
	if status != 0 {
		fmt.Fprintf(&t.lines, "[exit %d]\n", status)
	}
}

func (t *transcript) addChange(save, change string) {
	fmt.Fprintf(&t.lines, "[%s] %s\n", save, spellLineBreak.Replace(change))
}

func (t *transcript) text() string { return tidy(t.lines.String()) }

// tidy drops what editors and checkouts change, and keeps a line from reading as a section marker.
func tidy(text string) string {
	var tidied strings.Builder
	for line := range strings.Lines(strings.TrimRight(text, blanks)) {
		if strings.HasPrefix(line, "-- ") {
			tidied.WriteByte(' ')
		}
		tidied.WriteString(strings.TrimRight(line, blanks) + "\n")
	}
	return tidied.String()
}

const blanks = " \t\r\n"

// Difference is the gravest way in which two runs of a case differ.
type Difference string

// The differences, gravest first.
const (
	InSave       Difference = "save"
	InExitStatus Difference = "exit-status"
	// InPrint means that the saves and the exit statuses are the same.
	InPrint Difference = "printed"
)

// worstDifference is for two transcripts that differ.
func worstDifference(expected, actual string) Difference {
	switch {
	case !slices.Equal(linesLike(changeLine, expected), linesLike(changeLine, actual)):
		return InSave
	case !slices.Equal(linesLike(exitLine, expected), linesLike(exitLine, actual)):
		return InExitStatus
	default:
		return InPrint
	}
}

// commandLine is a line of a transcript, with the number of the command that it belongs to.
type commandLine struct {
	command int
	text    string
}

func linesLike(form *regexp.Regexp, transcript string) []commandLine {
	var found []commandLine
	command := 0
	for line := range strings.SplitSeq(transcript, "\n") {
		if strings.HasPrefix(line, commandPrefix) {
			command++
		}
		if form.MatchString(line) {
			found = append(found, commandLine{command: command, text: line})
		}
	}
	return found
}
