races: [{name: Commonwealth, player: true}, Keth]
classes: [{name: Meridian, hangar: 200}]
fleets:
  - {name: Picket, ships: [{name: Meridian, class: Meridian}, {name: Gale, docked: Eyrie}]}
  - {name: Third Claw, race: Keth, speed: 1, ships: [{name: Eyrie, sub_fleet: missing 9}, {name: Shrike 1, docked: Meridian}]}
