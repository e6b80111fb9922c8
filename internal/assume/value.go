package assume

import (
	"fmt"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/game"
)

// ValueKind is the kind of value that a field takes.
type ValueKind string

// The kinds of value, with the members of Value that hold each.
const (
	Flag            ValueKind = "flag"              // On
	OnlyTrue        ValueKind = "only-true"         // no member: the change cannot be assumed away
	OnlyNone        ValueKind = "only-none"         // no member
	Figure          ValueKind = "figure"            // Amount
	Percent         ValueKind = "percent"           // Amount, from 0 to 100
	FigureOrPercent ValueKind = "figure-or-percent" // Amount and Percent
	ValueRank       ValueKind = "value-rank"        // Amount, a whole number up to highestValue
	Missiles        ValueKind = "missiles"          // Amount and Missile
	YardType        ValueKind = "yard-type"         // YardType
	YardAndClass    ValueKind = "yard-and-class"    // Shipyard and Class
	OwnColony       ValueKind = "own-colony"        // Colony
)

const highestValue = 6

var wholePercent = game.N(100)

var yardTypeNames = map[game.YardType]string{game.NavalYard: "naval", game.CommercialYard: "commercial", 0: "none"}

// Choices lists every value of a kind that has only a few, and is nil for the others.
func (k ValueKind) Choices() []string {
	switch k {
	case Flag:
		return []string{"true", "false"}
	case OnlyTrue:
		return []string{"true"}
	case OnlyNone:
		return []string{"none"}
	case YardType:
		return []string{"naval", "commercial", "none"}
	case ValueRank:
		var ranks []string
		for rank := range highestValue + 1 {
			ranks = append(ranks, strconv.Itoa(rank))
		}
		return ranks
	default:
		return nil
	}
}

var forms = map[ValueKind]string{
	Flag:            "true|false",
	OnlyTrue:        "true",
	OnlyNone:        "none",
	Figure:          "N",
	Percent:         "N%",
	FigureOrPercent: "N|N%",
	ValueRank:       "0.." + strconv.Itoa(highestValue),
	Missiles:        "N|MISSILE:N",
	YardType:        "naval|commercial|none",
	YardAndClass:    "YARD:CLASS",
	OwnColony:       "COLONY",
}

// Form shows how to write a value of the kind, such as N|N%.
func (k ValueKind) Form() string { return forms[k] }

func (k ValueKind) format(value Value) string {
	switch {
	case k == Flag:
		return strconv.FormatBool(value.On)
	case k == OnlyTrue || k == OnlyNone:
		return k.Form()
	case k == YardType:
		return yardTypeNames[value.YardType]
	case k == YardAndClass:
		return fmt.Sprintf("%d:%d", value.Shipyard, value.Class)
	case k == OwnColony:
		return fmt.Sprint(value.Colony)
	case k == Missiles && value.Missile != 0:
		return fmt.Sprintf("%d:%s", value.Missile, value.Amount)
	case k == Percent || value.Percent:
		return value.Amount.String() + "%"
	default:
		return value.Amount.String()
	}
}
