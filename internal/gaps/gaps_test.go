package gaps_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/gaps/gapstest"
	"github.com/aurorasim/aurorasim/internal/scenario/generate"
)

func TestAStopSaysWhatIsLost(t *testing.T) {
	type later = map[game.RaceID]int
	for _, c := range []struct {
		spoil string
		want  gaps.Stop
	}{
		{"UPDATE @Fleet SET SystemID = 3 WHERE FleetID = 2", gaps.Stop{ErrorNumber: 3248, Later: later{1: 1, 2: 1}}},
		{"UPDATE @Ship SET Fuel = NULL WHERE ShipID = 6", gaps.Stop{ErrorNumber: 1202, Later: later{1: 2, 2: 1}}},
		{"UPDATE @Commander SET CommandType = 1", gaps.Stop{ErrorNumber: 1301, Later: later{1: 1}}},
		{
			// Orders load by step, so the other fleet's second and third go too.
			"UPDATE @MoveOrders SET MoveActionID = 999 WHERE MoveOrderID = 2",
			gaps.Stop{ErrorNumber: 1168, Later: later{1: 3}},
		},
		{
			"UPDATE @Fleet SET AvoidDanger = 'maybe' WHERE FleetID = 4",
			gaps.Stop{ErrorNumber: 483, Later: later{1: 3, 2: 1}, WholeTable: true},
		},
		{
			"DELETE FROM @NavalAdminCommand WHERE RaceID = 1",
			gaps.Stop{ErrorNumber: 1460, Later: later{1: 2, 2: 1}, Saving: true},
		},
		{
			"UPDATE @NavalAdminCommand SET AdminCommandTypeID = 9 WHERE NavalAdminCommandID = 3",
			gaps.Stop{ErrorNumber: 1486, Later: later{1: 0, 2: 1}, Saving: true},
		},
	} {
		s := newSave(t)
		s.exec(expand(c.spoil))
		stop := s.find().Gaps[0].Stop
		require.NotNil(t, stop, c.spoil)
		stop.Noun, stop.AlsoLost = "", ""
		assert.Equal(t, c.want, *stop, c.spoil)
	}
}

func TestACascadeIsOneGapAndComesBackWhole(t *testing.T) {
	s := newSave(t)
	const counts = "SELECT count(*) FROM @Ship, @Squadron, @ShipWeapon, @ArmourDamage, @Commander WHERE CommandID <> 0"
	before := s.value(expand(counts))
	s.exec("UPDATE FCT_ShipClass SET HullDescriptionID = 9 WHERE ShipClassID = 1")
	found := s.find().Gaps
	require.Len(t, found, 1)
	assert.Equal(t, 2, found[0].ShipsLost)
	assert.Empty(t, s.repair())
	assert.Equal(t, before, s.value(expand(counts)))
}

func TestARuleThatHitsNearlyAllIsADoubt(t *testing.T) {
	for _, c := range []struct {
		bad, good int
		isDoubt   bool
	}{
		{bad: 100, good: 0},
		{bad: 101, good: 0, isDoubt: true},
		{bad: 108, good: 12, isDoubt: true},
		{bad: 108, good: 13},
	} {
		s := newSave(t)
		s.exec(fmt.Sprintf(`DELETE FROM FCT_FleetHistory;
			WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO FCT_FleetHistory (FleetID, GameID, GameTime) SELECT 1, 1, iif(i <= %d, NULL, 0) FROM n`,
			c.bad+c.good, c.bad))
		found := s.find()
		assert.Equal(t, c.isDoubt, len(found.Doubts) == 1, c)
		assert.Equal(t, c.isDoubt, len(found.Gaps) == 0, c)
		s.repair()
		assert.Equal(t, c.isDoubt, s.value("SELECT count(*) FROM FCT_FleetHistory WHERE GameTime IS NULL") != "0", c)
	}
}

func TestWhatTheFileLacksIsSkippedAndNamed(t *testing.T) {
	s := newSave(t)
	s.exec("DROP TABLE FCT_Species; ALTER TABLE FCT_Ship DROP FleetID; DELETE FROM DIM_MoveAction")
	found := s.find()
	assert.Empty(t, gapstest.Lines(found.Gaps))
	assert.Subset(t, found.Lacking, []string{"FCT_Species", "FCT_Ship.FleetID", "DIM_MoveAction"})
	assert.Contains(t, found.Checked, "FCT_Ship")
	assert.NotContains(t, found.Checked, "FCT_Species")
}

func TestWhatALayoutNeverHadIsNotLacking(t *testing.T) {
	s := newSave(t)
	s.exec("ALTER TABLE FCT_NavalAdminCommand DROP ShipID")
	assert.Contains(t, s.find().Lacking, "FCT_NavalAdminCommand.ShipID")
	s.exec("DROP TABLE FCT_FleetStandingOrder; ALTER TABLE FCT_Fleet ADD SpecialOrderID DEFAULT 0") // now layout 2.5
	later := []string{"FCT_NavalAdminCommand.ShipID", "FCT_FleetStandingOrder", "FCT_Fleet.OrbitLagrangeID"}
	for _, name := range later {
		assert.NotContains(t, s.find().Lacking, name)
	}
}

func TestAGeneratedCampaignHasNoGap(t *testing.T) {
	assert.Empty(t, gapstest.InRows(t, generate.Usual()))
}
