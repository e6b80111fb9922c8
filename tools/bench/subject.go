//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// A subject is a generated save, ready to have jobs run on it.
type subject struct {
	save
	path, scratch string
	bytes         int64
	tables        []string
	// stuckFleet is the ID of the fleet that jobs ask about.
	stuckFleet string
	// orders is how many a forced run adds, which a forecast's work follows.
	orders int
}

func newSubject(of save, folder, scratch, program string) (subject, error) {
	s := subject{save: of, path: of.pathIn(folder), scratch: scratch}
	info, err := os.Stat(s.path)
	if err != nil {
		return s, err
	}
	s.bytes = info.Size()
	if s.tables, err = shell(s.path, "SELECT name FROM sqlite_schema WHERE type = 'table'"); err != nil {
		return s, err
	}
	if s.stuckFleet, err = s.firstStuckFleet(program); err != nil {
		return s, err
	}
	s.orders, err = s.countNewOrders(program)
	return s, err
}

func (s subject) firstStuckFleet(program string) (string, error) {
	out, err := exec.Command(program, "stuck", "--format", "csv", "--save", s.path).Output()
	_, rows, _ := strings.Cut(string(out), "\n")
	id, _, found := strings.Cut(rows, ",")
	if !found {
		return "", errors.Join(fmt.Errorf("found no stuck fleet in %s", s.path), err)
	}
	return id, nil
}

func (s subject) countNewOrders(program string) (int, error) {
	if _, err := s.run(program, "run --forced --no-backup"); err != nil {
		return 0, err
	}
	count, err := shell(s.workingCopy(), "ATTACH '"+strings.ReplaceAll(s.path, "'", "''")+"' AS old;"+
		"SELECT count(*) FROM FCT_MoveOrders WHERE MoveOrderID NOT IN (SELECT MoveOrderID FROM old.FCT_MoveOrders)")
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(count[0])
}

func (s subject) workingCopy() string { return filepath.Join(s.scratch, "game.db") }

// run times a job's line on a fresh copy of the save.
func (s subject) run(program, line string) (cost, error) {
	if err := freshCopy(s.path, s.workingCopy()); err != nil {
		return cost{}, err
	}
	fillIn := strings.NewReplacer("FLEET", s.stuckFleet, "SAVE", s.workingCopy(), "DIR", s.scratch)
	var args []string
	for word := range strings.FieldsSeq(line) {
		args = append(args, fillIn.Replace(word))
	}
	if !strings.Contains(line, "SAVE") {
		args = append(args, "--save", s.workingCopy())
	}
	return timed(program, args...)
}

// dump times the sqlite3 shell as it prints every table.
func (s subject) dump() (cost, error) {
	return timed("sqlite3", s.path, "SELECT * FROM "+strings.Join(s.tables, "; SELECT * FROM "))
}

// freshCopy syncs, so that the timed command does not pay for flushing the copy.
func freshCopy(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, os.RemoveAll(to+".backups"), target.Sync(), target.Close())
}
