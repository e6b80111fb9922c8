package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	// fence matches a code block, and gives its language and its text.
	fence          = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	namedFile      = regexp.MustCompile(`\A# ([\w-]+\.\w+)\n`)
	prompt         = regexp.MustCompile(`(?m)^\$ `)
	ourCommand     = regexp.MustCompile(`^(?:aurorasim|go run \./cmd/aurorasim) (.*)`)
	trailingSpaces = regexp.MustCompile(`(?m) +$`)
	localLink      = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	headings       = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInLink      = regexp.MustCompile(`[^\w -]`)
)

func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	return append(pages, "../../README.md")
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	for _, page := range manualPages(t) {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, link := range localLink.FindAllStringSubmatch(string(text), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			_, err := os.Stat(target)
			assert.NoError(t, err, page)
			if err == nil && anchor != "" {
				assert.Contains(t, anchorsOf(t, target), anchor, "%s links to %s", page, target)
			}
		}
	}
}

// anchorsOf spells a page's headings as links to them do.
func anchorsOf(t *testing.T, page string) []string {
	t.Helper()
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	var anchors []string
	for _, title := range headings.FindAllStringSubmatch(string(text), -1) {
		words := notInLink.ReplaceAllString(strings.ToLower(title[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

// Each page runs in a folder of its own that starts with the demo as game.db. A console block's
// commands are run, and any other block that starts with "# name.ext" is written as that file.
func TestManualStaysTrue(t *testing.T) {
	for _, page := range manualPages(t) {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		t.Run(filepath.Base(page), func(t *testing.T) {
			inDemoFolder(t)
			for _, block := range fence.FindAllStringSubmatch(string(text), -1) {
				language, code := block[1], block[2]
				if language == "console" {
					playConsole(t, code)
				} else if name := namedFile.FindStringSubmatch(code); name != nil {
					writeFile(t, name[1], code)
				}
			}
		})
	}
}

// playConsole runs each of our commands in a block, and holds its output to the lines shown below it.
func playConsole(t *testing.T, block string) {
	t.Helper()
	for _, exchange := range prompt.Split(block, -1)[1:] {
		line, shown, _ := strings.Cut(exchange, "\n")
		command := ourCommand.FindStringSubmatch(line)
		if command == nil {
			continue
		}
		args, err := shlex.Split(command[1])
		require.NoError(t, err, line)
		var printed strings.Builder
		status := runAfresh(t.Context(), args, &printed, &printed)
		showsError := strings.Contains("\n"+shown, "\naurorasim: ")
		assert.Equal(t, showsError, status == exitError,
			"$ %s\nThe page must show an error if there is one, and only then:\n%s", line, &printed)
		assert.Empty(t, firstMissing(shown, printed.String()), "$ %s\nThe real output is:\n%s", line, &printed)
	}
}

// firstMissing returns the first run of shown lines that the output lacks. A line of three dots ends a run.
func firstMissing(shown, output string) string {
	output = "\n" + trailingSpaces.ReplaceAllString(output, "")
	for run := range strings.SplitSeq("\n"+trailingSpaces.ReplaceAllString(shown, ""), "\n...\n") {
		if run = strings.Trim(run, "\n"); run == "" {
			continue
		}
		_, rest, found := strings.Cut(output, "\n"+run+"\n")
		if !found {
			return run
		}
		output = "\n" + rest
	}
	return ""
}

func TestShownLinesMustBeWholeAndInOrder(t *testing.T) {
	for shown, missing := range map[string]string{
		"":                 "",
		"a\nbb\n":          "",
		"...\nbb\n...\n":   "",
		"a\n...\nc\n":      "",
		"a\nc\n":           "a\nc",
		"c\n...\na\n":      "a",
		"a\n...\nb\n...\n": "b",
	} {
		assert.Equal(t, missing, firstMissing(shown, "a\nbb  \nc\n"), shown)
	}
}
