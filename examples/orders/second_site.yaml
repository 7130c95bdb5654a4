# A fictional site: a ceramic tile works with ten mobile robots.
name: Harrowfen tile works
limits:
  max_speed_mps: 1.3
zones:
  - {id: forming_hall, name: forming hall}
  - {id: glaze_shop, name: glaze shop}
  - {id: east_shed, name: east shed}
  - {id: firing_block, name: firing block, restricted: true}
places:
  - {id: pug_mill, name: pug mill, zone: forming_hall, aliases: [pugger]}
  - {id: press_1, name: press 1, zone: forming_hall}
  - {id: press_2, name: press 2, zone: forming_hall}
  - {id: drying_room, name: drying room, zone: forming_hall, aliases: [dryer]}
  - {id: spray_booth, name: spray booth, zone: glaze_shop, aliases: [booth]}
  - {id: pigment_store, name: pigment store, zone: glaze_shop, aliases: [colours]}
  - {id: test_lab, name: test lab, zone: glaze_shop, aliases: [lab, QC]}
  - {id: sorting_table, name: sorting table, zone: east_shed, aliases: [grading]}
  - {id: lorry_ramp, name: lorry ramp, zone: east_shed, aliases: [goods out]}
  - {id: scrap_skip, name: scrap skip, zone: east_shed}
  - {id: charging_point, name: charging point, zone: east_shed, aliases: [plugs]}
  - {id: tunnel_kiln, name: tunnel kiln, zone: firing_block, aliases: [kiln, oven]}
robots:
  - {id: Mabel, zone: forming_hall}
  - {id: Fergus, zone: forming_hall}
  - {id: Juniper, zone: glaze_shop}
  - {id: Otto, zone: glaze_shop}
  - {id: Wanda, zone: east_shed}
  - {id: TW-08, zone: forming_hall}
  - {id: TW-17, zone: forming_hall}
  - {id: TW-26, zone: glaze_shop}
  - {id: TW-44, zone: east_shed}
  - {id: TW-59, zone: east_shed}
