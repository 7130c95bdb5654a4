# A fictional site: a dairy and cheese factory with ten mobile robots.
name: Harrowmere creamery
limits:
  max_speed_mps: 1.2
zones:
  - {id: wet_side, name: wet side}
  - {id: cellar, name: cellar}
  - {id: finishing_hall, name: finishing hall}
  - {id: plant_room, name: plant room, restricted: true}
places:
  - {id: milk_intake, name: milk intake, zone: wet_side, aliases: [tanker bay]}
  - {id: vat_4, name: vat 4, zone: wet_side}
  - {id: vat_9, name: vat 9, zone: wet_side}
  - {id: cheese_press, name: cheese press, zone: wet_side, aliases: [presses]}
  - {id: brine_tank, name: brine tank, zone: cellar, aliases: [salt bath]}
  - {id: ripening_cave, name: ripening cave, zone: cellar, aliases: [cave, aging room]}
  - {id: smokehouse, name: smokehouse, zone: cellar}
  - {id: wrapping_line, name: wrapping line, zone: finishing_hall, aliases: [wrapping]}
  - {id: quality_lab, name: quality lab, zone: finishing_hall, aliases: [lab, QC]}
  - {id: cold_store, name: cold store, zone: finishing_hall, aliases: [chiller, big fridge]}
  - {id: power_bay, name: power bay, zone: finishing_hall, aliases: [charging point]}
  - {id: ammonia_compressor, name: ammonia compressor, zone: plant_room}
robots:
  - {id: Buttercup, zone: wet_side}
  - {id: Clover, zone: wet_side}
  - {id: Mabel, zone: cellar}
  - {id: Ferdinand, zone: cellar}
  - {id: Juniper, zone: finishing_hall}
  - {id: HCR-05, zone: wet_side}
  - {id: HCR-09, zone: wet_side}
  - {id: HCR-26, zone: cellar}
  - {id: HCR-64, zone: finishing_hall}
  - {id: HCR-108, zone: finishing_hall}
