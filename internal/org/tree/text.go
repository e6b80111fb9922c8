package tree

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Damage is what the game shows by a ship's colour.
type Damage string

// The kinds of damage. An intact ship has none.
const (
	ComponentDamage Damage = "components"
	ArmourDamage    Damage = "armour"
)

func damage(s *game.Ship) Damage {
	switch {
	case len(s.Damage) > 0:
		return ComponentDamage
	case len(s.ArmourDamage) > 0:
		return ArmourDamage
	default:
		return ""
	}
}

// shipText is a ship's line. Unlike in its display name, a shipping line's ship has a hull number here.
func (b *builder) shipText(s *game.Ship) string {
	w := b.world
	text := s.Label(w.ShowsHullNumber(s))
	if carrier := w.Ship(s.Mothership); carrier != nil {
		text += " (" + w.DisplayName(carrier) + ")"
	}
	if s.SyncFire == 1 {
		text += " (SF)"
	}
	return text
}

// compareNames ignores case, and then puts lower case first. Digits sort as text.
func compareNames(a, b string) int {
	if a == b {
		return 0
	}
	return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(b, a))
}

func byName[T any](items []T, name func(T) string) []T {
	return slices.SortedStableFunc(slices.Values(items), func(a, b T) int { return compareNames(name(a), name(b)) })
}

// shipOrder is the largest first, and then by hull, hull number and name.
func shipOrder(a, b *game.Ship) int {
	order := cmp.Or(
		b.Class.Size.Cmp(a.Class.Size),
		compareNames(a.Class.HullAbbr, b.Class.HullAbbr),
		cmp.Compare(a.HullNumber, b.HullNumber),
	)
	if order != 0 {
		return order
	}
	return compareNames(a.Name, b.Name)
}

// driveKinds says which usable jump drives some ships have.
type driveKinds struct{ standard, special bool }

// drives records the ships listed under a fleet, without and with squadron members.
type drives struct{ listed, all driveKinds }

func (d *drives) note(s *game.Ship, inSquadron bool) {
	d.all.add(s)
	if !inSquadron {
		d.listed.add(s)
	}
}

func (k *driveKinds) add(s *game.Ship) {
	k.standard = k.standard || nav.Drive(s, true) != nil
	k.special = k.special || slices.ContainsFunc(s.Class.Parts, func(p game.Part) bool {
		return p.Type == game.JumpDrive && !p.StandardDrive() && s.Undamaged(p) > 0
	})
}

func (b *builder) driveMarker() string {
	kinds := b.drives.all
	if kinds != b.drives.listed && b.fixes.Bites(quirk.SquadronDrivesUnmarked, &b.Quirks) {
		kinds = b.drives.listed
	}
	switch {
	case kinds.standard && (kinds.special || b.fixes.Bites(quirk.NoMilitaryMarker, &b.Quirks)):
		return " [JB]"
	case kinds.standard:
		return " [JM]"
	case kinds.special:
		return " [JC]"
	default:
		return ""
	}
}

// markers are the tags after a fleet's name, each shown only if its game option is on.
func (b *builder) markers(f *game.Fleet) string {
	options, text := b.world.Game, ""
	if options.ShowJumpDrives {
		text += b.driveMarker()
	}
	if options.ShowOrders && len(f.Orders) > 0 {
		text += " [M]"
	}
	if options.ShowOverhauls && f.UnderMaintenance() {
		text += " [O]"
	}
	return text
}
