package game

// The move actions that a player gives, and the planner never does.
const (
	SquadronTransit      ActionID = 37
	Resupply             ActionID = 125
	RefuelResupplyReload ActionID = 207
)
