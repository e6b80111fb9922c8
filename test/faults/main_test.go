// Package faults_test runs the real program on real files while things go wrong.
package faults_test

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/test/built"
)

const (
	hangGuard = 2 * time.Minute
	exitError = 2

	saveName = "game.db"
	plan     = "run --save game.db --seconds 432000"
	rate     = "readiness --save game.db --format json"

	// stepsWord in a command line stands for a file of these steps, kept outside the player's folder.
	stepsWord = "STEPS"
	steps     = "create-subfleet fleet:1 --name Train --ships 2\n" +
		"detach subfleet:Train\ndetach ship:1\nmove fleet:2 fleet:1\n"
)

// The program, the demo campaign, that campaign after plan, and the steps. All are made once.
var program, demo, planned, stepsFile string

func TestMain(m *testing.M) {
	var remove func()
	program, remove = built.Program()
	defer remove()
	dir := filepath.Dir(program)
	if err := os.Chmod(dir, 0o755); err != nil { // one test runs the program as another user
		log.Panic(err)
	}
	demo, planned = filepath.Join(dir, "demo.db"), filepath.Join(dir, "planned.db")
	stepsFile = filepath.Join(dir, "steps.txt")
	if err := os.WriteFile(stepsFile, []byte(steps), 0o644); err != nil {
		log.Panic(err)
	}
	for _, args := range [][]string{
		{program, "demo", "--out", demo},
		{program, "run", "--seconds", "432000", "--save", demo, "--out", planned},
	} {
		if out, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
			log.Panicf("%v: %v\n%s", args, err, out)
		}
	}
	m.Run()
}

// A folder is a player's folder, with a copy of the demo campaign in it.
type folder struct {
	t         require.TestingT
	ctx       context.Context
	dir, save string
}

func newFolder(t *testing.T) *folder {
	dir := t.TempDir()
	f := &folder{t: t, ctx: t.Context(), dir: dir, save: filepath.Join(dir, saveName)}
	f.put(saveName, f.read(demo))
	return f
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f *folder) read(path string) string {
	data, err := os.ReadFile(path)
	require.NoError(f.t, err)
	return string(data)
}

func (f *folder) put(name, contents string) {
	require.NoError(f.t, os.WriteFile(f.path(name), []byte(contents), 0o644))
}

func (f *folder) names() (names []string) {
	entries, err := os.ReadDir(f.dir)
	require.NoError(f.t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// open connects to the save as another program would. The caller closes it.
func (f *folder) open(script string) *sql.DB {
	db, err := sql.Open("sqlite", f.save+"?_pragma=synchronous(0)&_pragma=busy_timeout(60000)")
	require.NoError(f.t, err)
	db.SetMaxOpenConns(1)
	_, err = db.Exec(script)
	require.NoError(f.t, err, script)
	return db
}

func (f *folder) alter(script string) { require.NoError(f.t, f.open(script).Close()) }

func (f *folder) ask(query string) (answer string) {
	db := f.open("")
	defer db.Close()
	require.NoError(f.t, db.QueryRow(query).Scan(&answer), query)
	return answer
}

func (f *folder) differences(before, after string) []string {
	lines, err := store.Compare(f.ctx, before, after)
	require.NoError(f.t, err)
	return lines
}

func (f *folder) assertSaveIs(contents string) {
	assert.True(f.t, contents == f.read(f.save), "the save's bytes differ")
}

// A process is one run of the program.
type process struct {
	*exec.Cmd
	t              require.TestingT
	stdout, stderr bytes.Buffer
	stop           context.CancelFunc
}

// command prepares a line of plain words, and then arguments that may hold spaces.
func (f *folder) command(line string, more ...string) *process {
	args := strings.Fields(line)
	if at := slices.Index(args, stepsWord); at >= 0 {
		args[at] = stepsFile
	}
	args = append(args, more...)
	ctx, stop := context.WithTimeout(f.ctx, hangGuard)
	p := &process{Cmd: exec.CommandContext(ctx, program, args...), t: f.t, stop: stop}
	p.Dir, p.Stdout, p.Stderr = f.dir, &p.stdout, &p.stderr
	p.Env = append(os.Environ(), "AURORASIM_SAVE=", "AURORASIM_NO_SPOILERS=")
	return p
}

func (p *process) start() *process {
	require.NoError(p.t, p.Start())
	return p
}

type result struct {
	status         int
	stdout, stderr string
}

// finish waits for an orderly end: no hang, no signal and no panic.
func (p *process) finish() result {
	defer p.stop()
	_ = p.Wait() // the status says it all
	r := result{status: p.ProcessState.ExitCode(), stdout: p.stdout.String(), stderr: p.stderr.String()}
	require.Contains(p.t, []int{0, 1, exitError}, r.status, "%v: %s", p.Args[1:], p.ProcessState)
	require.NotContains(p.t, r.stderr, "goroutine ", p.Args[1:])
	return r
}

func (f *folder) run(line string, more ...string) result {
	return f.command(line, more...).start().finish()
}

func (f *folder) succeeds(line string, more ...string) result {
	r := f.run(line, more...)
	require.Zero(f.t, r.status, "%s: %s", line, r.stderr)
	return r
}

// assertRefusal wants exit 2, no result, and one line of error after any warnings.
// A command that was asked for JSON also prints that line as an object.
func (f *folder) assertRefusal(r result, want string) {
	assert.Equal(f.t, exitError, r.status, want)
	_, message, _ := strings.Cut(r.stderr, "aurorasim: ")
	assert.Contains(f.t, message, want)
	assert.Equal(f.t, 1, strings.Count(message, "\n"), message)
	if r.stdout == "" {
		return
	}
	var failure struct{ Error struct{ Message string } }
	require.NoError(f.t, json.Unmarshal([]byte(r.stdout), &failure), r.stdout)
	assert.Equal(f.t, message, failure.Error.Message+"\n")
}

// refuses also wants the save untouched, and no new file beside it.
func (f *folder) refuses(want, line string, more ...string) {
	contents, names := f.read(f.save), f.names()
	f.assertRefusal(f.run(line, more...), want)
	f.assertSaveIs(contents)
	assert.Equal(f.t, names, f.names())
}
