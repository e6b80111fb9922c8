package store

import (
	"context"
	"math"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// LatestIncrements reads a game's last increments, oldest first. recorded is false when the save lacks the table.
func (s *Save) LatestIncrements(ctx context.Context, id game.GameID, most int) (
	increments []game.Increment, recorded bool, err error,
) {
	var rows []struct {
		ID     game.IncrementID `db:"id"`
		Start  float64          `db:"start"`
		Length float64          `db:"length"`
	}
	// A save built from a scenario has one increment of no length, only for its log to refer to.
	recorded, err = s.selectEvidence(ctx, &rows, evidenceQuery{
		table:   "FCT_Increments",
		columns: "IncrementID GameID GameTime Length",
		statement: `SELECT CAST(coalesce(IncrementID, 0) AS INTEGER) AS id,
				CAST(coalesce(GameTime, 0) AS REAL) AS start, CAST(Length AS REAL) AS length
			FROM %[1]s WHERE GameID = ? AND CAST(Length AS REAL) > 0 ORDER BY IncrementID DESC LIMIT ?`,
	}, id, most)
	for _, row := range slices.Backward(rows) {
		increments = append(increments, game.Increment{
			ID: row.ID, Start: evidenceSeconds(row.Start), Length: evidenceSeconds(row.Length),
		})
	}
	return increments, recorded, about(s.path, err)
}

// ClockEvidence reads what may tell why some increments were short.
func (s *Save) ClockEvidence(ctx context.Context, id game.GameID, short []game.IncrementID) (
	game.ClockEvidence, error,
) {
	var evidence game.ClockEvidence
	err := s.db.reading(ctx, func() (err error) {
		if evidence.Kinds, err = s.eventKinds(ctx); err != nil {
			return err
		}
		if evidence.Events, evidence.LogReadable, err = s.eventsOf(ctx, id, short); err != nil {
			return err
		}
		evidence.LogReadable = evidence.LogReadable && len(evidence.Kinds) > 0
		if evidence.Waypoints, err = s.waypoints(ctx, id); err != nil {
			return err
		}
		if evidence.Boarding, err = s.anyAboveZero(ctx, id, "FCT_GroundUnitFormation", "BoardingStatus"); err != nil {
			return err
		}
		if evidence.MovingSalvos, err = s.anyAboveZero(ctx, id, "FCT_MissileSalvo", "MissileSpeed"); err != nil {
			return err
		}
		evidence.Detection, err = s.detection(ctx, id)
		return err
	})
	return evidence, about(s.path, err)
}

func (s *Save) eventKinds(ctx context.Context) (map[game.EventType]game.EventKind, error) {
	var rows []struct {
		ID     game.EventType `db:"id"`
		Name   string         `db:"name"`
		Player bool           `db:"player"`
		NPR    bool           `db:"npr"`
	}
	_, err := s.selectEvidence(ctx, &rows, evidenceQuery{
		table:   "DIM_EventType",
		columns: "EventTypeID Description PlayerInterrupt AIInterrupt",
		statement: `SELECT CAST(coalesce(EventTypeID, 0) AS INTEGER) AS id,
			trim(substr(coalesce(Description, ''), 1, 100)) AS name,
			` + isSet("PlayerInterrupt") + ` AS player, ` + isSet("AIInterrupt") + ` AS npr FROM %[1]s`,
	})
	kinds := make(map[game.EventType]game.EventKind, len(rows))
	for _, row := range rows {
		kinds[row.ID] = game.EventKind{Name: row.Name, InterruptsPlayer: row.Player, InterruptsNPR: row.NPR}
	}
	return kinds, err
}

// logTail is how many rows at the end of the log are tried first: as many as the game itself loads.
const logTail = 10_000

// eventsOf looks beyond the end of the log only for increments that have no event there. The log has no
// index and no promised order, so SQLite then passes over it once, and hands back just their rows.
func (s *Save) eventsOf(ctx context.Context, id game.GameID, increments []game.IncrementID) (
	events []game.LoggedEvent, logged bool, err error,
) {
	events, logged, err = s.eventsInTail(ctx, id, increments, logTail)
	if err != nil || !logged {
		return nil, false, err
	}
	found := map[game.IncrementID]bool{}
	for _, event := range events {
		found[event.Increment] = true
	}
	if len(found) == len(increments) {
		return events, true, nil
	}
	return s.eventsInTail(ctx, id, increments, math.MaxInt64)
}

func (s *Save) eventsInTail(ctx context.Context, id game.GameID, increments []game.IncrementID, tail int64) (
	[]game.LoggedEvent, bool, error,
) {
	var rows []struct {
		Increment game.IncrementID `db:"increment"`
		Race      game.RaceID      `db:"race"`
		Type      game.EventType   `db:"type"`
		Time      float64          `db:"at"`
	}
	logged, err := s.selectEvidence(ctx, &rows, evidenceQuery{
		table:   "FCT_GameLog",
		columns: "IncrementID GameID RaceID EventType Time",
		statement: `SELECT DISTINCT CAST(IncrementID AS INTEGER) AS increment,
				CAST(coalesce(RaceID, 0) AS INTEGER) AS race,
				CAST(coalesce(EventType, 0) AS INTEGER) AS type, CAST(coalesce(Time, 0) AS REAL) AS at
			FROM %[1]s WHERE ` + rowID + ` > (SELECT max(` + rowID + `) FROM %[1]s) - ?
				AND ` + among("IncrementID", increments...).sql() + ` AND GameID = ? LIMIT ?`,
	}, tail, id, MaxRows)
	events := make([]game.LoggedEvent, len(rows))
	for i, row := range rows {
		events[i] = game.LoggedEvent{
			Increment: row.Increment, Race: row.Race, Type: row.Type, Time: evidenceSeconds(row.Time),
		}
	}
	return events, logged, err
}

func (s *Save) waypoints(ctx context.Context, id game.GameID) (map[game.WaypointID]game.Location, error) {
	var rows []struct {
		ID     game.WaypointID `db:"id"`
		System game.SystemID   `db:"system"`
		X      game.Km         `db:"x"`
		Y      game.Km         `db:"y"`
	}
	_, err := s.selectEvidence(ctx, &rows, evidenceQuery{
		table:   "FCT_Waypoint",
		columns: "WaypointID GameID SystemID Xcor Ycor",
		statement: `SELECT CAST(coalesce(WaypointID, 0) AS INTEGER) AS id,
				CAST(coalesce(SystemID, 0) AS INTEGER) AS system,
				CAST(coalesce(Xcor, 0) AS REAL) AS x, CAST(coalesce(Ycor, 0) AS REAL) AS y
			FROM %[1]s WHERE GameID = ? LIMIT ?`,
	}, id, MaxRows)
	places := make(map[game.WaypointID]game.Location, len(rows))
	for _, row := range rows {
		if math.IsInf(float64(row.X), 0) || math.IsInf(float64(row.Y), 0) {
			continue // no course can be steered to it
		}
		places[row.ID] = game.Location{System: row.System, Position: game.Point{X: row.X, Y: row.Y}}
	}
	return places, err
}

func (s *Save) anyAboveZero(ctx context.Context, id game.GameID, table, column string) (bool, error) {
	var hits []int
	_, err := s.selectEvidence(ctx, &hits, evidenceQuery{
		table:     table,
		columns:   gameColumn + " " + column,
		statement: "SELECT 1 FROM %[1]s WHERE GameID = ? AND CAST(" + quote(column) + " AS REAL) > 0 LIMIT 1",
	}, id)
	return len(hits) > 0, err
}

func (s *Save) detection(ctx context.Context, id game.GameID) (game.Detection, error) {
	var options []game.Detection
	_, err := s.selectEvidence(ctx, &options, evidenceQuery{
		table:     gameTable.name,
		columns:   "GameID NonPlayerSystemDetection",
		statement: "SELECT CAST(coalesce(NonPlayerSystemDetection, 0) AS INTEGER) FROM %[1]s WHERE GameID = ?",
	}, id)
	if len(options) == 0 {
		return 0, err
	}
	return options[0], err
}
