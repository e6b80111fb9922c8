package campaign

import (
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const allQuirks quirk.Name = "all"

// FixNames lists the words that ParseFixes takes.
func FixNames() []quirk.Name { return append(quirk.FixAll().Names(), allQuirks) }

// ParseFixes reads the names of the quirks to switch off.
func ParseFixes(typed []string) (quirk.Fixes, error) {
	var names []quirk.Name
	for _, word := range typed {
		name := quirk.Name(strings.ToLower(strings.TrimSpace(word)))
		if !slices.Contains(FixNames(), name) {
			return nil, fault.WithHint(fault.ListQuirks, lookup.Unknown("quirk", string(name), FixNames()))
		}
		names = append(names, name)
	}
	if slices.Contains(names, allQuirks) {
		return quirk.FixAll(), nil
	}
	return quirk.Fix(names...), nil
}

// fixesToCompare is for comparisons, where naming no quirk means every one.
func (c *Campaign) fixesToCompare() quirk.Fixes {
	if len(c.options.Fixes) == 0 {
		return quirk.FixAll()
	}
	return c.options.Fixes
}
