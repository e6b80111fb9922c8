// Command aurorasim simulates NPR fleet recovery and fleet organisation on Aurora 4X saves.
package main

import (
	"context"
	"os"

	"github.com/aurorasim/aurorasim/internal/cli"
)

// version is set by the release build.
var version string

func main() {
	os.Exit(cli.Main(context.Background(), version, os.Args[1:]))
}
