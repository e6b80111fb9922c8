package release_test

import (
	"regexp"
	"strings"
	"testing"
)

var (
	// A line of help for a flag: its short form, its name, the name of its value, and what it does.
	flagHelp     = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S+)?  +(.*)$`)
	defaultValue = regexp.MustCompile(`\(default "?([^")]*)"?\)$`)
	// A line of help for a command, in a list of commands.
	commandHelp = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*) +[A-Z]`)
)

func TestCommandsAndFlags(t *testing.T) {
	t.Parallel()
	now := facts{}
	describeCommand(folder{t: t, dir: t.TempDir()}, "", now)
	assertKept(t, "commands.txt", now)
}

// describeCommand reads the help of a command, and of all below it.
func describeCommand(f folder, path string, now facts) {
	name := "aurorasim" + path + ":"
	_, help, _ := strings.Cut(f.succeeds(path+" --help"), "Usage:")
	now.add(name, "exists")
	for _, match := range flagHelp.FindAllStringSubmatch(help, -1) {
		short, long, value, meaning := match[1], match[2], match[3], match[4]
		if value == "" {
			now.add(name, long, "is a switch")
		} else {
			now.add(name, long, "takes a value")
		}
		if short != "" {
			now.add(name, long, "is also", short)
		}
		if found := defaultValue.FindStringSubmatch(meaning); found != nil {
			now.add(name, long, "defaults to", found[1])
		}
	}
	for _, match := range commandHelp.FindAllStringSubmatch(help, -1) {
		if match[1] != "aurorasim" { // not a line of usage or an example
			describeCommand(f, path+" "+match[1], now)
		}
	}
}
