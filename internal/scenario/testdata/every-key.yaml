version: 1
layout: 2.7
game: {id: 5, name: Every key, start_year: 2200, time: 2y, since_cycle: 8h, cycle: 4d, survey_speed: 50, show_orders: false, show_overhauls: false, show_jump_drives: false}
races:
  - {name: Humans, title: Human Union, player: true, hull_numbers: true, lines: [Star Line], ranks: [High, Low], relations: {Aliens: neutral}, trades_with: [Aliens]}
  - name: Aliens
    faction: invaders
    key_elements: {Novel: Oddity}
    knows: [{system: Sirius, name: Far Star, value: 5, danger: 9, restricted: true, discovered: 1d, map: [3, 4], no_auto_route: true, controller: Humans}, Sol]
    fuel_production: 1
    terraforming_rate: 2
    mine_production: 3
    maintenance_capacity: 4
    refuelling_rate: 5
    ordnance_transfer_rate: 6
    shuttle_load_modifier: 7
    ship_building: 8
    economic_modifier: 9
    production_rate: 10
systems:
  - name: Sol
    value: 6
    danger: 1
    restricted: false
    discovered: 0
    map: [1, 2]
    links: [{id: 70, to: Sirius, at: [10, 20], arrive: [30, 40], distance: 2, stabilised: false, explored_by: [Humans], restricted: true}, {far: missing 99, explored: false}]
    bodies: [{name: Jove, at: [5, 6], type: super jovian, number: 5, fixed: true, names: {Aliens: Big One}, sorium: {tons: 10, accessibility: 0.5, original_tons: 40, original_accessibility: 1}}]
    lagrange: [{name: L1, at: [1, 1], planet: Jove}, {name: L2, at: [2, 2]}]
  - {name: Sirius, links: [{to: Sol, stabilised: true}]}
missiles: [{name: Lance, size: 4, engine: 2, range: 1e6, second_stage: Lure, series: 1}, {name: Lure, decoy: true}]
components:
  - {name: Gun, type: 35, value: 2, size: 3, cost: 4, beam: true, weapon: true, special_function: 1, jump_rating: 5, sensor_range: 6, resolution: 7, weapon_range: 8, damage: 9, range_modifier: 10}
classes:
  - {name: Ark, hull: CV, size: 500, speed: 100, fuel: 1000, magazine: 50, hangar: 40, jump: 500, jump_rating: 4, weapons: 2, loadout: {Lance: 5}, cost: 9, crew: 50, protection: 3, armour_width: 10, armour_thickness: 2, hull_numbers: true}
  - {name: Hulk, race: Aliens, design: Oddity, bare: true, parts: {Gun: 2}, no_armour: 1, commercial: true, military_engines: true, carrier: false, tanker: true, collier: true, supply_ship: true, fuel_efficiency: 1, minimum_fuel: 2, refuelling_rate: 3, refuel_priority: 4}
colonies:
  - {name: Base, body: Jove, capital: true, population: 5, efficiency: 0.5, fuel: 10, auto_refuel: true, supplies: 20, ordnance: {Lance: 3}, refuelling: true, ordnance_transfer: false, installations: {Gadget: 2}, fighters_to: Main, stations_to: Main, yards: [{name: Dock, type: naval, race: Humans, tons: 100, slipways: 2, tooled: Ark}]}
  - {name: Nest, race: Aliens, system: Sirius, at: [7, 8]}
commands: [{name: Top, race: Humans, colony: Base}, {name: Afloat, parent: Top, ship: Flag}]
contacts: [{race: Humans, alien: Aliens, type: sto, colony: Nest, system: Sirius, age: 1h}, {race: Aliens, ship: Flag}]
tasks: [{name: Mend, yard: Dock, type: repair, fleet: Main, ship: Flag, class: Ark, cost: 10, completed: 5, paused: true}]
fleets:
  - name: Main
    command: Afloat
    at: Jove
    orbit: Jove
    colony: Base
    speed: 5
    use_maximum_speed: true
    avoid_danger: true
    avoid_alien_systems: true
    avoid_lagrange: true
    assume_jump_capable: true
    cycle_moves: true
    redeploying: true
    copy_standing: true
    copy_conditional: true
    include_squadrons: true
    standing: [4]
    conditional: [{if: Always, then: Loiter, waypoint: true}]
    orders:
      - {lagrange: L1, exit: L2}
      - {action: Refuel from Colony, colony: Base, min_distance: 9, max_items: 5, delay: 6, delay_remaining: 3, arrived: true}
      - {body: Jove}
      - {action: 158, fleet: Escort, ship: Flag}
      - {action: 185, fleet: Escort, sub_fleet: Core}
      - {action: 229, fleet: Escort, squadron: Red}
      - {action: Move to Location, jump_point: 70}
      - {jump_to: Sirius}
      - {id: 50, action: 9, system: Sirius, destination_type: 4, destination: 44, item_type: 3, item: 33, description: Survey}
    ships:
      - name: Flag
        class: Ark
        hull_number: 7
        fuel: 50%
        supplies: 3
        crew: 50%
        ordnance: {Lance: 1}
        loadout: {Lure: 2}
        damage: {engine: 1, armour: 5}
        cargo: [{installation: Mine, amount: 1}, {component: Gun, amount: 1}, {mineral: 1, amount: 2}, {trade_good: 1, amount: 3}]
        troops: 500
        salvos: [Lance]
        seen_by: [Aliens]
        morale: 0.9
        shields: 4
        overhaul: true
        overhaul_factor: 0.5
        sensor_delay: 10
        last_damage: 1y
        sync_fire: 1
        refuel_priority: 2
        refuel_mode: 1
        resupply_mode: 2
        ordnance_mode: 3
        tows: Barge
        tows_yard: Dock
        captain: {name: Skipper, rank: High, seniority: 3, bonuses: {survey: 1.2}}
        science_officer: Boffin
    squadrons: [{name: Red, carrier: Flag, ships: [{name: Wasp, count: 2}]}]
    sub_fleets:
      - {name: Core, anchor: Escort, threat: Raider, bearing: -45, distance: 100, guard_nearest_hostile: true, guard_nearest_warship: true, use_anchor_destination: true, sub_fleets: [{name: Inner, fleet: Main, parent: Core}]}
  - {name: Escort, at: Main, anchor: Main, threat: Raider, bearing: 45, distance: 100, guard_nearest_hostile: true, guard_nearest_warship: true, use_anchor_destination: true}
  - {name: Trader, system: Sol, at: jump point to Sirius, line: Star Line, civilian: harvester, dynamic_lagrange: true, orbit_lagrange: L1, ships: [Tramp]}
  - {name: Raiders, race: Aliens, group: Novel, ships: [{name: Raider, class: Hulk, race: Aliens, species: Aliens, damage: {Gun: 1}}]}
ships:
  - {name: Barge, fleet: Main, sub_fleet: Inner, squadron: none, assigned_squadron: Red, docked: none, mothership: Flag, towed_by: Flag}
reference:
  groups: [{id: 200, name: Novel, function: 14, avoid_danger: true, primary_order: 4, secondary_order: 5}]
  designs: [{id: 200, name: Oddity, missile_type: 1, beam_fire_control: 1}]
  actions: [{id: 300, name: Dance, requirement: 2}]
  installations: [{id: 200, name: Gadget, cargo_points: 1, refuelling: 1, ordnance_transfer: 1, cargo_shuttles: 1, maintenance: 1}]
  standing_orders: [{id: 200, name: Loiter}]
  conditions: [{id: 200, name: Always}]
