# A second fictional site: a botanical greenhouse complex with fourteen robots.
name: Larchmere botanical glasshouses
limits:
  max_speed_mps: 0.9
zones:
  - {id: tropical_house, name: tropical house}
  - {id: desert_house, name: desert house}
  - {id: alpine_house, name: alpine house}
  - {id: nursery, name: nursery}
  - {id: quarantine_wing, name: quarantine wing, restricted: true}
places:
  - {id: lily_pond, name: lily pond, zone: tropical_house, aliases: [pond]}
  - {id: orchid_wall, name: orchid wall, zone: tropical_house, aliases: [orchids]}
  - {id: palm_court, name: palm court, zone: tropical_house, aliases: [atrium]}
  - {id: cactus_bed, name: cactus bed, zone: desert_house, aliases: [cacti]}
  - {id: agave_terrace, name: agave terrace, zone: desert_house, aliases: [terrace]}
  - {id: plant_shop, name: plant shop, zone: desert_house, aliases: [shop, kiosk]}
  - {id: rock_garden, name: rock garden, zone: alpine_house, aliases: [rockery]}
  - {id: seed_bank, name: seed bank, zone: alpine_house, aliases: [vault]}
  - {id: potting_shed, name: potting shed, zone: nursery, aliases: [shed]}
  - {id: bench_3, name: bench 3, zone: nursery}
  - {id: bench_7, name: bench 7, zone: nursery, aliases: [mist bench]}
  - {id: compost_yard, name: compost yard, zone: nursery, aliases: [heap]}
  - {id: solar_dock, name: solar dock, zone: nursery, aliases: [charging point]}
  - {id: pesticide_locker, name: pesticide locker, zone: quarantine_wing, aliases: [chemical store]}
robots:
  - {id: MULE2, zone: tropical_house}
  - {id: MULE5, zone: tropical_house}
  - {id: WREN1, zone: tropical_house}
  - {id: WREN4, zone: tropical_house}
  - {id: MULE8, zone: desert_house}
  - {id: MULE9, zone: desert_house}
  - {id: WREN6, zone: desert_house}
  - {id: MULE14, zone: alpine_house}
  - {id: WREN10, zone: alpine_house}
  - {id: WREN13, zone: alpine_house}
  - {id: MULE16, zone: nursery}
  - {id: MULE20, zone: nursery}
  - {id: MULE27, zone: nursery}
  - {id: WREN22, zone: nursery}
