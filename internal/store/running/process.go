package running

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/shirou/gopsutil/v4/process"
)

// A gameProcess is what the system tells of a running game. Any part may be empty.
type gameProcess struct {
	// executable is the file that the system runs: the game's, or that of Wine or Mono.
	executable string
	// program is the game as the command line names it. Under Wine it may be a Windows path.
	program       string
	workingFolder string
	winePrefix    string
}

func gameProcesses(ctx context.Context) ([]gameProcess, error) {
	processes, err := allProcesses(ctx)
	var games []gameProcess
	for _, p := range processes {
		// What the system will not tell, of another user's process or one that has just ended, stays empty.
		name, _ := p.NameWithContext(ctx)
		if !isProgram(name) && runtime.GOOS == "windows" {
			continue // a command line is slow to read there, and no launcher hides the name
		}
		arguments, _ := p.CmdlineSliceWithContext(ctx)
		if !runsGame(name, arguments) || hasEnded(ctx, p) {
			continue
		}
		game := gameProcess{winePrefix: winePrefixOf(ctx, p)}
		game.executable, _ = p.ExeWithContext(ctx)
		game.workingFolder, _ = p.CwdWithContext(ctx)
		if at := slices.IndexFunc(arguments, isProgram); at >= 0 {
			game.program = arguments[at]
		}
		games = append(games, game)
	}
	return games, err
}

func allProcesses(ctx context.Context) ([]*process.Process, error) {
	if runtime.GOOS == "windows" {
		// Only this call learns the names of the processes that we may not open.
		return process.ProcessesWithContext(ctx)
	}
	// Elsewhere it would read each one's start time, at several times the cost of all the rest.
	ids, err := process.PidsWithContext(ctx)
	processes := make([]*process.Process, len(ids))
	for i, id := range ids {
		processes[i] = &process.Process{Pid: id}
	}
	return processes, err
}

// runsGame tells the game from a program that merely names it, such as an editor.
func runsGame(name string, arguments []string) bool {
	if isProgram(name) {
		return true
	}
	if !slices.ContainsFunc(arguments, isProgram) {
		return false
	}
	return isProgram(arguments[0]) || isLauncher(arguments[0]) || isLauncher(name)
}

// hasEnded reports a process that is listed only until its parent notices.
func hasEnded(ctx context.Context, p *process.Process) bool {
	status, _ := p.StatusWithContext(ctx)
	return slices.Contains(status, process.Zombie)
}

// lowerCaseName is the last part of a Unix or a Windows path.
func lowerCaseName(path string) string {
	return strings.ToLower(path[strings.LastIndexAny(path, `/\`)+1:])
}

func isProgram(path string) bool { return strings.EqualFold(lowerCaseName(path), programName) }

// isLauncher knows Wine and Mono, which go by several names, such as wine64-preloader and mono-sgen.
func isLauncher(path string) bool {
	name := lowerCaseName(path)
	return strings.HasPrefix(name, "wine") || strings.HasPrefix(name, "mono")
}

// winePrefixOf is the folder in which Wine would keep the process's drives.
func winePrefixOf(ctx context.Context, p *process.Process) string {
	environment, _ := p.EnvironWithContext(ctx)
	var chosen, usual string
	for _, variable := range environment {
		switch name, value, _ := strings.Cut(variable, "="); name {
		case "WINEPREFIX":
			chosen = value
		case "HOME":
			usual = filepath.Join(value, ".wine")
		}
	}
	return cmp.Or(chosen, usual)
}

// gameFolder is empty if the folder cannot be learned.
func (p gameProcess) gameFolder() string {
	if isProgram(p.executable) {
		return filepath.Dir(p.executable)
	}
	named := p.namedFolder()
	for _, folder := range []string{named, p.workingFolder} {
		if len(filesNamed(folder, programName)) > 0 {
			return folder
		}
	}
	if len(filesNamed(named, SaveName)) > 0 {
		return named
	}
	return ""
}

// namedFolder is the folder that the command line puts the game in, or empty.
func (p gameProcess) namedFolder() string {
	path := strings.ReplaceAll(p.program, `\`, "/")
	switch hasDrive := len(path) > 2 && path[1] == ':'; {
	case path == "":
		return ""
	case filepath.IsAbs(path):
		return filepath.Dir(path)
	case hasDrive:
		return p.wineFolder(strings.ToLower(path[:2]), filepath.Dir(path[2:]))
	case p.workingFolder == "":
		return ""
	default:
		return filepath.Dir(filepath.Join(p.workingFolder, path))
	}
}

// wineFolder finds a folder of a Windows drive, each part of it in any letter case.
func (p gameProcess) wineFolder(drive, path string) string {
	folder, err := filepath.EvalSymlinks(filepath.Join(p.winePrefix, "dosdevices", drive))
	if err != nil && drive == "z:" {
		folder = "/" // as Wine has it by default
	}
	for part := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '/' }) {
		matches := filesNamed(folder, part)
		if len(matches) == 0 {
			return ""
		}
		if folder = filepath.Join(folder, part); !slices.Contains(matches, folder) {
			folder = matches[0]
		}
	}
	return folder
}
