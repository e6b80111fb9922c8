package regress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/store"
)

// setUp puts the case's save and sections into the folder where its commands will run.
func (c *testCase) setUp(ctx context.Context, folder string) error {
	save := filepath.Join(folder, saveName)
	if err := c.placeSave(ctx, save); err != nil {
		return err
	}
	if c.archive == nil {
		return nil
	}
	for i, section := range c.archive.Files {
		if isExpectedSection(section) {
			continue
		}
		if err := os.WriteFile(filepath.Join(folder, section.Name), section.Data, 0o600); err != nil {
			return err
		}
		if isScenarioSection(section) {
			if err := c.buildSection(ctx, i, save); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *testCase) placeSave(ctx context.Context, to string) error {
	switch {
	case c.save == "":
		return nil
	case isScenario(c.save):
		return c.buildFile(ctx, to)
	default:
		return c.copySave(ctx, to)
	}
}

// copySave also takes the side files, in which SQLite may still hold a part of the save.
func (c *testCase) copySave(ctx context.Context, to string) error {
	if err := c.copyOut(c.save, to); err != nil {
		return err
	}
	hasSideFile := false
	for _, suffix := range []string{"-wal", "-journal"} {
		err := c.copyOut(c.save+suffix, to+suffix)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		hasSideFile = hasSideFile || err == nil
	}
	// A case with its own commands may be about a damaged file. A bare one must not pass by failing each time.
	if c.archive != nil && !hasSideFile {
		return nil
	}
	// To open the copy for writing and close it again folds the side files into it.
	copied, err := store.Open(ctx, to, true)
	if err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), to, c.save))
	}
	return copied.Close()
}

func (c *testCase) copyOut(name, to string) error {
	source, err := open(c.root, name)
	if err != nil {
		return err
	}
	defer source.Close()
	return copyTo(to, source)
}

func copyTo(name string, source io.Reader) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, source)
	return errors.Join(err, file.Close())
}

func (c *testCase) buildFile(ctx context.Context, to string) error {
	source, err := open(c.root, c.save)
	if err != nil {
		return err
	}
	defer source.Close()
	err = build(ctx, source, to)
	if err != nil && c.save != c.name {
		return fmt.Errorf("%s: %w", c.save, err)
	}
	return err
}

func (c *testCase) buildSection(ctx context.Context, section int, to string) error {
	// Blank lines in front make an error give the line in the case's file.
	above := txtar.Format(&txtar.Archive{Comment: c.archive.Comment, Files: c.archive.Files[:section]})
	padding := strings.Repeat("\n", bytes.Count(above, []byte("\n"))+1)
	return build(ctx, strings.NewReader(padding+string(c.archive.Files[section].Data)), to)
}

func build(ctx context.Context, text io.Reader, to string) error {
	s, err := scenario.Read(text)
	if err != nil {
		return err
	}
	return store.Create(ctx, to, store.Layout(s.Layout), false, s.Rows)
}
