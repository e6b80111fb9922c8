package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

const (
	mostRecentSaves = 8
	// mostFolderEntries keeps a huge folder from making a huge page. A path can always be typed.
	mostFolderEntries = 500
)

// findSave is empty when the player has to choose.
func (s *Server) findSave(ctx context.Context) string {
	if s.options.Save != "" {
		return s.options.Save
	}
	for _, folder := range slices.Concat(s.options.Folders, s.game.look(ctx, "").Folders) {
		if save := filepath.Join(folder, campaign.GameSaveName); campaign.IsFile(save) {
			return save
		}
	}
	return ""
}

// open makes a save the app's, with its whole path, so that the commands shown work from any folder.
func (s *Server) open(save, game string) {
	if whole, err := filepath.Abs(save); err == nil {
		save = whole
	}
	// The game last viewed can change with the next save, and a pending plan must not follow it.
	if games, err := campaign.New(campaign.Options{Save: save}).Games(context.Background()); err == nil {
		if chosen, err := lookup.Game(games, game); err == nil && len(games) > 1 {
			game = report.Digits(chosen.ID)
		}
		s.remember(save)
	}
	s.state.change(func(c *choices) { c.place = place{save: save, game: game} })
}

func (s *Server) recentFile() string { return filepath.Join(s.options.OwnFolder, "recent-saves.txt") }

// recentSaves lists those that still exist, the latest first.
func (s *Server) recentSaves() []string {
	text, _ := os.ReadFile(s.recentFile()) // there is none at first
	return report.Only(strings.Split(string(text), "\n"), campaign.IsFile)
}

// remember fails in silence, since the list is only a convenience.
func (s *Server) remember(save string) {
	others := report.Only(s.recentSaves(), func(other string) bool { return other != save })
	recent := append([]string{save}, others[:min(len(others), mostRecentSaves-1)]...)
	if os.MkdirAll(s.options.OwnFolder, 0o700) == nil {
		_ = os.WriteFile(s.recentFile(), []byte(strings.Join(recent, "\n")), 0o600)
	}
}

type savesScreen struct {
	// Running are the saves of the running games.
	Running, Recent []savedFile
	Folder, Parent  string
	Folders, Files  []savedFile
	Unlisted        int
	// Fault says why the folder cannot be listed.
	Fault string
}

type savedFile struct{ Name, Path, Changed string }

func describeFile(path string) savedFile {
	file := savedFile{Name: filepath.Base(path), Path: path}
	if info, err := os.Stat(path); err == nil {
		file.Changed = info.ModTime().Format(time.DateTime)
	}
	return file
}

// saves offers the running game's save, the recent ones, a folder to look through, and the demo.
func (s *Server) saves(v *visit) (content, error) {
	screen := savesScreen{Recent: report.Each(s.recentSaves(), describeFile)}
	for _, folder := range v.running.Folders {
		if save := filepath.Join(folder, campaign.GameSaveName); campaign.IsFile(save) {
			screen.Running = append(screen.Running, describeFile(save))
		}
	}
	if err := screen.list(cmp.Or(typedPath(v.form.Get("folder")), filepath.Dir(v.save))); err != nil {
		screen.Fault = err.Error()
	}
	return content{template: "saves", data: screen}, nil
}

func (screen *savesScreen) list(folder string) (err error) {
	if screen.Folder, err = filepath.Abs(folder); err != nil {
		return err
	}
	if parent := filepath.Dir(screen.Folder); parent != screen.Folder {
		screen.Parent = parent
	}
	entries, err := os.ReadDir(screen.Folder)
	for _, entry := range entries {
		path := filepath.Join(screen.Folder, entry.Name())
		// Stat follows links and junctions, as the entry does not.
		info, err := os.Stat(path)
		switch {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case !info.IsDir() && !strings.EqualFold(filepath.Ext(path), ".db"):
		case len(screen.Folders)+len(screen.Files) == mostFolderEntries:
			screen.Unlisted++
		case info.IsDir():
			screen.Folders = append(screen.Folders, savedFile{Name: entry.Name(), Path: path})
		default:
			screen.Files = append(screen.Files, describeFile(path))
		}
	}
	return err
}

// typedPath drops the quotes that Windows adds with "Copy as path".
func typedPath(text string) string { return strings.Trim(strings.TrimSpace(text), `"`) }

// openSave takes a save's path, or that of the game's folder.
func (s *Server) openSave(v *visit) next {
	const title = "That save cannot be opened"
	path := typedPath(v.form.Get("path"))
	if path == "" {
		return failure(savesTab, title, errors.New("type or paste the path of a save"))
	}
	if inFolder := filepath.Join(path, campaign.GameSaveName); campaign.IsFile(inFolder) {
		path = inFolder
	}
	games, err := campaign.New(campaign.Options{Save: path}).Games(v.ctx)
	if err != nil && !campaign.IsFile(path) {
		return failure(savesTab, title, err)
	}
	// A damaged save opens too: its screens say what is wrong, and its backups can be restored.
	s.open(path, "")
	if len(games) > 1 {
		title := fmt.Sprintf(
			"This file holds %d games. The one last viewed is shown: choose another above.",
			len(games),
		)
		return next{tab: healthTab, outcome: &outcome{Title: title}}
	}
	return next{tab: healthTab}
}

// openDemo keeps the demo as the player left it.
func (s *Server) openDemo(v *visit) next {
	path := filepath.Join(s.options.OwnFolder, "demo.db")
	if !campaign.IsFile(path) {
		err := os.MkdirAll(s.options.OwnFolder, 0o700)
		if err == nil {
			_, err = v.campaign.Build(v.ctx, campaign.BuildRequest{Out: campaign.NewFile{Path: path}})
		}
		if err != nil {
			return failure(savesTab, "The demo cannot be made", err)
		}
	}
	s.open(path, "")
	return next{tab: healthTab}
}

func (s *Server) chooseGame(v *visit) next {
	s.state.change(func(c *choices) { c.game = v.form.Get("game") })
	return next{tab: healthTab}
}
