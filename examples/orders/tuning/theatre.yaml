# A fictional site: the backstage of an invented theatre and concert hall, with ten robots.
name: Larkmere Theatre and Concert Hall backstage
limits:
  max_speed_mps: 1.2
zones:
  - {id: stage_level, name: stage level}
  - {id: back_corridor, name: back corridor}
  - {id: basement, name: basement}
  - {id: fly_tower, name: fly tower, restricted: true}
places:
  - {id: stage_left, name: stage left, zone: stage_level, aliases: [prompt side]}
  - {id: orchestra_pit, name: orchestra pit, zone: stage_level, aliases: [pit]}
  - {id: scene_dock, name: scene dock, zone: stage_level, aliases: [loading door]}
  - {id: dressing_room_1, name: dressing room 1, zone: back_corridor}
  - {id: dressing_room_2, name: dressing room 2, zone: back_corridor}
  - {id: green_room, name: green room, zone: back_corridor}
  - {id: wardrobe, name: wardrobe, zone: back_corridor, aliases: [costume shop]}
  - {id: prop_store, name: prop store, zone: basement, aliases: [props]}
  - {id: instrument_store, name: instrument store, zone: basement, aliases: [piano cage]}
  - {id: laundry, name: laundry, zone: basement}
  - {id: charging_bay, name: charging bay, zone: basement, aliases: [charger]}
  - {id: winch_room, name: winch room, zone: fly_tower}
robots:
  - {id: Puck, zone: stage_level}
  - {id: Ariel, zone: stage_level}
  - {id: Figaro, zone: back_corridor}
  - {id: Tosca, zone: back_corridor}
  - {id: Banjo, zone: basement}
  - {id: STG-07, zone: stage_level}
  - {id: STG-14, zone: stage_level}
  - {id: STG-23, zone: back_corridor}
  - {id: STG-36, zone: basement}
  - {id: STG-48, zone: basement}
