package generate

import "github.com/aurorasim/aurorasim/internal/game"

// BinaryTree is one NPR with 250 systems in a binary tree. Each has a fleet of one ship at 10% fuel,
// and every second one a colony with 10 litres, so every fleet searches the whole map in vain.
func BinaryTree() *game.Rows {
	const systems = 250
	var g generator
	g.line("races: [{name: Player, player: true, knows: [1]}, {name: Aliens}]")
	g.line("classes: [{name: Scout, race: Aliens, %s}]", scouts.design)
	g.line("systems:\n- {name: System 1}")
	for system := 2; system <= systems; system++ {
		g.line("- {name: System %d, links: [{to: %d}]}", system, system/2)
	}
	g.line("colonies:")
	for system := 1; system <= systems; system += 2 {
		g.line("- {race: Aliens, system: %d, fuel: 10}", system)
	}
	g.line("fleets:")
	for system := 1; system <= systems; system++ {
		g.line("- {race: Aliens, system: %d, ships: [{class: Scout, fuel: 10%%}]}", system)
	}
	return g.parse()
}
