# The built-in campaign. The Commonwealth and the Keth have just fought at Procyon,
# and the Keth are limping home. The manual quotes these names and figures.
version: 1
game: {name: The Procyon War, start_year: 2150, time: 12y, since_cycle: 2d}

races:
  - name: Commonwealth
    title: Terran Commonwealth
    player: true
    hull_numbers: true
    lines: [Blue Star Line]
    relations: {Keth: hostile}
    knows: [Sol, Alpha Centauri, Barnard's Star, Wolf 359, Sirius, {system: Procyon, danger: 40}]
  - name: Keth
    title: Keth Dominion
    relations: {Commonwealth: hostile, Oru: neutral}
    key_elements:
      Missile Battle Fleet: MissileCA
      Missile Battle Squadron: MissileDD
      Beam-only Battle Squadron: BeamCA
      Scout: Scout
    knows: [Kethar, Anvil, Cinder, Bellows, Gloam, Tarn, Hollow, {system: Procyon, name: Redgate, danger: 60}, {system: Reef, value: 1}]
  - name: Oru
    title: Oru Concord
    relations: {Keth: neutral}
    key_elements: {Missile Battle Squadron: MissileDD}
    knows: [Oruun, Lantern, Reef, {system: Vigil, value: 1, danger: 200}]
  - name: Wardens
    title: Silent Wardens
    faction: precursors
    knows: [Vigil]

systems:
  - {name: Sol, value: 6, map: [0, 0], links: [{to: Alpha Centauri, at: [9e8, -4e8]}, {to: Barnard's Star, at: [-1.4e9, 6e8]}, {to: Sirius, at: [1.1e9, 1.5e9]}]}
  - {name: Alpha Centauri, map: [0, -140], links: [{to: Wolf 359, stabilised: false}]}
  - {name: Barnard's Star, value: 1, map: [-140, 60]}
  - {name: Wolf 359, value: 1, map: [-140, -200]}
  - {name: Sirius, map: [140, 40], links: [{to: Procyon, at: [2.1e9, 3e8], arrive: [-1.6e9, -5e8]}]}
  - {name: Procyon, value: 1, map: [280, 0]}
  - name: Kethar
    value: 6
    map: [700, 0]
    links: [{to: Cinder, at: [-1.2e9, 3e8], arrive: [1.5e9, -7e8]}, {to: Bellows, at: [1.9e9, -8e8], arrive: [-9e8, 4e8]}]
  - name: Anvil
    map: [420, 40]
    links: [{to: Cinder, at: [1.3e9, 5e8], arrive: [-1.1e9, 2e8]}, {to: Procyon, at: [-1.8e9, -6e8], arrive: [1.4e9, 9e8]}, {to: Gloam, at: [4e8, 2.4e9], arrive: [2e8, -1.7e9], stabilised: false}]
  - name: Cinder
    map: [560, 0]
    links: [{to: Hollow, at: [3e8, -2.6e9]}]
  - name: Bellows
    map: [840, -60]
    bodies: [{name: Old Breath, at: [3.1e9, 1.2e9], sorium: {tons: 2_400_000, accessibility: 0.8}}, {name: Ember, at: [-6e8, 5e8]}]
    lagrange: [{name: LP1, at: [-7e8, 2e8], planet: Ember}, {name: LP2, at: [2.9e9, 1.5e9], planet: Old Breath}]
    links: [{to: Reef, at: [2e9, 3e9], stabilised: false}]
  - {name: Gloam, value: 1, map: [420, 180], links: [{to: Tarn, at: [1.2e9, 6e8], arrive: [-8e8, -3e8]}]}
  - {name: Tarn, value: 2, map: [560, 240]}
  - {name: Hollow, value: 0, map: [560, -140]}
  - {name: Reef, map: [980, 40], links: [Lantern, {to: Vigil, stabilised: false}]}
  - {name: Lantern, map: [1120, 0], links: [Oruun]}
  - {name: Oruun, value: 6, map: [1260, 60]}
  - {name: Vigil, value: 6, map: [980, 180]}

missiles:
  - {name: Javelin, size: 4, range: 9e7}
  - {name: Fang, size: 6, range: 1.2e8}
  - {name: Thorn, size: 1, range: 3e6}
  - {name: Old Fang, size: 5, range: 6e7}
  - {name: Sliver, size: 3, range: 7e7}

classes:
  - {name: Meridian, hull: CV, size: 600, speed: 4000, fuel: 2_000_000, hangar: 80, crew: 620, parts: {bridge: 1, active sensor: 1}}
  - {name: Resolute, hull: CA, size: 320, speed: 4500, fuel: 900_000, weapons: 8, jump: 600, crew: 410, parts: {bridge: 1, active sensor: 1, thermal sensor: 1}}
  - {name: Tempest, hull: DD, size: 160, speed: 5000, fuel: 400_000, weapons: 6, loadout: {Javelin: 60}, crew: 190, parts: {bridge: 1, em sensor: 1}}
  - {name: Wasp, hull: FT, size: 10, speed: 11000, fuel: 15_000, weapons: 1, crew: 3, parts: {engine: 1, beam fire control: 1}}
  - {name: Wellspring, hull: AO, size: 500, speed: 4000, fuel: 6_000_000, minimum_fuel: 500_000, commercial: true, tanker: true}
  - {name: Horizon, hull: GS, size: 90, speed: 2500, fuel: 300_000, jump: 90, crew: 70, parts: {bridge: 1, geo sensor: 2, grav sensor: 1}}
  - {name: Packhorse, hull: FR, size: 700, speed: 1200, fuel: 250_000, commercial: true, parts: {cargo hold: 1, shuttle bay: 1}}

  - {name: Reaver, race: Keth, hull: CG, design: MissileCA, size: 300, speed: 4200, fuel: 800_000, weapons: 8, loadout: {Fang: 80}, crew: 380}
  - {name: Talon, race: Keth, hull: DDG, design: MissileDD, size: 150, speed: 4200, fuel: 400_000, loadout: {Fang: 40}, crew: 180}
  - {name: Relic, race: Keth, hull: DDG, design: MissileDD, size: 140, speed: 3600, fuel: 350_000, loadout: {Old Fang: 30}, crew: 170}
  - {name: Maul, race: Keth, hull: CA, design: BeamCA, size: 300, speed: 4200, fuel: 800_000, weapons: 8, crew: 400}
  - {name: Bastion, race: Keth, hull: DB, design: MissileDefenceBase, size: 400, speed: 0, fuel: 0, weapons: 20, loadout: {Thorn: 600}, crew: 500}
  - {name: Eyrie, race: Keth, hull: CV, design: CarrierEnergy, size: 500, speed: 4200, fuel: 1_500_000, hangar: 80, crew: 540}
  - {name: Shrike, race: Keth, hull: FT, design: EnergyFighter, size: 10, speed: 10000, fuel: 12_000, weapons: 1, crew: 3}
  - {name: Whisper, race: Keth, hull: SC, design: Scout, size: 60, speed: 5000, fuel: 200_000, crew: 50}
  - {name: Cistern, race: Keth, hull: TK, design: Tanker, size: 800, speed: 2000, fuel: 5_000_000, minimum_fuel: 250_000, commercial: true, fuel_efficiency: 0.02}
  - {name: Siphon, race: Keth, hull: FH, design: Harvester, size: 1200, speed: 500, fuel: 3_000_000, minimum_fuel: 100_000, commercial: true, fuel_efficiency: 0.02}

  - {name: Chorus, race: Oru, hull: DDG, design: MissileDD, size: 180, speed: 3800, fuel: 450_000, loadout: {Sliver: 70}, crew: 200}
  - {name: Seeker, race: Oru, hull: GS, design: Geosurvey, size: 110, speed: 2200, fuel: 250_000, crew: 90}
  - {name: Sentinel, race: Wardens, hull: DB, design: BeamDefenceBase, size: 480, speed: 0, fuel: 0, weapons: 12, crew: 0}

colonies:
  - {name: Earth, system: Sol, at: [1.2e8, 9e7], capital: true, population: 2400, fuel: 42_000_000, supplies: 60_000, ordnance: {Javelin: 900}, installations: {Spaceport: 1, Maintenance Facility: 120}, yards: [{name: Greenwich Yard, tons: 32_000, slipways: 2, tooled: Resolute}]}
  - {name: Luna, system: Sol, at: [1.203e8, 9.02e7], population: 35, fuel: 1_500_000}
  - {name: New Haven, system: Sirius, at: [-3e8, 2e8], population: 60, fuel: 6_000_000, supplies: 8000}

  - name: Throne
    race: Keth
    system: Kethar
    at: [1.5e8, -6e7]
    capital: true
    population: 1900
    fuel: 28_000_000
    supplies: 40_000
    ordnance: {Fang: 400, Thorn: 2000}
    installations: {Spaceport: 1, Maintenance Facility: 90}
    yards: [{name: Great Forge, tons: 30_000, slipways: 2, tooled: Reaver}, {name: Trade Slips, type: commercial, tons: 80_000, tooled: Cistern}]
  - {name: Ashfall, race: Keth, system: Cinder, at: [-2e8, 1.4e8], population: 120, fuel: 3_200_000, supplies: 9000, ordnance: {Fang: 150}, installations: {Spaceport: 1}, yards: [{name: Ashfall Dock, tons: 16_000, tooled: Talon}]}
  - {name: Last Well, race: Keth, system: Tarn, at: [2.5e8, 1e8], population: 4, fuel: 6_000_000, auto_refuel: false}

  - {name: First Choir, race: Oru, system: Oruun, at: [1.1e8, 7e7], capital: true, population: 1300, fuel: 18_000_000, supplies: 20_000, ordnance: {Sliver: 500}, installations: {Spaceport: 1}, yards: [{name: Choir Yard, tons: 12_000, tooled: Chorus}]}
  - {name: The Vault, race: Wardens, system: Vigil, at: [4e8, -1e8], capital: true, population: 0}

commands:
  - {name: Admiralty}
  - {name: Battle Command}
  - {name: Frontier Command, parent: Battle Command, colony: New Haven}
  - {name: Survey Command}

contacts:
  - {race: Keth, ship: Audacious, age: 6h}
  - {race: Commonwealth, ship: Spent Fury, system: Procyon, age: 3d}

fleets:
  - name: Home Fleet
    command: Battle Command
    at: Earth
    conditional: [{if: "Fuel: 30% or Less", then: "LG: Refuel at Colony"}]
    ships:
      - {name: Meridian, class: Meridian, captain: {name: The Fleet Admiral, rank: Admiral, bonuses: {carrier operations: 1.2, reaction: 1.1}}}
      - {name: Wellspring, class: Wellspring, fuel: 85%}
    squadrons:
      - {name: Red Squadron, carrier: Meridian, ships: [{name: Red, class: Wasp, count: 3}]}
      - {name: Gold Squadron, carrier: Meridian, ships: [{name: Gold, class: Wasp, count: 3}]}
    sub_fleets:
      - name: Cruiser Division
        ships:
          - {name: Resolute, class: Resolute, captain: {name: The Flag Captain, rank: Commodore, bonuses: {tactical: 1.15}}}
          - {name: Steadfast, class: Resolute, fuel: 70%, captain: {name: The Senior Captain, rank: Captain, seniority: 1}}
        sub_fleets:
          - name: Destroyer Screen
            ships:
              - {name: Tempest, class: Tempest, captain: {name: The Screen Commander, rank: Commander}}
              - {name: Squall, class: Tempest, ordnance: 50%}
  - name: Picket
    command: Battle Command
    system: Sol
    at: [1.25e8, 9e7]
    anchor: Home Fleet
    distance: 5_000_000
    ships: [{name: Gale, class: Tempest}]
  - name: Procyon Force
    command: Frontier Command
    system: Procyon
    at: [6e8, 4e8]
    avoid_danger: false
    ships:
      - {name: Audacious, class: Resolute, fuel: 55%, damage: {armour: 25%}, captain: {name: The Frontier Commodore, rank: Commodore, seniority: 2}}
      - {name: Cyclone, class: Tempest, fuel: 45%, ordnance: 20%, damage: {engine: 1}}
      - {name: Zephyr, class: Tempest, fuel: 45%, ordnance: 35%, sub_fleet: missing 9} # a gap: its sub-fleet is gone
  - name: Survey Group
    command: Survey Command
    system: Wolf 359
    speed: 1 # a gap: it could make 2,500
    use_maximum_speed: false
    standing: ["SV: Five System Bodies"]
    ships: [{name: Horizon, class: Horizon, fuel: 60%, captain: {name: The Chief Surveyor, rank: Captain, seniority: 2, bonuses: {survey: 1.3}}}]
  - name: Blue Star Freighter
    line: Blue Star Line
    civilian: freighter
    at: Luna
    orders: [{jump_to: Sirius}, {colony: New Haven}]
    ships: [{name: Packhorse, class: Packhorse}]

  # Far Watch heads the fuel queue and can never be served: the way home is not
  # stabilised, and Last Well has automatic refuelling off. Third Claw waits behind it.
  - {id: 118, name: Far Watch, race: Keth, group: Scout, system: Gloam, at: [5e8, 3e8], ships: [{name: Long Patience, class: Whisper, fuel: 0}]}
  - {id: 119, name: Stray Eye, race: Keth, group: Scout, system: Hollow, at: [-4e8, 2e8], ships: [{name: Wanderer, class: Whisper, fuel: 70%}]}
  - {id: 120, name: Full Cistern, race: Keth, group: Tanker, at: Throne, ships: [{name: Plenty, class: Cistern, fuel: 95%}]}
  - {id: 121, name: Dry Cistern, race: Keth, group: Tanker, at: jump point to Kethar, system: Bellows, ships: [{name: Thirst, class: Cistern, fuel: 15%}]}
  - {id: 122, name: Deep Siphons, race: Keth, group: Harvester Group, at: Old Breath, ships: [{name: Siphon, class: Siphon, count: 2, fuel: 90%}]}
  - id: 123
    name: Third Claw
    race: Keth
    system: Cinder
    at: [-6e8, 3e8]
    ships:
      - {name: Red Harvest, class: Reaver, fuel: 144_000}
      - {name: Quick Answer, class: Talon, fuel: 100_000}
      - {name: Bitter Wind, class: Talon, fuel: 60_000, damage: {armour: 25%}}
  - id: 124
    name: Broken Shield
    race: Keth
    group: Beam-only Battle Squadron
    system: Anvil
    at: [-9e8, -2e8]
    ships:
      - {name: Unbowed, class: Maul, fuel: 65%, damage: {armour: 70%, beam weapon: 3}}
      - {name: Iron Oath, class: Maul, fuel: 60%, damage: {engine: 1}}
  - {id: 125, name: Rearguard, race: Keth, group: Beam-only Battle Squadron, system: Cinder, at: [4e8, -1e8], ships: [{name: Last Word, class: Maul, fuel: 75%, damage: {armour: 45%}}]}
  - {id: 126, name: First Claw, race: Keth, system: Anvil, at: [7e8, 3e8], ships: [{name: Dominion, class: Reaver, fuel: 70%, ordnance: 10%}, {name: Sharp Reply, class: Talon, fuel: 70%, ordnance: 20%}]}
  - {id: 127, name: Old Guard, race: Keth, group: Missile Battle Squadron, system: Anvil, at: [-1.2e9, -4e8], ships: [{name: Spent Fury, class: Relic, fuel: 55%, ordnance: none}]}
  - {id: 128, name: Throne Guard, race: Keth, group: Orbital Defences, at: Throne, ships: [{name: Bastion, class: Bastion, ordnance: 60%}]}
  - {id: 129, name: High Nest, race: Keth, group: Carrier Group - Energy, system: Anvil, at: [2e8, 1e8], ships: [{name: Eyrie, class: Eyrie, fuel: 80%}]}
  - {id: 130, name: Orphan Wing, race: Keth, group: Beam Fighter Squadron, system: Anvil, at: [-3e8, 1e8], ships: [{name: Orphan, class: Shrike, count: 2, fuel: 25%}]}
  - {id: 131, name: Shrike Wing, race: Keth, group: Beam Fighter Squadron, system: Anvil, at: [1e8, 6e7], ships: [{name: Shrike, class: Shrike, count: 4, fuel: 22%, mothership: Eyrie}]}
  - {id: 132, name: Second Claw, race: Keth, at: Throne, ships: [{name: Sovereign, class: Reaver}, {name: Keen Edge, class: Talon}]}
  - {id: 133, name: New Talons, race: Keth, group: Reinforcement Group, system: Kethar, at: [5e8, 2e8], ships: [{name: Fresh Steel, class: Talon}]}

  - {id: 201, name: Evening Verse, race: Oru, group: Missile Battle Squadron, system: Oruun, at: [6e8, -2e8], ships: [{name: Refrain, class: Chorus, count: 2, ordnance: 15%}]}
  - {id: 202, name: Distant Hymn, race: Oru, group: Geological Survey, system: Reef, at: [3e8, 5e8], standing: ["SV: Thirty System Bodies"], ships: [{name: Seeker, class: Seeker, fuel: 18%}]}
  - {id: 203, name: Morning Verse, race: Oru, group: Missile Battle Squadron, system: Lantern, ships: [{name: Descant, class: Chorus, count: 2}]}

  - {id: 301, name: The Watch, race: Wardens, group: Orbital Defences - Beam Only, at: The Vault, ships: [{name: Sentinel, class: Sentinel, count: 2}]}
