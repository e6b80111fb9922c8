package regress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/store"
)

const caseTimeout = 10 * time.Minute

// stage is a case's temporary folders: work, where its commands run, and
// before, which holds each save as the last command left it.
type stage struct {
	work, before string
	transcript   strings.Builder
}

// play runs the case's commands, and returns all that they printed and changed.
func (c *testCase) play(ctx context.Context, program Program) (transcript string, err error) {
	ctx, cancel := context.WithTimeout(ctx, caseTimeout)
	defer cancel()
	temp, err := os.MkdirTemp("", "aurorasim-case-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(temp)
	if temp, err = filepath.Abs(temp); err != nil {
		return "", err
	}
	s := &stage{work: filepath.Join(temp, "work"), before: filepath.Join(temp, "before")}
	if err := errors.Join(os.Mkdir(s.work, 0o700), os.Mkdir(s.before, 0o700)); err != nil {
		return "", err
	}
	if err := c.setUp(ctx, s.work); err != nil {
		return "", err
	}
	if _, err := s.changes(ctx); err != nil {
		return "", err
	}

	home, err := os.Getwd()
	if err != nil {
		return "", err
	}
	if err := os.Chdir(s.work); err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, os.Chdir(home)) }()
	for _, cmd := range c.commands {
		if err := s.run(ctx, program, cmd); err != nil {
			return "", err
		}
	}
	return tidy(s.transcript.String()), nil
}

func (c *testCase) setUp(ctx context.Context, folder string) error {
	save := filepath.Join(folder, saveName)
	if c.save != "" {
		if err := c.copySave(ctx, save); err != nil {
			return err
		}
	}
	if c.archive == nil {
		return nil
	}
	for i, file := range c.archive.Files {
		if file.Name == expectedSection {
			continue
		}
		if err := os.WriteFile(filepath.Join(folder, file.Name), file.Data, 0o600); err != nil {
			return err
		}
		if file.Name == scenarioSection {
			// Blank lines in front make an error give the line in the case's file.
			above := txtar.Format(&txtar.Archive{Comment: c.archive.Comment, Files: c.archive.Files[:i]})
			padding := strings.Repeat("\n", bytes.Count(above, []byte("\n"))+1)
			if err := build(ctx, strings.NewReader(padding+string(file.Data)), save); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *testCase) copySave(ctx context.Context, to string) error {
	source, err := open(c.root, c.save)
	if err != nil {
		return err
	}
	defer source.Close()
	if !isScenario(c.save) {
		return copyTo(to, source)
	}
	if err = build(ctx, source, to); err != nil && c.save != c.name {
		return fmt.Errorf("%s: %w", c.save, err)
	}
	return err
}

func build(ctx context.Context, text io.Reader, to string) error {
	s, err := scenario.Read(text)
	if err != nil {
		return err
	}
	return store.Create(ctx, to, store.Layout(s.Layout), false, s.Rows)
}

func copyTo(name string, source io.Reader) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, source)
	return errors.Join(err, file.Close())
}

// lasting is the part of standard error that is the same on every run: not progress or backup paths.
var lasting = regexp.MustCompile(`(?m)^(warning|note|aurorasim): .*$`)

func (s *stage) run(ctx context.Context, program Program, cmd command) error {
	var stdout, stderr strings.Builder
	status := program(ctx, cmd.args, &stdout, &stderr)
	if ctx.Err() != nil {
		return fmt.Errorf("%s: stopped at the limit of %v for a case", cmd.text, caseTimeout)
	}
	fmt.Fprintln(&s.transcript, "$", cmd.text)
	if !cmd.quiet {
		s.transcript.WriteString(tidy(stdout.String()))
		for _, line := range lasting.FindAllString(stderr.String(), -1) {
			fmt.Fprintln(&s.transcript, "[stderr]", strings.ReplaceAll(line, s.work+string(filepath.Separator), ""))
		}
	}
	if status != 0 {
		fmt.Fprintf(&s.transcript, "[exit %d]\n", status)
	}
	changes, err := s.changes(ctx)
	for _, line := range changes {
		fmt.Fprintln(&s.transcript, line)
	}
	return err
}

// changes lists what has happened to each save since the last call. A new save is set against game.db.
func (s *stage) changes(ctx context.Context) (lines []string, err error) {
	files, err := os.ReadDir(s.work)
	if err != nil {
		return nil, err
	}
	changed := map[string][]byte{}
	for _, file := range files {
		name := file.Name()
		if file.IsDir() || !strings.EqualFold(filepath.Ext(name), ".db") {
			continue
		}
		now, err := os.ReadFile(filepath.Join(s.work, name))
		if err != nil {
			return nil, err
		}
		baseline := filepath.Join(s.before, name)
		if was, err := os.ReadFile(baseline); err != nil {
			lines, baseline = append(lines, fmt.Sprintf("[%s] created", name)), filepath.Join(s.before, saveName)
		} else if bytes.Equal(was, now) {
			continue
		}
		changed[name] = now
		if _, err := os.Stat(baseline); err != nil {
			continue
		}
		differences, err := store.Compare(ctx, baseline, filepath.Join(s.work, name))
		if err != nil {
			return nil, err
		}
		for _, difference := range differences {
			lines = append(lines, fmt.Sprintf("[%s] %s", name, oneLine.Replace(difference)))
		}
	}
	for name, content := range changed {
		err = errors.Join(err, os.WriteFile(filepath.Join(s.before, name), content, 0o600))
	}
	return lines, err
}

var oneLine = strings.NewReplacer("\n", `\n`, "\r", `\r`)
