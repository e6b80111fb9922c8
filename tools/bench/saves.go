//go:build unix

package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/generate"
	"github.com/aurorasim/aurorasim/internal/store"
)

// A save is one shape of campaign.
type save struct {
	name       string
	rows       func() *game.Rows
	playerless bool
	// addition is SQL that adds rows for which a scenario has no words.
	addition string
}

// padding is 74 MB in a table that nothing reads.
const padding = "CREATE TABLE Padding AS SELECT printf('%.1000c', 'x') FROM generate_series(1, 74000);"

//go:embed history.sql
var longHistory string

var usualSave = save{name: "usual", rows: generate.Usual}

const binaryTree = "binary-tree"

var saves = []save{
	usualSave,
	{name: "tenfold", rows: generate.Tenfold},
	{name: "long-tenfold", rows: generate.LongTenfold},
	{name: "padded", rows: generate.Usual, addition: padding},
	{name: "long-history", rows: generate.Usual, addition: longHistory},
	{name: "one-race", rows: generate.OneRace, playerless: true},
	{name: "crowded-system", rows: generate.CrowdedSystem},
	{name: "many-tankers", rows: generate.ManyTankers, playerless: true},
	{name: "huge-fleet", rows: generate.HugeFleet},
	{name: binaryTree, rows: generate.BinaryTree, playerless: true},
}

func (s save) pathIn(folder string) string { return filepath.Join(folder, s.name+".db") }

// chooseSaves reads a list of names. An empty one means every save.
func chooseSaves(names string) ([]save, error) {
	var chosen []save
	for name := range strings.FieldsSeq(names) {
		i := slices.IndexFunc(saves, func(s save) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no save %q: docs/performance.md lists them", name)
		}
		chosen = append(chosen, saves[i])
	}
	if len(chosen) == 0 {
		return saves, nil
	}
	return chosen, nil
}

// generateSaves always makes the usual save, since every other is set against it.
func generateSaves(folder string, chosen []save) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	if err := usualSave.generate(folder); err != nil {
		return err
	}
	for _, s := range chosen {
		if s.name == usualSave.name {
			continue
		}
		if err := s.generate(folder); err != nil {
			return err
		}
	}
	return nil
}

func (s save) generate(folder string) error {
	path := s.pathIn(folder)
	if err := os.RemoveAll(path); err != nil { // overwriting would back it up
		return err
	}
	if err := store.Create(context.Background(), path, store.Layout27, false, s.rows()); err != nil {
		return err
	}
	if _, err := shell(path, s.addition); err != nil {
		return err
	}
	return widen(path)
}

// shell runs a script in the sqlite3 shell, and returns the words that it prints.
func shell(path, script string) ([]string, error) {
	cmd := exec.Command("sqlite3", "-bail", path)
	cmd.Stdin, cmd.Stderr = strings.NewReader(script), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("the sqlite3 shell: %w", err)
	}
	return strings.Fields(string(out)), nil
}
