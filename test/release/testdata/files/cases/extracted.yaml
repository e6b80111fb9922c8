# The part of a campaign that decides what happens to fleet 123.
version: 1
layout: 2.7
game: {name: The Procyon War, start_year: 2150, time: 378432000, since_cycle: 172800, cycle: 432000}
races:
  - {id: 2, name: Keth, key_elements: {Scout: Scout, Missile Battle Fleet: MissileCA}}
  - {id: 1, name: Commonwealth, player: true, hull_numbers: true}
systems:
  - id: 7
    name: Kethar
    value: 6
    links:
      - {id: 12, to: Cinder, far: 18, at: [-1200000000, 300000000], distance: 1}
    bodies:
      - {id: 6, name: Throne, at: [150000000, -60000000]}
  - id: 8
    name: Anvil
    value: 3
    links:
      - {id: 14, to: Cinder, far: 19, at: [1300000000, 500000000], distance: 1}
      - {id: 15, to: Redgate, far: 11, at: [-1800000000, -600000000], distance: 2}
      - {id: 16, to: Gloam, far: 23, at: [400000000, 2400000000], distance: 3, stabilised: false}
  - id: 9
    name: Cinder
    value: 3
    links:
      - {id: 19, to: Anvil, far: 14, at: [-1100000000, 200000000], distance: 1}
      - {id: 18, to: Kethar, far: 12, at: [1500000000, -700000000], distance: 2}
      - {id: 17, to: Hollow, far: 25, at: [300000000, -2600000000], distance: 3}
    bodies:
      - {id: 7, name: Ashfall, at: [-200000000, 140000000]}
  - id: 11
    name: Gloam
    value: 1
    links:
      - {id: 22, to: Tarn, far: 24, at: [1200000000, 600000000], distance: 1}
      - {id: 23, to: Anvil, far: 16, at: [200000000, -1700000000], distance: 2, stabilised: false}
  - id: 12
    name: Tarn
    value: 2
    links:
      - {id: 24, to: Gloam, far: 22, at: [-800000000, -300000000], distance: 1}
    bodies:
      - {id: 8, name: Last Well, at: [250000000, 100000000]}
  - id: 13
    name: Hollow
    value: 0
    links:
      - {id: 25, to: Cinder, far: 17, at: [1000000000, 0], distance: 1}
  - id: 6
    name: Redgate
    value: 1
    danger: 60
    links:
      - {id: 11, to: Anvil, far: 15, at: [1400000000, 900000000], distance: 1}
colonies:
  - {id: 4, name: Throne, body: Throne, capital: true, population: 1900, fuel: 28000000, ordnance_transfer: true}
  - {id: 5, name: Ashfall, body: Ashfall, population: 120, fuel: 3200000, ordnance_transfer: true}
  - {id: 6, name: Last Well, body: Last Well, population: 4, fuel: 6000000, auto_refuel: false}
contacts:
  - {alien: Commonwealth, type: ship, system: Redgate, age: 21600}
fleets:
  - id: 118
    name: Far Watch
    group: Scout
    system: Gloam
    at: [500000000, 300000000]
    ships:
      - {id: 19, name: Long Patience, class: Whisper, fuel: 0}
  - id: 123
    name: Third Claw
    group: Missile Battle Fleet
    system: Cinder
    at: [-600000000, 300000000]
    ships:
      - {id: 25, name: Red Harvest, class: Reaver, fuel: 144000, ordnance: {Fang: 80}}
      - {id: 26, name: Quick Answer, class: Talon, fuel: 100000, ordnance: {Fang: 40}}
      - {id: 27, name: Bitter Wind, class: Talon, fuel: 60000, ordnance: {Fang: 40}, damage: {armour: 25}}
classes:
  - id: 15
    name: Whisper
    hull: SC
    design: Scout
    size: 60
    speed: 5000
    fuel: 200000
    magazine: 0
    jump_rating: 0
    protection: 0
    armour_width: 25
    armour_thickness: 4
    bare: true
    parts: {Whisper engine: 4, Whisper fuel tank: 1, Whisper thermal sensor: 1, Whisper active sensor: 1, Whisper em sensor: 1}
  - id: 8
    name: Reaver
    hull: CG
    design: MissileCA
    size: 300
    speed: 4200
    fuel: 800000
    magazine: 480
    jump_rating: 0
    protection: 8
    armour_width: 25
    armour_thickness: 4
    loadout: {Fang: 80}
    bare: true
    parts: {Reaver engine: 4, Reaver fuel tank: 1, Reaver magazine: 1, Reaver launcher: 8, Reaver missile fire control: 2}
  - id: 9
    name: Talon
    hull: DDG
    design: MissileDD
    size: 150
    speed: 4200
    fuel: 400000
    magazine: 240
    jump_rating: 0
    protection: 4
    armour_width: 25
    armour_thickness: 4
    loadout: {Fang: 40}
    bare: true
    parts: {Talon engine: 4, Talon fuel tank: 1, Talon magazine: 1, Talon launcher: 4, Talon missile fire control: 2}
missiles:
  - {id: 2, name: Fang, size: 6}
components:
  - {id: 95, name: Whisper engine, type: engine, value: 75}
  - {id: 96, name: Whisper fuel tank, type: fuel tank, value: 200000}
  - {id: 97, name: Whisper thermal sensor, type: thermal sensor, value: 10}
  - {id: 99, name: Whisper active sensor, type: active sensor, value: 1}
  - {id: 101, name: Whisper em sensor, type: em sensor, value: 10}
  - {id: 52, name: Reaver engine, type: engine, value: 315}
  - {id: 53, name: Reaver fuel tank, type: fuel tank, value: 800000}
  - {id: 54, name: Reaver magazine, type: magazine, value: 432}
  - {id: 56, name: Reaver launcher, type: launcher, value: 6}
  - {id: 57, name: Reaver missile fire control, type: missile fire control, value: 1}
  - {id: 59, name: Talon engine, type: engine, value: 157.5}
  - {id: 60, name: Talon fuel tank, type: fuel tank, value: 400000}
  - {id: 61, name: Talon magazine, type: magazine, value: 216}
  - {id: 63, name: Talon launcher, type: launcher, value: 6}
  - {id: 64, name: Talon missile fire control, type: missile fire control, value: 1}
