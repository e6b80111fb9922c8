package game

// CommanderRow is a row of FCT_Commander. Only captains and science officers are read.
type CommanderRow struct {
	ID        CommanderID
	Race      RaceID
	Name      string
	RankID    RankID
	Seniority int
	Post      Post
	Ship      ShipID // CommandID
}

// BonusRow is a row of FCT_CommanderBonuses.
type BonusRow struct {
	Commander CommanderID
	Bonus     BonusID
	Value     Number
}

// Rank is a row of FCT_Ranks. Priority 1 is the most senior.
type Rank struct {
	ID       RankID
	Race     RaceID
	Name     string
	Priority int
}

// Commander is a loaded officer.
type Commander struct {
	CommanderRow
	Rank    Rank
	bonuses []BonusRow
}

// The bonuses that change a component's capacity.
const (
	SurveyBonus       BonusID = 2
	ProductionBonus   BonusID = 5
	MiningBonus       BonusID = 6
	TerraformingBonus BonusID = 9
	LogisticsBonus    BonusID = 24
)

// Bonus is a multiplier such as 1.25. It is 1 without the bonus or the officer.
func (c *Commander) Bonus(id BonusID) Number {
	if c != nil {
		for _, row := range c.bonuses {
			if row.Bonus == id {
				return row.Value.Round(3)
			}
		}
	}
	return N(1)
}

type posting struct {
	ship ShipID
	post Post
}

// Captain returns the ship's commander, or nil.
func (w *World) Captain(s *Ship) *Commander { return w.officers[posting{s.ID, CaptainPost}] }

var captainBonuses = map[ComponentType]BonusID{
	SoriumHarvester: MiningBonus,
	OrbitalMining:   MiningBonus,
	Terraforming:    TerraformingBonus,
	Salvage:         ProductionBonus,
	ShuttleBay:      LogisticsBonus,
}

// CapacityWithBonuses is Capacity with the ship's officers, morale and crew applied.
// A shortage of crew does not count here for survey sensors: the game applies it to the fleet's total.
func (w *World) CapacityWithBonuses(s *Ship, kind ComponentType) Number {
	capacity := w.Capacity(s, kind)
	if bonus, ok := captainBonuses[kind]; ok {
		capacity = capacity.Mul(w.Captain(s).Bonus(bonus))
	}
	switch kind {
	case GravSurveySensor, GeoSurveySensor:
		return capacity.Mul(s.Morale).Mul(w.surveyBonus(s))
	case SoriumHarvester, Terraforming, OrbitalMining, Salvage, MaintenanceModule:
		return s.ScaleByCrew(capacity)
	default:
		return capacity
	}
}

// ScaleByCrew cuts a figure by the share of the class crew that is missing.
func (s *Ship) ScaleByCrew(figure Number) Number {
	if s.Crew >= s.Class.Crew {
		return figure
	}
	return figure.Times(s.Crew).Div(N(s.Class.Crew))
}

// ScienceDepartment is the stock component that a science officer works from.
const ScienceDepartment ComponentID = 65739

// bridgelessSize is the largest class that a captain commands without a bridge.
const bridgelessSize = 20

func (w *World) surveyBonus(s *Ship) Number {
	bonus := N(1)
	captain := w.Captain(s)
	if captain == nil {
		return bonus
	}
	for _, p := range s.Class.Parts {
		if p.ID == ScienceDepartment && s.Undamaged(p) > 0 {
			bonus = w.officers[posting{s.ID, ScienceOfficerPost}].Bonus(SurveyBonus)
		}
	}
	if w.Capacity(s, CommandAndControl).AtLeast(N(1)) || !s.Class.Size.Above(HS(N(bridgelessSize))) {
		// Half the captain's bonus: 1.2 gives 1.1.
		bonus = bonus.Mul(captain.Bonus(SurveyBonus).Add(N(1))).Div(N(2))
	}
	return bonus
}
