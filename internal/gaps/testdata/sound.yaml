# A sound save for the tests to spoil. IDs count from 1 in the order written, and sound.sql adds the rest.
races: [{name: Terrans, player: true, lines: [Blue Star], knows: [Sol, Sirius]}, Aliens]
systems:
- {name: Sol, lagrange: [{at: [5000, 0]}, {at: [6000, 0]}], links: [{to: Sirius, at: [1000, 0]}]}
- {name: Sirius, links: [{to: Vega}]}
- Vega
missiles: [Lance]
classes:
- {name: CV, size: 500, speed: 2000, hangar: 10, loadout: {Lance: 2}}
- {name: FT, size: 2.5, speed: 10000}
- {name: Hauler, commercial: true}
- {name: Raider, race: Aliens}
commands: [Root, Branch, Twig, {name: Hive, race: Aliens}]
colonies:
- {name: Earth, at: [7, 8], capital: true, fighters_to: F, stations_to: G, yards: [naval]}
- {name: Nest, race: Aliens, system: Sirius}
- {name: Outpost, system: Sirius}
tasks: [{ship: K}]
fleets:
- name: F
  at: Earth
  standing: [31, 33]
  conditional: [{if: 2, then: 33}, {if: 3, then: 33}]
  orders: [{colony: Earth}, {fleet: G}, {colony: Earth}]
  ships: [{name: K, class: CV, captain: {}, science_officer: {}, troops: 100, salvos: 1, loadout: {Lance: 1}, damage: {engine: 1, armour: 2%}}]
  squadrons: [{name: Q, carrier: K, ships: [{name: a, class: FT}]}]
  sub_fleets: [{name: S, anchor: G, ships: [{name: A, captain: {}}], sub_fleets: [{name: C, ships: [B]}]}]
- name: G
  anchor: F
  command: Twig
  orders: [{lagrange: 1, exit: 2}, {jump_to: Sirius}, {colony: Outpost}]
  ships: [{name: Tug, tows: Hulk}, Hulk, {name: L, class: CV}]
  sub_fleets: [T]
- {name: Trader, line: Blue Star, civilian: freighter, ships: [{name: Mule, class: Hauler, cargo: [{installation: Spaceport, amount: 1}, {trade_good: 1, amount: 2}]}]}
- {name: Z, race: Aliens, system: Sirius, ships: [{name: Fang, class: Raider, seen_by: [Terrans]}]}
