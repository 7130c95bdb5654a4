sections:
  - title: "Drive unit: Speed limits"
    text: "The Tern courier travels at up to 1.4 m/s in service tunnels, 0.9 m/s in public corridors and 0.5 m/s on wards. Reversing is limited to 0.2 m/s everywhere. With a specimen rack fitted, acceleration drops from 0.6 m/s² to 0.3 m/s² to prevent spills."
    questions:
      - ["How fast may a Tern go on a ward?", "On wards the Tern courier travels at up to 0.5 m/s, compared with 0.9 m/s in public corridors."]
      - ["what changes when a specimen rack is fitted", "With a specimen rack fitted, acceleration drops from 0.6 m/s² to 0.3 m/s² to prevent spills."]
      - ["Is 1.1 m/s permitted in a public corridor?", "The limit in public corridors is 0.9 m/s. A speed of 1.1 m/s is above that, so no, it is not permitted."]
  - title: "Drive unit: Wheels and casters"
    text: "Two 160 mm polyurethane wheels provide differential drive, and four 75 mm casters carry the corners. Suture thread wrapped around a caster axle causes squeaking and a steady pull to one side. Lift the skirt and spin each caster by hand; a clean one turns for at least 3 seconds."
    questions:
      - ["Describe the Tern's wheel arrangement.", "Two 160 mm polyurethane wheels provide differential drive, and four 75 mm casters carry the corners."]
      - ["Tern-12 squeaks and keeps veering left after its theatre rounds. What's wrong?", "Suture thread is wrapped around a caster axle, causing the squeak and the pull. Lift the skirt and spin each caster by hand."]
      - ["A caster spins for 5 seconds when flicked. Does it pass as clean?", "A clean caster turns for at least 3 seconds. This one turns for 5 seconds, so yes, it passes."]
  - title: "Battery manual: Pack specification"
    text: "Each Tern carries a 25.6 V lithium iron phosphate pack rated at 40 Ah and weighing 11 kg. A full pack lasts 9 hours on pharmacy rounds or 6 hours towing linen carts. Packs are retired after 2,500 cycles or when capacity falls below 32 Ah."
    questions:
      - ["battery chemistry and voltage?", "Each Tern carries a 25.6 V lithium iron phosphate pack, rated at 40 Ah."]
      - ["When is a pack taken out of use for good?", "Packs are retired after 2,500 cycles or when their capacity falls below 32 Ah."]
      - ["How much longer does a charge last on pharmacy rounds than on linen towing?", "A full pack lasts 9 hours on pharmacy rounds and 6 hours towing linen carts, so it lasts 3 hours longer."]
  - title: "Battery manual: Charge thresholds"
    text: "Below 35% charge a Tern declines routine jobs but still accepts urgent blood deliveries. Below 18% it declines all jobs and returns to a dock. At 6% it parks against the nearest wall and calls a porter. A docked robot rejoins the pool at 70%."
    questions:
      - ["At what level does a docked Tern become available again?", "A docked Tern rejoins the pool once its charge has reached 70%."]
      - ["Tern-04 shows 27% and keeps turning down meal runs, although it just took an urgent blood job. Why?", "Its charge is below the 35% threshold. At that level a Tern declines routine jobs but still accepts urgent blood deliveries."]
      - ["Will a robot at 15% take an urgent blood delivery?", "Below 18% a Tern declines all jobs and returns to a dock. Since 15% is below that, no, it will not take the delivery."]
  - title: "Sensor guide: Obstacle sensing"
    text: "A 270-degree lidar mounted 18 cm above the floor detects legs and walls out to 20 m. An upward-tilted depth camera sees overhanging bed rails within 3 m. Six ultrasonic sensors cover glass doors within 1.5 m, because lidar beams pass straight through clear panes."
    questions:
      - ["Which sensors does the Tern use to find obstacles?", "The Tern uses a 270-degree lidar for legs and walls, a depth camera for overhanging bed rails, and six ultrasonic sensors for glass doors."]
      - ["lidar mounting height", "The lidar is mounted 18 cm above the floor and detects legs and walls out to 20 m."]
      - ["Tern-09 avoids people and walls perfectly well but has nudged a clear glass door twice. Where is the fault?", "The ultrasonic sensors are failing to detect the glass. Lidar beams pass straight through clear panes, so the robot depends on those six sensors at glass doors."]
  - title: "Sensor guide: Cliff sensors"
    text: "Three infrared cliff sensors look down from the front skirt and stop the robot at any drop deeper than 45 mm. Black entrance mats absorb infrared light and read as a drop, producing CLIFF_DETECTED on level floor. Replace such mats with grey ones; never tape over the sensors."
    questions:
      - ["How does a Tern notice a drop ahead?", "Three infrared cliff sensors look down from the front skirt and stop the robot at any drop deeper than 45 mm."]
      - ["Since new black matting went down in reception, Tern-21 halts there with CLIFF_DETECTED. The floor is flat. Cause?", "The black mats absorb infrared light, so the cliff sensors read them as a drop. Replace the mats with grey ones."]
      - ["Would a 30 mm dip set off the cliff stop?", "The cliff sensors stop the robot at drops deeper than 45 mm. A 30 mm dip is shallower, so no, it would not."]
  - title: "Localization: Filter inputs"
    text: "An extended Kalman filter combines wheel odometry at 50 Hz, gyroscope yaw rate at 200 Hz and lidar scan matches at 10 Hz. A barometer, sampled at 2 Hz, is used only to confirm the floor number. The filter publishes the pose at 40 Hz."
    questions:
      - ["What goes into the Tern's pose estimate?", "An extended Kalman filter combines wheel odometry at 50 Hz, gyroscope yaw rate at 200 Hz and lidar scan matches at 10 Hz."]
      - ["what's the barometer for", "The barometer, sampled at 2 Hz, is used only to confirm the floor number."]
      - ["How many poses does the filter put out in 5 seconds?", "The filter publishes the pose at 40 Hz, so in 5 seconds it publishes 200 poses."]
  - title: "Localization: Long corridors"
    text: "Featureless corridors longer than 30 m give the scan matcher nothing to fix position along the direction of travel. The robot stays centred but overshoots doorways. Reflective markers every 12 m cure this. When position uncertainty exceeds 0.4 m, the Tern stops and reports POSE_UNCERTAIN."
    questions:
      - ["How far apart should reflective markers be in a bare corridor?", "Reflective markers should be placed every 12 m to stop the robot overshooting doorways."]
      - ["In the plain 60 m link corridor, Tern-17 holds the middle nicely yet drives past its door. What explains that?", "The featureless corridor gives the scan matcher nothing to fix position along the direction of travel. Reflective markers every 12 m cure the overshoot."]
      - ["Position uncertainty has reached 0.55 m. Does the robot stop?", "The Tern stops when position uncertainty exceeds 0.4 m. Since 0.55 m exceeds that, yes, it stops and reports POSE_UNCERTAIN."]
  - title: "Navigation: Planner layers"
    text: "The route planner runs A* over a building graph of corridors, doors and lifts, and replans every 15 seconds. The local planner uses a timed elastic band to steer around people within 4 m, updating 12 times per second. Only the route planner can choose another lift."
    questions:
      - ["How does the route planner differ from the local planner?", "The route planner runs A* over the building graph and replans every 15 seconds. The local planner uses a timed elastic band to steer around people within 4 m, updating 12 times per second."]
      - ["local planner update rate?", "The local planner updates 12 times per second while steering around people within 4 m."]
      - ["Can the local planner switch to a different lift when one is crowded?", "Only the route planner can choose another lift. So no, the local planner cannot switch lifts; it steers around nearby people."]
  - title: "Navigation: Passing beds"
    text: "A Tern gives way to beds by pulling into the nearest marked alcove within 8 m. It passes a parked bed only if the gap is at least 85 cm. With a smaller gap it waits 40 seconds, announces itself twice, and then requests a detour."
    questions:
      - ["What does the courier do to give way to a bed?", "A Tern gives way to beds by pulling into the nearest marked alcove within 8 m."]
      - ["Tern-06 paused by a parked bed that left 70 cm free, spoke twice and then went another way. Why?", "The gap was smaller than the 85 cm needed to pass. The robot therefore waited 40 seconds, announced itself twice and requested a detour."]
      - ["There's 95 cm beside a parked bed. Enough to get by?", "A Tern passes a parked bed if the gap is at least 85 cm. The gap is 95 cm, so yes, it is enough."]
  - title: "Safety monitor: Stop conditions"
    text: "The safety monitor cuts motor torque when bumper force exceeds 25 N, chassis tilt exceeds 7 degrees, an object enters the 30 cm protective field, or the controller heartbeat is missing for 120 ms. Field stops clear themselves after 2 seconds; all other stops need a staff badge."
    questions:
      - ["Which conditions make the safety monitor cut torque?", "Torque is cut when bumper force exceeds 25 N, tilt exceeds 7 degrees, an object enters the 30 cm protective field, or the controller heartbeat is missing for 120 ms."]
      - ["How is clearing a field stop different from clearing the others?", "Field stops clear themselves after 2 seconds, whereas all other stops need a staff badge."]
      - ["Tern-30 lost torque on a temporary ramp. The log shows 9 degrees of tilt, no bumper force and a clear field. What tripped it?", "Chassis tilt tripped the safety monitor, because 9 degrees exceeds the 7 degree limit. Clearing this stop needs a staff badge."]
  - title: "Safety monitor: Fire alarm response"
    text: "On a fire alarm signal, every Tern leaves any lift at the next floor, clears fire doors by at least 2 m and parks on the right-hand wall. Drawers stay locked. Missions resume only after the facilities desk sends an all-clear; silencing the bells is not sufficient."
    questions:
      - ["What do the robots do in a fire alarm?", "Every Tern leaves any lift at the next floor, clears fire doors by at least 2 m and parks on the right-hand wall with its drawers locked."]
      - ["The drill bells went quiet ten minutes ago, yet Tern-02 and the rest are still parked along the wall. How come?", "The facilities desk has not sent the all-clear. Missions resume only after that signal, and silencing the bells is not sufficient."]
      - ["Is parking 1.2 m from a fire door acceptable during an alarm?", "A Tern must clear fire doors by at least 2 m. A distance of 1.2 m is too close, so no."]
  - title: "Error codes: LIFT_CALL_TIMEOUT"
    text: "LIFT_CALL_TIMEOUT is raised when a requested lift has not arrived within 180 seconds. The robot tries 3 times before choosing another shaft. If every robot fails at the same shaft while passengers ride normally, its relay gateway has hung. Power-cycle the gateway in the motor room."
    questions:
      - ["meaning of LIFT_CALL_TIMEOUT", "LIFT_CALL_TIMEOUT means that a requested lift has not arrived within 180 seconds."]
      - ["Tern-11 and every other courier time out at shaft C, though visitors are using it fine. What has failed?", "The relay gateway for that shaft has hung. Power-cycle the gateway in the motor room."]
      - ["If every lift call times out, how long passes before the robot picks another shaft?", "Each call times out after 180 seconds and the robot tries 3 times, so 540 seconds pass before it chooses another shaft."]
  - title: "Error codes: DRAWER_LATCH_OPEN"
    text: "DRAWER_LATCH_OPEN appears when a drawer switch stays open for 20 seconds after closing is commanded. The robot will not depart. The usual cause is a medicine bag caught behind the drawer, which leaves it about 5 mm proud. Pull the drawer fully out and clear the rear channel."
    questions:
      - ["When is DRAWER_LATCH_OPEN shown?", "DRAWER_LATCH_OPEN appears when a drawer switch stays open for 20 seconds after closing is commanded."]
      - ["Tern-15 won't leave pharmacy and one drawer sticks out a few millimetres. Likely reason?", "A medicine bag is caught behind the drawer, keeping its switch open. Pull the drawer fully out and clear the rear channel."]
      - ["What effect does an unlatched drawer fault have on a delivery?", "While DRAWER_LATCH_OPEN is present, the robot will not depart on its delivery."]
  - title: "Error codes: COOLBOX_TEMP_HIGH"
    text: "The blood coolbox is held at 4 °C. COOLBOX_TEMP_HIGH is raised after 5 minutes above 6 °C, and the contents must return to the blood bank. A slow rise with the lid shut points to lint blocking the heat sink; a sudden jump points to an open lid."
    questions:
      - ["What temperature is the blood box kept at?", "The blood coolbox is held at 4 °C, and COOLBOX_TEMP_HIGH is raised after 5 minutes above 6 °C."]
      - ["The coolbox on Tern-08 creeps warmer over an hour even though the lid is closed. Diagnose it.", "Lint is blocking the heat sink. A slow rise with the lid shut points to that blockage, whereas an open lid gives a sudden jump."]
      - ["The box sat at 7 °C for 8 minutes. Must the blood go back?", "COOLBOX_TEMP_HIGH is raised after 5 minutes above 6 °C. Both limits were passed, so yes, the contents must return to the blood bank."]
  - title: "Error codes: FLOOR_MISMATCH"
    text: "FLOOR_MISMATCH means the floor reported by the lift disagrees with the barometer estimate by more than 2.5 m of height. Positive-pressure ventilation in the theatre lobby can shift the barometer and cause false reports. Scan the floor tag beside the lift to recover, then enable the lobby pressure offset."
    questions:
      - ["What does FLOOR_MISMATCH tell me?", "FLOOR_MISMATCH means the floor reported by the lift disagrees with the barometer estimate by more than 2.5 m of height."]
      - ["Tern-19 claims to be on the wrong floor, but only when it exits into the theatre lobby. What's behind this?", "Positive-pressure ventilation in the theatre lobby is shifting the barometer, causing a false FLOOR_MISMATCH. Scan the floor tag, then enable the lobby pressure offset."]
      - ["steps to recover from a floor mismatch", "Scan the floor tag beside the lift to recover, then enable the lobby pressure offset."]
  - title: "Charging: Dock operation"
    text: "Wall docks deliver 20 A until the pack reaches 80%, then taper to 5 A. Docking uses an infrared beacon visible from 2 m. The contacts become live only after a 3-second handshake, and the robot must be aligned within 10 mm sideways."
    questions:
      - ["How does charging current change as a Tern's pack fills?", "Wall docks deliver 20 A until the pack reaches 80%, then taper to 5 A."]
      - ["Tern-25 is drawing just 5 A at 88% charge, and a porter reported the dock as weak. What is really happening?", "The dock is tapering normally. It delivers 20 A only until the pack reaches 80%, then tapers to 5 A."]
      - ["A robot docks 6 mm off centre. Is that within tolerance?", "The robot must be aligned within 10 mm sideways. An offset of 6 mm is inside that, so yes."]
  - title: "Charging runbook: Interrupted sessions"
    text: "Charging that starts and stops every few seconds is usually caused by floor polish on the dock contacts. The film raises contact resistance above the 50 milliohm cutoff; clean contacts measure about 8 milliohms. Isolate the dock, wipe both strips with isopropyl alcohol and let them dry for 2 minutes."
    questions:
      - ["How should dock contacts be cleaned?", "Isolate the dock, wipe both strips with isopropyl alcohol and let them dry for 2 minutes."]
      - ["After the cleaners buffed the alcove, Tern-03 clicks on and off charge constantly. Why?", "Floor polish on the dock contacts has raised resistance above the 50 milliohm cutoff. Isolate the dock and wipe both strips with isopropyl alcohol."]
      - ["normal resistance of clean dock contacts", "Clean dock contacts measure about 8 milliohms, well under the 50 milliohm cutoff."]
  - title: "Zone rules: Quiet hours"
    text: "From 21:30 to 06:00, inpatient wards become quiet zones. Speaker volume falls from 62 dB to 40 dB, status lights dim to 20%, and arrival chimes are replaced by a message to the nurse station. The emergency department is exempt and keeps daytime settings."
    questions:
      - ["What changes on the wards at night?", "Speaker volume falls from 62 dB to 40 dB, status lights dim to 20%, and arrival chimes are replaced by a message to the nurse station."]
      - ["Tern-14 reached an inpatient ward at 23:00 with dim lights and no chime. What caused that?", "The ward was a quiet zone, as it is from 21:30 to 06:00. Lights dim to 20% and a nurse station message replaces the chime."]
      - ["Will a Tern still chime in the emergency department at 02:00?", "The emergency department is exempt from quiet hours and keeps daytime settings. So yes, the robot still chimes at 02:00."]
  - title: "Zone rules: Restricted areas"
    text: "Red zones, including the MRI suite and operating rooms, are never entered. Amber zones, such as isolation wards, may be entered with a charge nurse's release, valid for 10 minutes. After an amber visit the robot must complete a 15-minute ultraviolet cycle before taking another job."
    questions:
      - ["red zone vs amber zone?", "Red zones, including the MRI suite and operating rooms, are never entered. Amber zones, such as isolation wards, may be entered with a charge nurse's release, valid for 10 minutes."]
      - ["Tern-27 has accepted nothing since leaving an isolation ward five minutes ago. What is holding it?", "It must complete a 15-minute ultraviolet cycle. That cycle is required after any amber zone visit before the robot takes another job."]
      - ["The nurse's release was issued 14 minutes ago. Can the robot still enter the amber zone?", "A charge nurse's release is valid for 10 minutes. This one is 14 minutes old, so no, the robot cannot enter."]
  - title: "Network guide: Wireless roaming"
    text: "Terns use the 5 GHz facilities network and look for a new access point when signal falls below -70 dBm. Handover normally takes 80 ms. After 45 seconds without a link, a robot parks in the next alcove. Lifts are exempt, with outages of 150 seconds tolerated."
    questions:
      - ["When does a Tern start looking for another access point?", "A Tern looks for a new access point when the signal falls below -70 dBm."]
      - ["What happens if the wireless link is down for a minute in a corridor?", "A robot parks after 45 seconds without a link. A minute is longer than that, so it parks in the next alcove."]
      - ["Is a 100-second outage inside a lift tolerated?", "In lifts, outages of 150 seconds are tolerated. An outage of 100 seconds is shorter, so yes, it is tolerated."]
  - title: "Network guide: Certificates"
    text: "Each robot authenticates to dispatch with a certificate valid for 365 days and renewed 30 days before expiry. Renewal happens only while docked and powered on. A robot kept in storage can miss renewal; it then joins Wi-Fi but reports AUTH_REJECTED. Re-enrol it through the workshop cable."
    questions:
      - ["How long is a robot certificate good for?", "Each certificate is valid for 365 days and is renewed 30 days before expiry."]
      - ["Back from months in a storeroom, Tern-33 gets onto Wi-Fi but dispatch answers AUTH_REJECTED. Root cause?", "Its certificate missed renewal in storage, because renewal happens only while docked and powered on. Re-enrol the robot through the workshop cable."]
      - ["What state must a Tern be in for its certificate to renew?", "The robot must be docked and powered on, because renewal happens only in that state."]
  - title: "Maintenance: Service intervals"
    text: "Wipe the lidar window daily and test the bumper every 7 days. Replace the fan filter every 60 days and the drawer seals every 180 days. Drive wheels are changed at 3,000 km, or sooner if tread depth is under 2 mm."
    questions:
      - ["how often is the fan filter swapped", "The fan filter is replaced every 60 days, while the drawer seals are replaced every 180 days."]
      - ["What calls for new drive wheels on a Tern?", "Drive wheels are changed at 3,000 km, or sooner if tread depth is under 2 mm."]
      - ["A Tern's wheels have done 2,200 km and the tread is good. How far until they are due?", "Drive wheels are changed at 3,000 km. Subtracting 2,200 km leaves 800 km until they are due."]
  - title: "Maintenance: Disinfection"
    text: "Disinfect the shell with 70% alcohol wipes and the drawers with 0.1% chlorine solution, allowing 4 minutes of contact. Use only water on the depth camera cover. Chlorine crazes that cover, creating a permanent haze and phantom overhead obstacles. A crazed cover must be replaced."
    questions:
      - ["Which cleaning agent goes on which part of the robot?", "Use 70% alcohol wipes on the shell, 0.1% chlorine solution on the drawers, and only water on the depth camera cover."]
      - ["Following a deep clean, Tern-10 brakes for overhead objects that aren't there and its camera looks milky. What happened?", "Chlorine has crazed the depth camera cover, creating a permanent haze and phantom overhead obstacles. The cover must be replaced."]
      - ["Can I use an alcohol wipe on the depth camera cover?", "Only water may be used on the depth camera cover. So no, alcohol wipes are for the shell."]
  - title: "Payload guide: Load limits"
    text: "The upper drawer holds 8 kg, the lower drawer 15 kg and the top tray 5 kg. The tow hitch is rated for carts up to 120 kg. Load cells check each drawer on closing; an overloaded one reopens immediately and its handle flashes orange."
    questions:
      - ["What's the heaviest cart a Tern can pull?", "The tow hitch on a Tern is rated for carts up to 120 kg."]
      - ["The upper drawer of Tern-18 pops back out with an orange handle whenever we shut it on 10 kg of saline. Why?", "The drawer is overloaded, since 10 kg exceeds its 8 kg limit. Load cells check it on closing and reopen it immediately."]
      - ["How much can the two drawers carry together?", "The upper drawer holds 8 kg and the lower drawer holds 15 kg, so together they carry 23 kg."]
  - title: "Dispatch: Job priorities"
    text: "Dispatch ranks blood products first, specimens second, medicines third and linen last. A job waiting more than 25 minutes moves up one rank. Blood jobs may interrupt a robot travelling empty, but never one already carrying a load. Each Tern queues at most 4 jobs."
    questions:
      - ["In what order are delivery types served?", "Dispatch ranks blood products first, specimens second, medicines third and linen last."]
      - ["maximum jobs queued on one robot", "Each Tern queues at most 4 jobs from dispatch at a time."]
      - ["Tern-22 was heading empty to the laundry when it abruptly turned toward the blood bank. What made it do that?", "A blood job interrupted it. Blood products rank first and may interrupt a robot that is travelling empty."]
  - title: "Incident report: Sunlit atrium stops"
    text: "In March, Tern-07 made 14 unexplained stops in the east atrium, all between 08:00 and 09:00 on clear days. Low sunlight was saturating the depth camera, which marked the glare as an obstacle. Window film was fitted, and stops fell to 1 per month."
    questions:
      - ["How were the east atrium stops fixed?", "Window film was fitted in the east atrium, and stops fell to 1 per month."]
      - ["Tern-16 freezes in an empty atrium on bright mornings, never on cloudy ones. What's the likely cause?", "Low sunlight is saturating the depth camera, which marks the glare as an obstacle. Fitting window film reduced the same stops before."]
      - ["How many times did Tern-07 halt in the atrium in March?", "Tern-07 made 14 unexplained stops in March, all between 08:00 and 09:00 on clear days."]
  - title: "Incident report: Stranded at a lift sill"
    text: "Tern-13 was stuck for 22 minutes entering lift B with its drive wheels spinning. The car had levelled 19 mm above the landing, while the robot can climb only 15 mm. Engineers adjusted the levelling to within 4 mm. No specimens were lost."
    questions:
      - ["How long was Tern-13 stranded at lift B?", "Tern-13 was stuck for 22 minutes entering lift B, with its drive wheels spinning."]
      - ["Tern-20 spins its wheels at the doorway of one lift, whose floor sits visibly high. Why can't it board?", "The lift car is levelling too far above the landing, and the robot can climb only 15 mm. Engineers need to adjust the levelling."]
      - ["Could a Tern get over a 12 mm sill?", "The robot can climb 15 mm. A 12 mm sill is lower than that, so yes, it could."]
  - title: "Incident report: Wrong wheel size setting"
    text: "After a wheel change, Tern-29 consistently stopped 3% short of its odometry targets. The configuration still listed 165 mm wheels although 160 mm wheels had been fitted, so distance was overestimated. The value was corrected, and a 10 m calibration run now follows every wheel change."
    questions:
      - ["What check was introduced after the Tern-29 wheel incident?", "A 10 m calibration run now follows every wheel change on the robots."]
      - ["Fresh from getting new wheels, Tern-31 falls a little short on every measured move. What should I suspect?", "The configuration lists a larger wheel size than the one fitted, so distance is overestimated. Correct the value and do a 10 m calibration run."]
      - ["By how much was Tern-29's configured wheel size wrong?", "The configuration listed 165 mm wheels while 160 mm wheels were fitted, so it was 5 mm too large."]
  - title: "Door runbook: Automatic doors"
    text: "A Tern requests an automatic door by radio from 3 m away and waits up to 12 seconds. Doors stay open for 20 seconds. If a door opens for staff buttons but ignores all robots, its radio receiver has lost pairing, usually after a power cut. Re-pair the receiver."
    questions:
      - ["How does the courier get an automatic door to open?", "A Tern requests the door by radio from 3 m away and waits up to 12 seconds."]
      - ["Since last night's outage the pathology door ignores Tern-05 and the others, but the wall button works. What's the problem?", "The door's radio receiver has lost pairing, which usually happens after a power cut. Re-pair the receiver."]
      - ["door hold-open time?", "Automatic doors stay open for 20 seconds after opening for a Tern."]
unanswerable:
  - "How fast may a Tern travel on outdoor paths?"
  - "What torque do the Tern's drive wheel bolts need?"
  - "How much does a replacement Tern battery cost?"
  - "What wavelength does the Tern's lidar use?"
  - "how often are the cliff sensors recalibrated"
  - "What adhesive holds the reflective corridor markers up?"
  - "Which processor runs the route planner?"
  - "How many marked alcoves does the hospital have?"
  - "What does LIFT_DOOR_REVERSAL mean?"
  - "How many blood bags fit in the coolbox?"
  - "What mains fuse does a wall dock need?"
  - "How long do the ultraviolet lamps last before replacement?"
  - "wifi channel width for the facilities network?"
  - "What key length do the robot certificates use?"
  - "What are the inside dimensions of the lower drawer?"
  - "Tern-24's touchscreen shows purple stripes after boot. What is the cause?"
  - "Is a Tern allowed to carry oxygen cylinders?"
  - "Which radio frequency do the automatic door receivers use?"
