package action

import (
	"errors"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

func triggerVerbs() []Definition {
	fleet, ship := []Arg{nodeArg(lookup.FleetKind)}, []Arg{nodeArg(lookup.ShipKind)}
	return []Definition{
		{
			Verb:    DamagedSlow,
			Usage:   "FLEET",
			Short:   "Detach the recently damaged ships that hold a fleet back",
			Example: `  aurorasim org trigger damaged-slow "fleet:Procyon Force" --dry-run`,
			Args:    fleet,
		},
		{
			Verb:    Regroup,
			Usage:   "FLEET",
			Short:   "Break up an NPR fleet that has no role",
			Example: `  aurorasim org trigger regroup fleet:123 --dry-run`,
			Args:    fleet,
		},
		{
			Verb:    AssignedMothership,
			Usage:   "FLEET",
			Short:   "Order a fleet to land, if it has one assigned mothership in the system",
			Example: `  aurorasim org trigger assigned-mothership fleet:131 --dry-run`,
			Args:    fleet,
		},
		{
			Verb:    Launch,
			Usage:   "SHIP",
			Short:   "Launch each of an NPR carrier's squadrons as a fleet",
			Example: `  aurorasim org trigger launch ship:Eyrie --dry-run`,
			Args:    ship,
		},
		{
			Verb:    Scrap,
			Usage:   "SHIP",
			Short:   "Release a ship's parasites and remove it (needs --out or --dry-run)",
			Example: `  aurorasim org trigger scrap ship:Meridian --dry-run`,
			Args:    ship,
		},
		{
			Verb:    RemoveShip,
			Usage:   "SHIP",
			Short:   "Destroy a ship and its parasites (needs --out or --dry-run)",
			Example: `  aurorasim org trigger remove-ship ship:Gale --dry-run`,
			Args:    ship,
		},
		{
			Verb:    SplitFast,
			Usage:   "FLEET --faster-than KM/S",
			Short:   "Split off an NPR fleet's beam ships that can outrun an enemy",
			Example: `  aurorasim org trigger split-fast fleet:124 --faster-than 3000 --dry-run`,
			Args:    fleet,
			flags: []flag{
				optional("faster-than", whole[game.Speed](), func(a *Action) **game.Speed { return &a.FasterThan },
					"the speed of the nearest hostile fleet, in `KM/S`"),
			},
			check: func(a Action) error {
				if a.FasterThan == nil || *a.FasterThan < 0 {
					return errors.New("give the speed of the nearest hostile fleet with --faster-than")
				}
				return nil
			},
		},
		{
			Verb:    CombatDamage,
			Usage:   "SHIP",
			Short:   "Detach a damaged ship that cannot keep its fleet's set speed",
			Example: `  aurorasim org trigger combat-damage ship:Cyclone --dry-run`,
			Args:    ship,
			flags: []flag{
				plain("destroyed", boolean, func(a *Action) *bool { return &a.Destroyed },
					"the hit was fatal, so the fleet slows instead; remove-ship takes the wreck away"),
			},
		},
		{
			Verb:    TractorRelease,
			Usage:   "SHIP",
			Short:   "Let go of a towed ship",
			Example: `  aurorasim org trigger tractor-release ship:Gale --to colony:Earth --dry-run`,
			Args:    ship,
			flags: []flag{
				plain("to", text[string](), targetField,
					"the order's destination `NODE`: a fleet, which receives the ship, or a colony"),
			},
		},
	}
}
