package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
)

const raceColumn = "RaceID"

// Note tells, by table and ID, of something that a write did or left without being asked.
type Note struct {
	Text string
	// Spoiler is set unless every row that the note names is known to be a player's.
	Spoiler bool
}

func (n Note) String() string { return n.Text }

// A linkWording words a note on the rows whose link holds a target, such as "FleetID 7".
type linkWording func(l link, rows, target string) string

func wordDeadLink(l link, rows, target string) string {
	done := "cleared a dead link in"
	if l.remedy == deleteRow {
		done = "deleted"
	}
	return fmt.Sprintf("%s %s: %s held %s, which was missing and is now a new row's", done, rows, l.column, target)
}

func wordLeftLink(l link, rows, target string) string {
	return fmt.Sprintf("%s is gone, but is still the %s of %s", target, l.column, rows)
}

// noteLinks adds a note for each target. The players' rows get one of their own, which can be shown alone.
func (p *plan) noteLinks(ctx context.Context, c *change, l link, found []referrer, word linkWording) error {
	if len(found) == 0 {
		return nil
	}
	isPlayer, err := p.playerRaces(ctx)
	if err != nil {
		return err
	}
	type group struct {
		target  int64
		spoiler bool
	}
	var groups []group
	names := map[group][]string{}
	targetRaces := c.racesByID()
	for _, row := range found {
		targetRace, hasRace := targetRaces[row.target]
		g := group{target: row.target, spoiler: !isPlayer[row.race] || (hasRace && !isPlayer[targetRace])}
		if names[g] == nil {
			groups = append(groups, g)
		}
		names[g] = append(names[g], row.name)
	}
	idColumn := c.after.fields()[0].column
	for _, g := range groups {
		text := word(l, listRows(l.table, names[g]), fmt.Sprint(idColumn, " ", g.target))
		p.notes = append(p.notes, Note{Text: text, Spoiler: g.spoiler})
	}
	return nil
}

func listRows(table string, names []string) string {
	const shown = 5
	list := strings.Join(names[:min(len(names), shown)], "; ")
	if len(names) > shown {
		list += fmt.Sprintf("; %d more", len(names)-shown)
	}
	return fmt.Sprintf("%s (%s)", table, list)
}

func (p *plan) playerRaces(ctx context.Context) (map[game.RaceID]bool, error) {
	shape, err := p.save.catalogue.shape(ctx, "FCT_Race")
	if err != nil {
		return nil, err
	}
	var race game.RaceRow
	fields := []field{id(raceColumn, &race.ID), flag("NPR", &race.NPR)}
	isPlayer := map[game.RaceID]bool{}
	_, err = p.save.scan(ctx, shape, fields, 1, ownRows.filters(p.game), func(int64) error {
		isPlayer[race.ID] = !race.NPR
		return nil
	})
	return isPlayer, err
}

// racesByID gives the race of each row from before or after the change. It is empty if the table names none.
func (c *change) racesByID() map[int64]game.RaceID {
	at := slices.IndexFunc(c.after.fields(), func(f field) bool { return f.column == raceColumn })
	if at < 0 {
		return nil
	}
	races := map[int64]game.RaceID{}
	for _, rows := range []cursor{c.before, c.after} {
		for i := range rows.len() {
			rows.seek(i)
			fields := rows.fields()
			races[fields[0].value().(int64)] = game.RaceID(fields[at].value().(int64))
		}
	}
	return races
}
