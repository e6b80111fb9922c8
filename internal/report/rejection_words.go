package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// reasonWords has each failed test in general and, where it compares two figures, with them.
var reasonWords = map[ai.Reason]struct{ general, figures string }{
	ai.NoRefuelling:       {general: "no spaceport or refuelling station"},
	ai.NoFuel:             {general: "no fuel in stock"},
	ai.HostileSTO:         {general: "hostile surface-to-orbit weapons on the body"},
	ai.ReservedTooLow:     {general: "too little fuel", figures: "reserved fuel %s is not above the shortfall of %s"},
	ai.NoAutoRefuel:       {general: "automatic refuelling is off"},
	ai.ForeignOwner:       {general: "owned by another race"},
	ai.WrongYardType:      {general: "the wrong type of yard"},
	ai.YardTooSmall:       {general: "too small a yard", figures: "capacity %s is below the size of %s"},
	ai.NoYardForOthers:    {general: "no yard there for the other damaged ships"},
	ai.NoOrdnanceTransfer: {general: "no spaceport or ordnance transfer station"},
	ai.NoOrdnance:         {general: "no ordnance in stock"},
	ai.TypeNotStocked:     {general: "the missile is not stocked"},
	ai.BelowHalfShortage: {
		general: "less than half of a shortage in stock",
		figures: "%s available is less than half the shortage of %s",
	},
	ai.NotAtPosition:    {general: "not at the fleet's own position"},
	ai.NotInSystem:      {general: "in another system"},
	ai.OutsideBand:      {general: "too well stocked for a delivery", figures: "stock %s is not below %s"},
	ai.NoSurplus:        {general: "no fuel to spare", figures: "stock %s is not above %s"},
	ai.HasOrders:        {general: "busy with orders"},
	ai.NotAboveHalf:     {general: "not above half full", figures: "fuel %s is not above half of %s"},
	ai.WrongCarrierKind: {general: "a carrier for the other kind of fighter"},
	ai.NoHangarRoom:     {general: "no hangar room", figures: "%s HS of hangar is free, and a fighter takes %s"},
	ai.Unreachable:      {general: "no route"},
	ai.Outranked:        {general: "suitable, but not the first choice"},
}

func wordRejection(r ai.Rejection) string {
	words := reasonWords[r.Reason]
	text := words.general
	if words.figures != "" {
		text = fmt.Sprintf(words.figures, Figure(r.Have), Figure(r.Need))
	}
	if r.Missile != nil && (r.Reason == ai.TypeNotStocked || r.Reason == ai.BelowHalfShortage) {
		text += " (" + r.Missile.Name + ")"
	}
	return text
}

func (s Scope) candidateName(r ai.Rejection) string {
	switch {
	case r.Yard != nil && r.Yard.Name != "":
		return r.Yard.Name + " at " + r.Colony.Name
	case r.Colony != nil:
		return r.Colony.Name
	case r.Fleet != nil:
		return fleetRef(r.Fleet).String()
	default:
		return s.World.DisplayName(r.Carrier)
	}
}

// BarWords says what keeps a fleet out of a system.
var BarWords = map[nav.Bar]string{
	nav.Blocked:      "the jump point is assumed to be blocked",
	nav.Unstabilised: "the jump point is not stabilised, and the fleet cannot jump by itself",
	nav.Restricted:   "it is closed to shipping lines",
	nav.HostileContact: "it had a hostile contact within " + spanInWords(nav.DangerMemory) +
		", and the fleet avoids danger",
	nav.DangerRating: "the race's ships there do not outweigh its danger rating, and the fleet avoids danger",
	nav.Valueless:    "its value is None",
	nav.BelowMedium:  "its value is below Medium, which a terraformer needs",
}

func wordBlock(race *game.Race, b nav.Block) string {
	return fmt.Sprintf(
		"From %s it may not enter %s: %s",
		race.SystemName(b.Point.System),
		race.SystemName(b.To),
		BarWords[b.Bar],
	)
}
