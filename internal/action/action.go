// Package action holds what a player asks of a navy as plain data: the org and navy actions, the
// selectors that choose their objects, and the plan text that both are written in. It changes nothing.
package action

import (
	"strings"
	"unicode/utf8"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Verb is the kind of an action, as a plan line starts.
type Verb string

// The verbs of org: the game's buttons, drags and orders.
const (
	CreateFleet    Verb = "create-fleet"
	CreateSubFleet Verb = "create-subfleet"
	CreateSquadron Verb = "create-squadron"
	Rename         Verb = "rename"
	Delete         Verb = "delete"
	Move           Verb = "move"
	Detach         Verb = "detach"
	LaunchAll      Verb = "launch-all"
	DetachEscorts  Verb = "detach-escorts"
	RecallEscorts  Verb = "recall-escorts"
	Select         Verb = "select"
	Set            Verb = "set"
	Perform        Verb = "perform"
)

// The verbs of org trigger: what the game does by itself.
const (
	DamagedSlow        Verb = "trigger damaged-slow"
	Regroup            Verb = "trigger regroup"
	AssignedMothership Verb = "trigger assigned-mothership"
	Launch             Verb = "trigger launch"
	Scrap              Verb = "trigger scrap"
	RemoveShip         Verb = "trigger remove-ship"
	SplitFast          Verb = "trigger split-fast"
	CombatDamage       Verb = "trigger combat-damage"
	TractorRelease     Verb = "trigger tractor-release"
)

// The verbs of navy: bulk changes that do what was asked.
const (
	NavyPut     Verb = "navy put"
	NavyGroup   Verb = "navy group"
	NavyRename  Verb = "navy rename"
	NavyRecover Verb = "navy recover"
)

// Family is the word that a verb starts with, where it has two.
type Family string

// The families.
const (
	OrgFamily     Family = ""
	TriggerFamily Family = "trigger"
	NavyFamily    Family = "navy"
)

// Family returns the verb's family.
func (v Verb) Family() Family {
	if family, _, found := strings.Cut(string(v), " "); found {
		return Family(family)
	}
	return OrgFamily
}

// Name is the verb without its family.
func (v Verb) Name() string { return strings.TrimPrefix(string(v), string(v.Family())+" ") }

// Command is the verb as it is typed in a terminal, such as "aurorasim org rename".
func (v Verb) Command() string {
	if v.Family() == NavyFamily {
		return "aurorasim " + string(v)
	}
	return "aurorasim org " + string(v)
}

// Action is one command line, plan line or drag. Objects are named as typed, such as "fleet:12", so an
// action can name what an earlier one makes. A verb reads only the fields that its Definition lists.
type Action struct {
	Verb Verb `json:"verb"`
	// Node is what the action is on. Target is where that goes.
	Node   string `json:"node,omitzero"`
	Target string `json:"target,omitzero"`
	// Ships are those selected in the ship list.
	Ships []string `json:"ships,omitzero"`

	// Name is for what is created. Nil asks for the game's own.
	Name   *string `json:"name,omitzero"`
	Unique bool    `json:"unique,omitzero"`
	Race   string  `json:"race,omitzero"`
	// NewName is a template for navy rename.
	NewName string `json:"new_name,omitzero"`

	AsSubFleet bool         `json:"as_subfleet,omitzero"`
	Group      game.GroupID `json:"group,omitzero"`
	Settings   Settings     `json:"settings,omitzero"`
	// Order is a move action, and Item the sub-fleet, ship or squadron that it names.
	Order      string      `json:"order,omitzero"`
	Item       int64       `json:"item,omitzero"`
	FasterThan *game.Speed `json:"faster_than,omitzero"`
	Destroyed  bool        `json:"destroyed,omitzero"`

	// Noun and Where choose the objects of a navy action.
	Noun  Noun     `json:"noun,omitzero"`
	Where Selector `json:"where,omitzero"`
	// In is the fleet or carrier of a target that is a sub-fleet or squadron.
	In string `json:"in,omitzero"`
	By Key    `json:"by,omitzero"`
	// ReplaceOrders lets navy recover take a fleet off its present orders.
	ReplaceOrders bool `json:"replace_orders,omitzero"`
}

// Settings are what set changes. Nil leaves a setting as it is.
type Settings struct {
	CopyStanding     *bool `json:"copy_standing,omitzero"`
	CopyConditional  *bool `json:"copy_conditional,omitzero"`
	IncludeSquadrons *bool `json:"include_squadrons,omitzero"`

	// Anchor is a fleet, or "none".
	Anchor               *string      `json:"anchor,omitzero"`
	Distance             *game.Km     `json:"distance,omitzero"`
	Bearing              *float64     `json:"bearing,omitzero"`
	Threat               *game.ShipID `json:"threat,omitzero"`
	GuardHostile         *bool        `json:"guard_hostile,omitzero"`
	GuardWarship         *bool        `json:"guard_warship,omitzero"`
	UseAnchorDestination *bool        `json:"use_anchor_destination,omitzero"`
}

// Check refuses an action that no save could make sense of.
func (a Action) Check() error {
	definition, err := Define(a.Verb)
	if err != nil || definition.check == nil {
		return err
	}
	return fault.Wrap(fault.BadRequest, definition.check(a))
}

// String is the action as a plan line. To store one, use PlanLine.
func (a Action) String() string { return strings.TrimSpace(string(a.Verb) + " " + a.arguments()) }

// CommandLine is the action as it is typed in a terminal, without the flags that name the save.
func (a Action) CommandLine() string {
	return strings.TrimSpace(a.Verb.Command() + " " + a.arguments())
}

// PlanLine returns the line that ReadPlan reads back as this action. It
// fails for a name that no line of text can hold, such as one with a line break.
func (a Action) PlanLine() (string, error) {
	if err := a.Check(); err != nil {
		return "", err
	}
	line := a.String()
	if strings.ContainsAny(line, "\r\n") || !isText(line) {
		return "", fault.New(fault.BadRequest, "a plan cannot hold the line breaks or stray bytes of %q", line)
	}
	return line, nil
}

// isText is false for a NUL, for bytes that are not UTF-8, and for the mark that a decoder leaves in their place.
func isText(line string) bool {
	return !strings.ContainsRune(line, utf8.RuneError) && !strings.ContainsRune(line, 0)
}

func (a Action) arguments() string {
	definition, err := Define(a.Verb)
	if err != nil {
		return ""
	}
	words := definition.words(&a)
	for i, text := range words {
		words[i] = quoteWord(text)
	}
	return strings.Join(words, " ")
}
