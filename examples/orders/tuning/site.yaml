# An invented site: a fictional care home with eight robots.
name: Larchfield House care home
limits:
  max_speed_mps: 1.0
zones:
  - {id: garden_wing, name: garden wing}
  - {id: river_wing, name: river wing}
  - {id: service_block, name: service block}
  - {id: clinical_suite, name: clinical suite, restricted: true}
places:
  - {id: front_desk, name: front desk, zone: garden_wing, aliases: [reception, lobby]}
  - {id: day_room, name: day room, zone: garden_wing, aliases: [lounge, tv room]}
  - {id: conservatory, name: conservatory, zone: garden_wing}
  - {id: room_4, name: room 4, zone: garden_wing}
  - {id: room_16, name: room 16, zone: river_wing}
  - {id: nurses_station, name: nurses station, zone: river_wing, aliases: [duty office]}
  - {id: dining_hall, name: dining hall, zone: river_wing, aliases: [canteen]}
  - {id: main_kitchen, name: main kitchen, zone: service_block, aliases: [kitchen]}
  - {id: laundry, name: laundry, zone: service_block, aliases: [wash house]}
  - {id: linen_cupboard, name: linen cupboard, zone: service_block}
  - {id: charging_alcove, name: charging alcove, zone: service_block, aliases: [charger]}
  - {id: drug_store, name: drug store, zone: clinical_suite, aliases: [pharmacy]}
robots:
  - {id: Mabel, zone: garden_wing}
  - {id: Alfie, zone: river_wing}
  - {id: Juniper, zone: river_wing}
  - {id: Otto, zone: service_block}
  - {id: LH-02, zone: garden_wing}
  - {id: LH-09, zone: garden_wing}
  - {id: LH-16, zone: river_wing}
  - {id: LH-27, zone: service_block}
