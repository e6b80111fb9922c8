package cli

import (
	"errors"
	"math"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
)

// settingFlags hold what org set was given. A flag that was not given changes nothing.
type settingFlags struct {
	flags                           *pflag.FlagSet
	standing, conditional, squadron bool
	anchor                          string
	formation                       game.Formation
}

func (c orgCommands) set() *cobra.Command {
	var f settingFlags
	cmd := c.onNode(&cobra.Command{
		Use:   "set FLEET|SUBFLEET",
		Short: "Set a fleet's detach flags, or a fleet's or sub-fleet's formation",
		Example: `  aurorasim org set fleet:1 --copy-conditional=true --save game.db
  aurorasim org set "subfleet:Destroyer Screen" --anchor fleet:1 --distance 50000 --bearing 90 --save game.db`,
	}, treeKinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		if err := f.read(s); err != nil {
			return "", err
		}
		boxes := org.DetachFlags{
			Standing:    given(f.flags, "copy-standing", f.standing),
			Conditional: given(f.flags, "copy-conditional", f.conditional),
			Squadrons:   given(f.flags, "include-squadrons", f.squadron),
		}
		if boxes == (org.DetachFlags{}) && !f.edit(&game.Formation{}) {
			return "", errors.New("give something to set, such as --copy-standing=true or --anchor fleet:1")
		}
		return "Change the settings of " + word(n) + ".", s.Set(n, boxes, func(to *game.Formation) { f.edit(to) })
	})
	f.flags = cmd.Flags()
	f.flags.BoolVar(&f.standing, "copy-standing", false, "Copy Standing on Detach")
	f.flags.BoolVar(&f.conditional, "copy-conditional", false, "Copy Conditional on Detach")
	f.flags.BoolVar(&f.squadron, "include-squadrons", false, "copy orders to detached squadrons too")
	f.flags.StringVar(&f.anchor, "anchor", "", "the anchor `FLEET`, or none")
	f.flags.Float64Var((*float64)(&f.formation.Distance), "distance", 0, "the distance from the anchor, in `KM`")
	f.flags.Float64Var(&f.formation.BearingOffset, "bearing", 0, "the bearing offset, in `DEGREES`")
	f.flags.Int64Var(
		(*int64)(&f.formation.SpecificThreat),
		"threat",
		0,
		"the `ID` of the alien ship to guard against, or 0",
	)
	f.flags.BoolVar(
		&f.formation.GuardNearestHostile,
		"guard-hostile",
		false,
		"guard against the nearest hostile contact",
	)
	f.flags.BoolVar(&f.formation.GuardNearestWarship, "guard-warship", false, "guard against the nearest known warship")
	f.flags.BoolVar(
		&f.formation.UseAnchorDestination,
		"use-anchor-destination",
		false,
		"take the bearing from the anchor's destination",
	)
	return cmd
}

func (f *settingFlags) read(s *orgSession) error {
	if d := f.formation.Distance; !(d >= 0 && d < 1e15) || !(math.Abs(f.formation.BearingOffset) <= 360) {
		return errors.New("--distance must be from 0 to 1e15 km, and --bearing from -360 to 360")
	}
	if threat := f.formation.SpecificThreat; threat < 0 || threat > math.MaxInt32 {
		return errors.New("--threat is not a ship's ID")
	}
	if ref := lookup.Fold(f.anchor); ref == "" || ref == "none" {
		return nil
	}
	anchor, err := s.Fleet(f.anchor)
	if err == nil {
		f.formation.Anchor = anchor.ID
	}
	return err
}

// edit copies the formation flags that were given, and reports whether there were any.
func (f *settingFlags) edit(to *game.Formation) (edited bool) {
	from := f.formation
	for name, set := range map[string]func(){
		"anchor":                 func() { to.Anchor = from.Anchor },
		"distance":               func() { to.Distance = from.Distance },
		"bearing":                func() { to.BearingOffset = from.BearingOffset },
		"threat":                 func() { to.SpecificThreat = from.SpecificThreat },
		"guard-hostile":          func() { to.GuardNearestHostile = from.GuardNearestHostile },
		"guard-warship":          func() { to.GuardNearestWarship = from.GuardNearestWarship },
		"use-anchor-destination": func() { to.UseAnchorDestination = from.UseAnchorDestination },
	} {
		if f.flags.Changed(name) {
			set()
			edited = true
		}
	}
	return edited
}

func given(flags *pflag.FlagSet, name string, value bool) *bool {
	if !flags.Changed(name) {
		return nil
	}
	return &value
}
