# The navy that the cases beside it work on. Every fleet is in one place.
races: [{name: Terrans, player: true}, Aliens]
commands: [Admiralty, Frontier]
colonies: [Earth]
classes:
- {name: Ship, speed: 4000}
- {name: Slow, speed: 1000}
- {name: Oiler, hull: AO, tanker: true}
- {name: Carrier, hull: CV, size: 500, speed: 2000, hangar: 20}
- {name: Fighter, hull: FT, size: 2.5, speed: 10000}
- {name: Raider, race: Aliens, design: 9}
fleets:
- name: Alpha
  ships: [{name: Ark, class: Carrier}, {name: Well, class: Oiler}]
  squadrons: [{name: Red, carrier: Ark, ships: [{name: Red, class: Fighter, count: 2}]}]
  sub_fleets: [{name: Van, ships: [{name: Ajax, class: Ship}], sub_fleets: [{name: Scouts, ships: [{name: Snail, class: Slow}]}]}, Rear]
- {name: Beta, ships: [{name: Eagle, class: Carrier}], squadrons: [{name: Blue, carrier: Eagle}], sub_fleets: [Guard]}
- {name: Wing, ships: [{name: Wasp, class: Fighter, count: 2}]}
- {name: Horde, race: Aliens, ships: [{name: Fang, class: Raider}, {name: Claw, class: Raider, damage: {engine: 2}}]}
