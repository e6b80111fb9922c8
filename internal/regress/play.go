package regress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/store"
)

const caseTimeout = 10 * time.Minute

// A playthrough is one run of a case, in temporary folders.
type playthrough struct {
	program Program
	fixes   quirk.Fixes
	// work is where the commands run.
	work string
	// before holds a copy of each save as the last command left it, and checksums has theirs, by name.
	before     string
	checksums  map[string]uint64
	transcript transcript
}

// play runs the case's commands, and returns all that they printed and changed.
func (c *testCase) play(ctx context.Context, program Program, fixes quirk.Fixes) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, caseTimeout)
	defer cancel()
	temp, err := os.MkdirTemp("", "aurorasim-case-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(temp)
	absolute, err := filepath.Abs(temp)
	if err != nil {
		return "", err
	}
	p := &playthrough{
		program:   program,
		fixes:     fixes,
		work:      filepath.Join(absolute, "work"),
		before:    filepath.Join(absolute, "before"),
		checksums: map[string]uint64{},
	}
	if err := errors.Join(os.Mkdir(p.work, 0o700), os.Mkdir(p.before, 0o700)); err != nil {
		return "", err
	}
	if err := c.setUp(ctx, p.work); err != nil {
		return "", err
	}
	saves, err := p.changedSaves()
	if err != nil {
		return "", err
	}
	if err := p.remember(saves); err != nil {
		return "", err
	}
	for _, cmd := range c.commands {
		if err := p.run(ctx, cmd); err != nil {
			return "", fmt.Errorf("%s: %w", cmd.text, err)
		}
	}
	return p.transcript.text(), nil
}

func (p *playthrough) run(ctx context.Context, cmd command) error {
	var stdout, stderr strings.Builder
	invocation := Invocation{Folder: p.work, Args: cmd.args, Fixes: p.fixes, Stdout: &stdout, Stderr: &stderr}
	status, err := p.program(ctx, invocation)
	if ctx.Err() != nil {
		return fmt.Errorf("stopped at the limit of %v for a case", caseTimeout)
	}
	if err != nil {
		return err
	}
	p.transcript.addCommand(cmd.text)
	if !cmd.quiet {
		notices := strings.ReplaceAll(stderr.String(), p.work+string(os.PathSeparator), "")
		p.transcript.addPrinted(stdout.String(), notices)
	}
	p.transcript.addExitStatus(status)

	saves, err := p.changedSaves()
	if err != nil {
		return err
	}
	for _, save := range saves {
		if err := p.addChanges(ctx, save.name); err != nil {
			return err
		}
	}
	return p.remember(saves)
}

type saveFile struct {
	name     string
	checksum uint64
}

// changedSaves lists the saves that are new, or not as they were remembered.
func (p *playthrough) changedSaves() ([]saveFile, error) {
	files, err := os.ReadDir(p.work)
	if err != nil {
		return nil, err
	}
	var changed []saveFile
	for _, file := range files {
		if file.IsDir() || !isSave(file.Name()) {
			continue
		}
		now, err := checksum(filepath.Join(p.work, file.Name()))
		if err != nil {
			return nil, err
		}
		if was, known := p.checksums[file.Name()]; !known || was != now {
			changed = append(changed, saveFile{name: file.Name(), checksum: now})
		}
	}
	return changed, nil
}

func checksum(path string) (uint64, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	digest := xxhash.New()
	_, err = io.Copy(digest, file)
	return digest.Sum64(), err
}

// addChanges writes what has happened to a save into the transcript. A new save is set against game.db.
func (p *playthrough) addChanges(ctx context.Context, name string) error {
	baseline := name
	if _, known := p.checksums[name]; !known {
		p.transcript.addChange(name, "created")
		baseline = saveName
	}
	if _, known := p.checksums[baseline]; !known {
		return nil
	}
	changes, err := store.Compare(ctx, filepath.Join(p.before, baseline), filepath.Join(p.work, name))
	for _, change := range changes {
		p.transcript.addChange(name, change)
	}
	return err
}

func (p *playthrough) remember(saves []saveFile) error {
	for _, save := range saves {
		source, err := os.Open(filepath.Join(p.work, save.name))
		if err != nil {
			return err
		}
		if err := errors.Join(copyTo(filepath.Join(p.before, save.name), source), source.Close()); err != nil {
			return err
		}
		p.checksums[save.name] = save.checksum
	}
	return nil
}
