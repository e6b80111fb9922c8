//go:build unix

// Command bench times whole aurorasim processes on generated saves, each
// paired with the sqlite3 shell printing every table of the same file.
//
//	bench generate DIR
//	bench measure DIR AURORASIM [SAVE...]
//
// They are two steps because a child process inherits its parent's peak memory.
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "generate":
		err = generateSaves(args[1])
	case len(args) >= 3 && args[0] == "measure":
		err = measure(args[1], args[2], args[3:])
	default:
		log.Fatal("usage: bench generate DIR | bench measure DIR AURORASIM [SAVE...]")
	}
	if err != nil {
		log.Fatal(err)
	}
}
