sections:
  - title: "Vehicle handbook: Dimensions and loads"
    text: "The Bollard carrier is a driverless flatbed vehicle that moves containers between the quay cranes and the stacking yard. It is 14.8 m long and 3.1 m wide, and it weighs 27 tonnes empty. A single container may weigh up to 41 tonnes, while a pair of 20-foot containers may weigh up to 62 tonnes together. The two containers of a pair must not differ by more than 13 tonnes. The platform stands 1.9 m above the ground when lowered and 2.4 m when raised."
    questions:
      - ["What does a Bollard put on the scales with nothing aboard?", "The Bollard carrier is 14.8 m long and 3.1 m wide, and it weighs 27 tonnes empty."]
      - ["How heavy may a pair of 20-foot boxes be, and how unequal may the two be?", "A pair of 20-foot containers may weigh up to 62 tonnes together. The two containers of a pair must not differ by more than 13 tonnes."]
      - ["can it take one 46 tonne box", "A single container may weigh up to 41 tonnes. A container of 46 tonnes is over that limit, so no, it cannot."]
      - ["What is the total weight of a carrier with a 30 tonne container on it?", "The carrier weighs 27 tonnes empty. With a 30 tonne container, the total is 27 + 30 = 57 tonnes."]
  - title: "Vehicle handbook: Speeds and spacing"
    text: "On the main lanes a carrier travels at up to 6 m/s empty and 5 m/s with a container. Bends are taken at 2.8 m/s, and crab moves, in which all four wheels point the same way, are limited to 1.3 m/s. Under a quay crane the limit is 1.8 m/s, because lashing crews may be working close to the lane. Carriers keep a gap of 22 m on dry pavement and 34 m on wet pavement. In a standing queue the gap closes to 4.5 m."
    questions:
      - ["following distance in the rain?", "Carriers keep a gap of 34 m on wet pavement, and a gap of 22 m on dry pavement."]
      - ["Why do the carriers slow down beneath the quay cranes?", "Under a quay crane the limit is 1.8 m/s, because lashing crews may be working close to the lane."]
      - ["How long does a loaded carrier need for 400 m of main lane at full speed?", "On the main lanes a carrier travels at up to 5 m/s with a container, so it needs 400 ÷ 5 = 80 seconds."]
      - ["Is a carrier allowed to take a bend at 2.2 m/s?", "Bends are taken at 2.8 m/s. A speed of 2.2 m/s is under that, so yes, it is allowed."]
  - title: "Vehicle handbook: Tyres and wheels"
    text: "Each carrier runs on four pneumatic tyres, inflated to 9.5 bar when cold. A pressure below 8.2 bar raises a warning, and a pressure below 7.1 bar stops the carrier. The tyres are filled with nitrogen, because damp harbour air would rust the rims from the inside. New tread is 64 mm deep, and a tyre is replaced once its tread is below 17 mm. Each wheel is held by 24 nuts, which are tightened to 680 N·m and checked again after the first 50 km."
    questions:
      - ["How hard should I pump up a tyre that has stood overnight?", "Each carrier runs on four pneumatic tyres, which are inflated to 9.5 bar when cold."]
      - ["At what tyre pressure does a carrier halt, and at what tread depth is a tyre changed?", "A pressure below 7.1 bar stops the carrier. A tyre is replaced once its tread is below 17 mm."]
      - ["why nitrogen in the tyres", "The tyres are filled with nitrogen, because damp harbour air would rust the rims from the inside."]
      - ["How many wheel nuts are there on one whole carrier?", "Each carrier runs on four tyres, and each wheel is held by 24 nuts, so there are 4 × 24 = 96 nuts."]
  - title: "Vehicle handbook: Hydraulic platform"
    text: "The platform lets a carrier leave a container on a steel transfer rack without waiting for a yard crane. Six hydraulic cylinders raise it in 26 seconds and lower it in 19 seconds. The working pressure is 185 bar, and the relief valve opens at 230 bar. The platform circuit holds 140 litres of biodegradable ester oil, while the separate steering circuit holds 55 litres. With the platform raised, the carrier may creep at 0.4 m/s for no more than 28 m, which is enough to enter a rack."
    questions:
      - ["How much time does the platform take to come down?", "Six hydraulic cylinders raise the platform in 26 seconds and lower it in 19 seconds."]
      - ["At what pressure does the relief valve act, and what fluid is in the platform circuit?", "The relief valve opens at 230 bar. The platform circuit holds 140 litres of biodegradable ester oil."]
      - ["How much oil do I need to fill both hydraulic circuits?", "The platform circuit holds 140 litres and the steering circuit holds 55 litres, so you need 140 + 55 = 195 litres."]
      - ["May a carrier creep 45 m with its platform up?", "With the platform raised, the carrier may creep for no more than 28 m. A distance of 45 m is more than that, so no, it may not."]
  - title: "Power manual: Traction battery"
    text: "The traction battery is a removable 690 V cassette that weighs 4.6 tonnes and provides 280 kWh of usable energy. A carrier uses 35 kWh per hour in vessel work and 21 kWh per hour in yard reshuffling. It asks for a swap at 28% charge and refuses new containers at 16% charge. A glycol loop holds the cells between 19 °C and 31 °C. A separate 48 V reserve battery keeps the radio, lamps and controller alive for 55 minutes while the cassette is out."
    questions:
      - ["cassette weight?", "The traction battery is a removable 690 V cassette that weighs 4.6 tonnes and provides 280 kWh of usable energy."]
      - ["How many hours of vessel work does a full cassette's usable energy cover?", "The cassette provides 280 kWh of usable energy, and a carrier uses 35 kWh per hour in vessel work, so it covers 280 ÷ 35 = 8 hours."]
      - ["When does a carrier request a fresh battery, and what powers its radio during the change?", "It asks for a swap at 28% charge. A separate 48 V reserve battery keeps the radio, lamps and controller alive for 55 minutes while the cassette is out."]
      - ["How low does the charge get before a carrier turns down work?", "A carrier refuses new containers at 16% charge, and it asks for a swap at 28% charge."]
  - title: "Power manual: Swap hall"
    text: "The swap hall stands behind the reefer stacks and has two drive-through lanes and 18 charging shelves. A shuttle pulls the spent cassette out of the carrier's landward side and pushes in a full one, and each swap takes 6 minutes. Shelves charge at 170 kW by night but at only 110 kW by day, because the quay cranes share the same substation. A cassette warmer than 38 °C rests on a cooling shelf before it is charged. The hall door is 4.1 m high, so carriers must enter without a container."
    questions:
      - ["Why is charging slower during the daytime?", "Shelves charge at 170 kW by night but at only 110 kW by day, because the quay cranes share the same substation."]
      - ["Five carriers are queuing for one swap lane. How long until all are done?", "Each swap takes 6 minutes, so five carriers in one lane take 5 × 6 = 30 minutes."]
      - ["How many cassettes can the hall charge at once?", "The swap hall stands behind the reefer stacks and has two drive-through lanes and 18 charging shelves."]
      - ["cassette came out at 42 °C, does it have to cool first", "A cassette warmer than 38 °C rests on a cooling shelf before it is charged. At 42 °C it is warmer than that, so yes, it has to cool first."]
  - title: "Guidance manual: Transponder grid"
    text: "A carrier finds its position from passive transponders set 45 mm deep in the pavement. They are spaced 2 m apart under the quay cranes and 3.5 m apart on the main lanes. One antenna under each end of the carrier reads them, giving a position accurate to 23 mm. Satellite positioning is used only in the parking area, because ships and crane booms reflect the signals along the quay. A carrier slows to half speed after three missed transponders in a row and stops after seven."
    questions:
      - ["How far below the surface are the position tags buried?", "A carrier finds its position from passive transponders set 45 mm deep in the pavement."]
      - ["What is the reason for not navigating by satellite on the quay?", "Satellite positioning is used only in the parking area, because ships and crane booms reflect the signals along the quay."]
      - ["How far apart are the transponders on the main lanes, and how many can a carrier miss before it halts?", "The transponders are spaced 3.5 m apart on the main lanes. A carrier slows to half speed after three missed transponders in a row and stops after seven."]
      - ["position accuracy?", "One antenna under each end of the carrier reads the transponders, giving a position accurate to 23 mm."]
  - title: "Guidance manual: Radar and radio"
    text: "A 77 GHz radar at each end of the carrier detects vehicles at up to 85 m and people at up to 38 m. Ultrasonic strips along the sides cover the nearest 2.6 m and are active only during crab moves. Orders arrive from the terminal controller over a private LTE network with five masts. The carrier reports its position every 400 ms and renews its lane reservation every 1.5 seconds. If the radio is silent for 9 seconds, it drives to the end of its reserved lane and waits there."
    questions:
      - ["From how far away can a carrier notice someone on foot?", "A 77 GHz radar at each end of the carrier detects people at up to 38 m."]
      - ["When are the side sensors in use, and what does a carrier do if it loses radio contact?", "Ultrasonic strips along the sides are active only during crab moves. If the radio is silent for 9 seconds, the carrier drives to the end of its reserved lane and waits there."]
      - ["Will the radar pick up a van that is 70 m ahead?", "The radar detects vehicles at up to 85 m. A van at 70 m is within that range, so yes, it will."]
      - ["how often does it send its location", "The carrier reports its position every 400 ms and renews its lane reservation every 1.5 seconds."]
  - title: "Operating procedures: Quay crane handover"
    text: "A carrier waits in the buffer lane, 32 m short of the quay crane, until the crane calls it forward. It must stop within 60 mm of the target for a single container and within 35 mm for a twin lift. The parking brakes are applied before the spreader comes lower than 7 m above the platform. Four load pins confirm the landing by showing a steady weight for 2 seconds. The carrier leaves only when the empty spreader has risen 3 m clear of the container roof."
    questions:
      - ["How precisely must a carrier park when the crane handles two boxes together?", "A carrier must stop within 35 mm of the target for a twin lift, and within 60 mm for a single container."]
      - ["Where does a carrier wait for the crane, and when may it drive off after loading?", "A carrier waits in the buffer lane, 32 m short of the quay crane. It leaves only when the empty spreader has risen 3 m clear of the container roof."]
      - ["How does the carrier know that a container has been set down on it?", "Four load pins on the carrier confirm the landing by showing a steady weight for 2 seconds."]
      - ["A carrier stopped 50 mm off target for a twin lift. Is that close enough?", "A carrier must stop within 35 mm of the target for a twin lift. An offset of 50 mm is more than that, so no, it is not close enough."]
  - title: "Operating procedures: Wind, fog and ice"
    text: "Wind is measured on top of the control tower and averaged over 2 minutes. Empty containers are not carried in wind above 18 m/s, and laden containers are not carried in wind above 24 m/s. Above 29 m/s all carriers drive to the storm park behind the workshop, where the crew chocks their wheels. In fog with visibility below 120 m, lane speed is cut to 3.2 m/s. Icy lanes are treated with potassium formate instead of rock salt, because salt corrodes the antenna housings."
    questions:
      - ["It's blowing 21 m/s. Can we still move laden containers?", "Laden containers are not carried in wind above 24 m/s. A wind of 21 m/s is below that, so yes, you can."]
      - ["At what wind speed does the whole fleet take shelter?", "Above 29 m/s all carriers drive to the storm park behind the workshop, where the crew chocks their wheels."]
      - ["Where is the wind reading taken, and what changes in thick fog?", "Wind is measured on top of the control tower. In fog with visibility below 120 m, lane speed is cut to 3.2 m/s."]
      - ["why cant we just salt the lanes", "Icy lanes are treated with potassium formate instead of rock salt, because salt corrodes the antenna housings."]
  - title: "Operating procedures: Towing a dead carrier"
    text: "Before anyone enters the fenced area, the tower controller closes all lanes within 75 m of the dead carrier. Two mechanics drive out in the orange tug and attach the rigid tow bar to either end. They release the spring brakes by working the hand pump to 130 bar, and then open the yellow bypass valve so that the steering can follow the tug. Towing is limited to 2 m/s empty and 1.1 m/s with a container. A carrier with a flat tyre is never towed and is repaired where it stands."
    questions:
      - ["How large an area is shut off around a broken-down carrier?", "Before anyone enters the fenced area, the tower controller closes all lanes within 75 m of the dead carrier."]
      - ["How are the brakes freed for towing, and how fast may we tow with a box aboard?", "The mechanics release the spring brakes by working the hand pump to 130 bar. Towing is limited to 1.1 m/s with a container."]
      - ["What is the shortest time for towing an empty carrier 600 m?", "Towing is limited to 2 m/s empty, so the tow takes at least 600 ÷ 2 = 300 seconds."]
      - ["B-29 has a puncture. We tow it to the workshop as usual, right?", "A carrier with a flat tyre is never towed and is repaired where it stands. B-29 has a flat tyre, so no, you do not tow it."]
  - title: "Service plan: Intervals"
    text: "Every carrier passes through the freshwater wash once in 9 days, and the wash takes 15 minutes. The steering kingpins are greased every 350 operating hours, and the platform guides every 700 operating hours. Hydraulic filters are changed every 1,400 operating hours, but the oil itself lasts 5,600 operating hours. The load pins are calibrated every 11 months with a concrete test container of 33 tonnes. A minor service occupies a workshop pit for 4 hours, while a major service occupies it for 13 hours."
    questions:
      - ["kingpin lube interval", "The steering kingpins are greased every 350 operating hours, and the platform guides every 700 operating hours."]
      - ["How long does the hydraulic oil last, and what is used to calibrate the load pins?", "The oil lasts 5,600 operating hours. The load pins are calibrated every 11 months with a concrete test container of 33 tonnes."]
      - ["How much pit time do three major services take up?", "A major service occupies a workshop pit for 13 hours, so three take 3 × 13 = 39 hours."]
      - ["carrier rinse how often", "Every carrier passes through the freshwater wash once in 9 days, and the wash takes 15 minutes."]
  - title: "Terminal planning: Fleet capacity"
    text: "The terminal owns 58 carriers, of which 7 are normally in the workshop or the swap hall. Planners assign five carriers to each quay crane at the north berth and six to each crane at the south berth, which is further from the yard. A quay crane averages 30 moves per hour when discharging and 26 moves per hour when loading. A round trip takes 10 minutes from the north berth and 12 minutes from the south berth. The yard has 44 transfer racks, of which 8 are kept for dangerous goods."
    questions:
      - ["How many carriers do four cranes at the south berth need?", "Planners assign six carriers to each crane at the south berth, so four cranes need 4 × 6 = 24 carriers."]
      - ["What hourly rate does a crane reach when it is putting boxes onto a ship?", "A quay crane averages 26 moves per hour when loading, and 30 moves per hour when discharging."]
      - ["How big is the fleet, and how long is a return journey from the north berth?", "The terminal owns 58 carriers. A round trip takes 10 minutes from the north berth."]
      - ["racks left for ordinary cargo?", "The yard has 44 transfer racks, of which 8 are kept for dangerous goods, so 44 − 8 = 36 racks are left."]
  - title: "Fault guide: Steering codes"
    text: "ST-210, with slow steering on both axles and a whining pump, is caused by a clogged suction strainer in the steering oil tank. Cleaning the strainer takes about 50 minutes. ST-214, with slow steering on one axle only and a quiet pump, is caused by a sticking proportional valve on that axle. ST-219, with wheels that knock and weave from side to side on a straight lane, is caused by a worn track rod joint. A joint with more than 1.6 mm of play must be replaced before the carrier works again."
    questions:
      - ["B-12 is sluggish turning its wheels at the front and the back, and the pump is howling. What's wrong?", "Slow steering on both axles with a whining pump is caused by a clogged suction strainer in the steering oil tank."]
      - ["On B-47 just the rear wheels are late to turn. The pump sounds normal. What is the cause?", "Slow steering on one axle only, with a quiet pump, is caused by a sticking proportional valve on that axle."]
      - ["A track rod joint has 2.1 mm of play. Does it need changing?", "A joint with more than 1.6 mm of play must be replaced. A play of 2.1 mm is more than that, so yes, it needs changing."]
      - ["What is behind ST-219, and how long does it take to clean the strainer for ST-210?", "ST-219 is caused by a worn track rod joint. Cleaning the strainer takes about 50 minutes."]
  - title: "Fault guide: Platform codes"
    text: "PL-330, with a platform that rises in jerks and foamy oil in the sight glass, is caused by air entering through a cracked suction hose. PL-333, with a platform that rises in jerks and squeals while the oil stays clear, is caused by dry platform guides. PL-338, with one corner sinking under a parked container, is caused by a torn piston seal in that corner's cylinder. A corner may sink by no more than 6 mm in an hour. Fit all four red safety props before working under the platform, because opening any hose lets it drop."
    questions:
      - ["B-05 lifts in fits and starts with a screech. The oil looks perfectly clear. Why?", "A platform that rises in jerks and squeals while the oil stays clear is caused by dry platform guides."]
      - ["b33 platform judders going up, oil all frothy", "A platform that rises in jerks, with foamy oil in the sight glass, is caused by air entering through a cracked suction hose."]
      - ["Why do the props have to go in before I crawl under the platform?", "Fit all four red safety props before working under the platform, because opening any hose lets it drop."]
      - ["How much droop is tolerated at one corner of the platform?", "A corner of the platform may sink by no more than 6 mm in an hour."]
  - title: "Fault guide: Positioning codes"
    text: "TG-402, raised by every carrier at the same spot, is caused by a transponder crushed by pavement settlement. Drill it out and set a new one in resin, which needs 3 hours to cure. TG-405, raised by one carrier all over the terminal and mostly after rain, is caused by water in the antenna connector. TG-409, raised by one carrier all over the terminal but only under heavy containers, is caused by a sagging antenna bracket. The antenna should hang 260 mm above the pavement on an empty carrier and at least 210 mm on a loaded one."
    questions:
      - ["B-21 keeps missing transponders wherever it goes after a downpour, loaded or not. The others are fine. What is it?", "TG-405, raised by one carrier all over the terminal and mostly after rain, is caused by water in the antenna connector."]
      - ["B-54 gets positioning faults in every lane, but only with a really heavy box on. What is the cause?", "TG-409, raised by one carrier all over the terminal but only under heavy containers, is caused by a sagging antenna bracket."]
      - ["What causes TG-402, and how long does the repair need to harden?", "TG-402 is caused by a transponder crushed by pavement settlement. The new one is set in resin, which needs 3 hours to cure."]
      - ["Is an antenna height of 190 mm acceptable on a loaded carrier?", "The antenna should hang at least 210 mm above the pavement on a loaded carrier. A height of 190 mm is below that, so no, it is not acceptable."]
  - title: "Fault guide: High-voltage codes"
    text: "HV-511, an insulation alarm that follows a cassette from carrier to carrier, is caused by glycol leaking inside that cassette. HV-516, an insulation alarm that stays with the carrier after a swap, is caused by salt crust in the motor terminal box. HV-520, with power reduced on hot days and the cooling fan at full speed, is caused by a radiator choked with grain dust. Insulation resistance must be at least 3 megohms before a carrier is released. After pulling the service disconnect, wait 12 minutes for the inverter capacitors to drain."
    questions:
      - ["We gave B-38 two different batteries and it still has its insulation alarm. What is the root cause?", "An insulation alarm that stays with the carrier after a swap is caused by salt crust in the motor terminal box."]
      - ["B-09's insulation warning vanished after a swap, then showed up on B-44, which got its old battery. Why?", "An insulation alarm that follows a cassette from carrier to carrier is caused by glycol leaking inside that cassette."]
      - ["What insulation reading do I need for release, and how long do I wait after disconnecting?", "Insulation resistance must be at least 3 megohms before a carrier is released. After pulling the service disconnect, wait 12 minutes for the inverter capacitors to drain."]
      - ["insulation reads 5 megohms, enough to release?", "Insulation resistance must be at least 3 megohms before a carrier is released. A reading of 5 megohms is above that, so yes, it is enough."]
  - title: "Fault guide: Swap hall codes"
    text: "SW-601, with the shuttle stalling halfway out on one carrier in either lane, is caused by a seized slide roller in that carrier's cassette bay. SW-604, with the shuttle stalling halfway out on every carrier in one lane, is caused by a stretched shuttle chain. SW-608, with a cassette fully inserted but not locked, is caused by gravel in the latch pocket. The shuttle normally pulls with 8 kN and gives up at 14 kN. It tries twice, 45 seconds apart, before it calls the duty electrician."
    questions:
      - ["B-16's battery gets stuck half extracted, whichever lane we use. Other carriers swap fine. What has failed?", "The shuttle stalling halfway out on one carrier in either lane is caused by a seized slide roller in that carrier's cassette bay."]
      - ["b50 new cassette is all the way in but wont latch", "SW-608, with a cassette fully inserted but not locked, is caused by gravel in the latch pocket."]
      - ["At what force does the shuttle abandon a pull?", "The shuttle gives up at 14 kN, while it normally pulls with a force of 8 kN."]
      - ["What does SW-604 point to, and who is called when the shuttle's attempts fail?", "SW-604 is caused by a stretched shuttle chain. The shuttle tries twice, 45 seconds apart, before it calls the duty electrician."]
  - title: "Fault guide: Weighing codes"
    text: "WT-702, with a weight shown on an empty platform, is caused by a loose twistlock lying on a load pad. WT-706, with a weight that jumps about whenever the carrier steers, is caused by a load pin cable chafed by the steering arm. WT-711, with a steady weight that differs from the manifest on every carrier that takes the same container, is caused by a misdeclared cargo weight. The permitted difference from the manifest is 900 kg. Containers outside that limit go to the inspection stand, because a wrong weight would spoil the ship's stability calculation."
    questions:
      - ["B-02 claims to be carrying something although there is no box on it. What should I look for?", "WT-702, with a weight shown on an empty platform, is caused by a loose twistlock lying on a load pad."]
      - ["The load reading on B-41 goes wild in every corner and settles on the straights. What causes that?", "A weight that jumps about whenever the carrier steers is caused by a load pin cable chafed by the steering arm."]
      - ["Why are containers with the wrong weight pulled aside?", "Containers outside the limit go to the inspection stand, because a wrong weight would spoil the ship's stability calculation."]
      - ["How far may the measured weight stray from the paperwork?", "The permitted difference from the manifest is 900 kg. Containers outside that limit go to the inspection stand."]
  - title: "Fault guide: Braking codes"
    text: "BR-803, with long stops and a burnt smell at the wheels only in the first trip after a swap, is caused by a cassette charged too full to accept regenerative braking. Shelves should therefore end the charge at 94%. BR-807, with long stops at any charge level and a wet streak on one rim, is caused by a leaking hub seal that oils the disc. BR-812, with brakes that are slow to release, is caused by lost gas pressure in the brake accumulator. The accumulator is precharged to 88 bar and is tested every 5 months."
    questions:
      - ["B-27 overshoots its stops and stinks of hot brakes right after a battery change, then behaves. Why?", "Long stops and a burnt smell only in the first trip after a swap are caused by a cassette charged too full to accept regenerative braking."]
      - ["B-35 takes too long to pull up all shift, and one wheel has a greasy trail on it. What's the fault?", "Long stops at any charge level, with a wet streak on one rim, are caused by a leaking hub seal that oils the disc."]
      - ["shelf charge cutoff and accumulator precharge?", "Shelves should end the charge at 94%. The accumulator is precharged to 88 bar and is tested every 5 months."]
      - ["An accumulator measures 70 bar. How far is that below its precharge?", "The accumulator is precharged to 88 bar, so a reading of 70 bar is 88 − 70 = 18 bar below it."]
  - title: "Incident report: Radio dropouts on the quay"
    text: "On 6 February, eleven carriers lost radio contact at the south berth, but only while a very large vessel lay alongside. The cause was the vessel's deck cargo shadowing mast 4, and the mast was later raised from 25 m to 40 m. On 17 February, carriers lost contact at both berths for a few seconds exactly on every hour. That fault was caused by a scheduled database backup saturating the link to the masts. The first event cost 95 crane moves, and the second cost 37 crane moves."
    questions:
      - ["B-18 and its neighbours go offline at the south berth whenever a giant ship is in. What explains it?", "Lost radio contact at the south berth while a very large vessel lay alongside was caused by the vessel's deck cargo shadowing mast 4."]
      - ["B-56 and the rest drop off the network briefly at 10:00, 11:00 and 12:00, at either berth. Cause?", "Lost contact at both berths exactly on every hour was caused by a scheduled database backup saturating the link to the masts."]
      - ["mast 4 went up by how much", "The mast was raised from 25 m to 40 m, so it was made 40 − 25 = 15 m taller."]
      - ["How many carriers were hit on 6 February, and how many moves did that event cost?", "On 6 February, eleven carriers lost radio contact at the south berth. That first event cost 95 crane moves."]
  - title: "Incident report: Containers landing badly"
    text: "In October, containers landed on the corner guides of every carrier that served crane 3, always about 140 mm too far north. The cause was a slipped gantry encoder on the crane, which sent the carriers a wrong stopping target. In November, containers landed on the guides of carrier B-23 under every crane, while other carriers loaded cleanly. The cause was a wrong antenna offset entered after a controller replacement. Crane 3 was out of use for 7 hours and B-23 for 2 days. Offsets are now checked by a second mechanic and the workshop foreman."
    questions:
      - ["Boxes keep striking the guides on B-31 no matter which crane loads it, and no other carrier has trouble. What is the likely cause?", "Containers landing on the guides of one carrier under every crane were caused by a wrong antenna offset entered after a controller replacement."]
      - ["b14 and all the others park off by the same bit under one crane, boxes hit the guides. why", "The cause was a slipped gantry encoder on the crane, which sent the carriers a wrong stopping target."]
      - ["How long was crane 3 down, and who verifies offsets now?", "Crane 3 was out of use for 7 hours. Offsets are now checked by a second mechanic and the workshop foreman."]
      - ["october landing error size?", "In October, containers landed on the corner guides of every carrier that served crane 3, always about 140 mm too far north."]
unanswerable:
  - "What is the turning radius of a Bollard carrier?"
  - "How much does a new tyre weigh?"
  - "How many litres of glycol does the battery cooling loop hold?"
  - "total number of transponders in the terminal?"
  - "Which frequency band does the private LTE network use?"
  - "What does ST-225 mean?"
  - "How far away must lightning be for the carriers to keep working?"
  - "B-43's warning lamps flicker whenever its platform comes down. What is the cause?"
  - "how thick is a new brake disc"
  - "How many charge cycles does a cassette last?"
