//go:build unix

// Command bench times whole aurorasim processes on generated saves. docs/performance.md gives the method.
//
//	bench generate [-saves NAMES] DIR
//	bench measure [-saves NAMES] [-jobs PATTERN] [-against PROGRAM] [-rounds N] [-cpu] DIR PROGRAM
//
// They are two steps because a child process inherits its parent's peak memory.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"regexp"
)

var errUsage = errors.New("usage: bench generate [flags] DIR | bench measure [flags] DIR PROGRAM")

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	var b benchmark
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	saveNames := flags.String("saves", "", "only the saves of these `NAMES`, with spaces between them")
	jobPattern := flags.String("jobs", "", "only the jobs that match this regular expression `PATTERN`")
	flags.StringVar(&b.otherBuild, "against", "", "another build's `PROGRAM`, to run in turn with this one")
	flags.IntVar(&b.rounds, "rounds", 5, "how often each job runs")
	flags.BoolVar(&b.processorTime, "cpu", false, "give processor time, for a machine that has other work")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	chosen, err := chooseSaves(*saveNames)
	if err != nil {
		return err
	}
	if b.jobPattern, err = regexp.Compile(*jobPattern); err != nil {
		return err
	}
	switch {
	case args[0] == "generate" && flags.NArg() == 1:
		return generateSaves(flags.Arg(0), chosen)
	case args[0] == "measure" && flags.NArg() == 2 && b.rounds > 0:
		b.folder, b.program = flags.Arg(0), flags.Arg(1)
		return b.measure(chosen)
	default:
		return errUsage
	}
}
