sections:
  - title: "Traction manual: Travel speeds"
    text: "The Muskox pallet mover runs at 2.0 m/s empty and 1.6 m/s loaded in the chill hall. Inside the freezer those limits fall to 1.3 m/s empty and 1.0 m/s loaded. Any travel with the forks above 300 mm is capped at 0.3 m/s."
    questions:
      - ["top speed with a pallet in the freezer", "Inside the freezer a loaded Muskox is limited to 1.0 m/s, compared with 1.3 m/s empty."]
      - ["Muskox 14 crawls at 0.3 m/s down a clear aisle with its forks at 450 mm. Why so slow?", "Its forks are raised above 300 mm, and any travel at that height is capped at 0.3 m/s."]
      - ["How long does an empty Muskox need for 80 m of chill hall at full speed?", "An empty Muskox runs at 2.0 m/s in the chill hall, so 80 m takes 40 seconds."]
  - title: "Traction manual: Gearbox oil"
    text: "The 2.2 kW traction motor drives a single steered wheel through a 24:1 gearbox holding 0.9 litres of synthetic arctic oil. Ordinary mineral oil thickens below -15 °C, causing high motor current and whining that disappear in the warm workshop. Drain, flush and refill if the wrong oil was used."
    questions:
      - ["What oil goes in the Muskox gearbox, and how much?", "The 24:1 gearbox holds 0.9 litres of synthetic arctic oil, rather than ordinary mineral oil."]
      - ["Since its service, Muskox 6 whines and pulls heavy current in the freezer, yet tests fine in the workshop. What went wrong?", "The gearbox was filled with ordinary mineral oil, which thickens below -15 °C. Drain, flush and refill it with synthetic arctic oil."]
      - ["How powerful is the traction motor?", "The traction motor is rated at 2.2 kW and drives a single steered wheel."]
  - title: "Power system: Heated battery"
    text: "The 48 V, 210 Ah lithium titanate battery sits in an insulated case with a 300 W heater. The heater switches on when cells fall below 5 °C and off at 12 °C. Runtime is 10 hours in the chill hall and 7 hours in the freezer."
    questions:
      - ["When does the battery heater cut in and out?", "The heater switches on when the cells fall below 5 °C and switches off at 12 °C."]
      - ["What kind of battery does a Muskox have?", "A Muskox has a 48 V, 210 Ah lithium titanate battery in an insulated case with a 300 W heater."]
      - ["Can one charge cover an 8-hour shift spent entirely in the freezer?", "Runtime in the freezer is 7 hours. That is less than an 8-hour shift, so no, one charge cannot cover it."]
  - title: "Power system: Reserve levels"
    text: "A Muskox needs at least 40% charge to enter the freezer. At 25% it finishes its current pallet and leaves; at 12% it sets the pallet down and exits immediately. Work in the chill hall may continue down to 15%, since less energy goes to heating."
    questions:
      - ["How does freezer behaviour at 25% charge differ from that at 12%?", "At 25% the Muskox finishes its current pallet and leaves. At 12% it sets the pallet down and exits immediately."]
      - ["Muskox 9, at 33%, does chill hall moves but refuses to go into the freezer. Reason?", "Its charge is below the 40% needed to enter the freezer. Chill hall work may continue down to 15%."]
      - ["May a truck with 52% charge go into the freezer?", "A Muskox needs at least 40% charge to enter the freezer. Since 52% is above that, yes, it may enter."]
  - title: "Perception: Scanner windows"
    text: "Both safety scanners have 18 W heated windows kept 6 °C above the dew point. If a window heater fails, that scanner fogs within seconds of leaving the freezer and reports obstacles all around. A healthy heater measures 32 ohms; an open circuit means the window needs replacing."
    questions:
      - ["What should a good scanner window heater measure?", "A healthy window heater measures 32 ohms, and an open circuit means the window needs replacing."]
      - ["Each time Muskox 21 comes out of the freezer, its front scanner sees obstacles in every direction. What has failed?", "The front scanner's window heater has failed, so the window fogs on leaving the freezer. Check that the heater measures 32 ohms."]
      - ["How much power do the two heated scanner windows use in total?", "Each of the two safety scanners has an 18 W heated window, so together they use 36 W."]
  - title: "Perception: Pallet detection"
    text: "A time-of-flight camera between the forks locates pallet pockets from 1.8 m. Two fork-tip photocells detect obstructions, and a heel switch confirms full engagement. Loose stretch wrap hanging across the pockets reflects the camera's light, so a sound pallet is rejected as having no openings. Trim the wrap."
    questions:
      - ["Which devices are involved in picking up a pallet?", "A time-of-flight camera locates the pallet pockets, two fork-tip photocells detect obstructions, and a heel switch confirms full engagement."]
      - ["Muskox 3 says an undamaged pallet has no openings. Some film is dangling at its base. What's the cause?", "Loose stretch wrap across the pockets is reflecting the camera's light, so the pallet is rejected. Trim the wrap."]
      - ["pocket detection distance", "The time-of-flight camera between the forks locates pallet pockets from 1.8 m."]
  - title: "Positioning: Reflector navigation"
    text: "A mast-top laser triangulates from wall reflectors 8 times per second and needs at least 3 in view. Between fixes, an unscented Kalman filter uses the steering encoder, drive encoder and gyro. With too few reflectors the truck dead-reckons for up to 5 m, then stops."
    questions:
      - ["What does the Muskox rely on between laser fixes?", "Between fixes, an unscented Kalman filter uses the steering encoder, the drive encoder and the gyro."]
      - ["What if only two reflectors stay visible?", "The laser needs at least 3 reflectors in view. With only two, the truck dead-reckons for up to 5 m and then stops."]
      - ["Are four visible reflectors enough for a fix?", "The laser needs at least 3 reflectors in view. Four is more than that, so yes, they are enough."]
  - title: "Positioning: Gyro warm-up"
    text: "The gyro is held at 35 °C in a small oven and needs 6 minutes to stabilise after a cold start. Skipping warm-up leaves a bias that makes heading drift even while parked. Drift up to 0.2 degrees per minute is acceptable. Otherwise repeat the 30-second zeroing once warm."
    questions:
      - ["How long does the gyro take to settle from cold?", "The gyro needs 6 minutes to stabilise after a cold start and is held at 35 °C."]
      - ["Muskox 17 was rushed into service right after power-on, and its heading turns slowly while it stands still. Why?", "The gyro warm-up was skipped, leaving a bias that makes heading drift while parked. Repeat the 30-second zeroing once the gyro is warm."]
      - ["Is heading drift of 0.5 degrees per minute okay?", "Drift up to 0.2 degrees per minute is acceptable. A drift of 0.5 exceeds that, so no; repeat the zeroing once warm."]
  - title: "Route control: Planning methods"
    text: "The traffic server chooses routes with Dijkstra's algorithm on fixed lanes, adding a 45-second penalty for each freezer door crossing. On board, a pure pursuit controller follows the lane with a 1.2 m lookahead. Trucks never swerve around obstacles; after 90 seconds blocked, they request another route."
    questions:
      - ["Compare the jobs of the traffic server and the onboard controller.", "The traffic server chooses routes with Dijkstra's algorithm on fixed lanes. The onboard pure pursuit controller follows the lane with a 1.2 m lookahead."]
      - ["Will a Muskox steer around a fallen carton?", "Trucks never swerve around obstacles. So no, it will not steer around the carton; after 90 seconds blocked, it requests another route."]
      - ["What penalty does a route with two freezer door crossings get?", "Each freezer door crossing adds a 45-second penalty, so two crossings add 90 seconds."]
  - title: "Route control: Aisle reservations"
    text: "Each deep aisle admits one truck at a time, while the cross aisle admits 4. A reservation is released when the truck passes the exit tag. Towing out a powered-off truck leaves a stale reservation, so others queue at an empty aisle. Release it from the traffic console."
    questions:
      - ["How many trucks can be in the cross aisle at once?", "The cross aisle admits 4 trucks, while each deep aisle admits one truck at a time."]
      - ["Muskox 11 is waiting outside an empty aisle from which a dead truck was towed earlier. What's blocking it?", "The towed truck left a stale reservation on the aisle. Release the reservation from the traffic console."]
      - ["what normally frees an aisle reservation", "An aisle reservation is released when the truck passes the exit tag."]
  - title: "Safety controller: Protective fields"
    text: "The protective field extends 1.5 m ahead in the chill hall and 2.4 m in the freezer, where braking is poorer. A warning field reaches 1 m further and halves speed. After a protective stop, the truck sounds its horn and restarts once the field has been clear for 4 seconds."
    questions:
      - ["Why is the freezer's protective field longer?", "Braking is poorer in the freezer, so the protective field extends 2.4 m there instead of the 1.5 m used in the chill hall."]
      - ["Muskox 2 drops to half speed without stopping whenever a picker is about 2 m ahead in the chill hall. What does that?", "The picker is inside the warning field, which reaches 1 m beyond the 1.5 m protective field and halves speed."]
      - ["Is someone standing 2 m ahead in the freezer inside the protective field?", "In the freezer the protective field extends 2.4 m ahead. A person at 2 m is within that, so yes."]
  - title: "Safety controller: Latched trips"
    text: "The safety controller latches a trip for overspeed above 2.3 m/s, steering error above 5 degrees, encoder channel disagreement lasting 200 ms, or a pressed emergency button. A latched trip applies the spring brake and locks the forks. Resetting requires the supervisor key, held for 3 seconds."
    questions:
      - ["List everything that latches a safety trip.", "A trip latches for overspeed above 2.3 m/s, steering error above 5 degrees, encoder channel disagreement lasting 200 ms, or a pressed emergency button."]
      - ["how do i reset a latched trip", "Resetting a latched trip requires the supervisor key, held for 3 seconds."]
      - ["Muskox 25 braked hard and locked its forks. It was doing 1.2 m/s with 8 degrees of steering error. Which fault did it?", "Steering error caused the trip, because 8 degrees is above the 5 degree limit. The latched trip applies the spring brake and locks the forks."]
  - title: "Fault list: TRACTION_SLIP"
    text: "TRACTION_SLIP is set when wheel speed exceeds laser-derived speed by 15% for 1 second. Slips by many trucks at one spot indicate floor ice, typically under an evaporator. Slips by one truck everywhere indicate a worn tyre. Three events within 10 minutes suspend the truck."
    questions:
      - ["What sets TRACTION_SLIP?", "TRACTION_SLIP is set when wheel speed exceeds laser-derived speed by 15% for 1 second."]
      - ["Muskox 8 logs TRACTION_SLIP all over the building, and no other truck does. Most likely cause?", "Muskox 8 has a worn tyre. Slips by one truck everywhere indicate tyre wear, whereas floor ice affects many trucks at one spot."]
      - ["Do two slip events in ten minutes get a truck suspended?", "Suspension takes three events within 10 minutes. Two events are fewer than that, so no, the truck is not suspended."]
  - title: "Fault list: LIFT_PRESSURE_LOW"
    text: "LIFT_PRESSURE_LOW means hydraulic pressure stayed under 110 bar for 3 seconds during a lift; normal is 150 bar. Foamy fluid and a rattling pump indicate air entering through a cold-cracked suction hose. Replace the hose, then bleed the cylinder with 5 full strokes."
    questions:
      - ["normal hydraulic pressure when lifting?", "Normal hydraulic pressure during a lift is 150 bar; staying under 110 bar for 3 seconds gives LIFT_PRESSURE_LOW."]
      - ["The pump on Muskox 19 rattles, the fluid is frothy and lifts are weak. What is broken?", "The suction hose is cold-cracked and is letting air in. Replace the hose, then bleed the cylinder with 5 full strokes."]
      - ["How is the lift cylinder bled after a hose change?", "After the hose is replaced, bleed the cylinder with 5 full strokes."]
  - title: "Fault list: COLD_SOAK_LIMIT"
    text: "COLD_SOAK_LIMIT is raised when a truck stands still in the freezer for 20 minutes or its electronics bay falls below -10 °C. The truck drives to the anteroom and stays until the bay reaches 2 °C. Repeated alarms while working point to a torn bay door gasket."
    questions:
      - ["Which conditions raise COLD_SOAK_LIMIT?", "It is raised when a truck stands still in the freezer for 20 minutes or its electronics bay falls below -10 °C."]
      - ["Muskox 12 never idles, yet it keeps getting COLD_SOAK_LIMIT mid-job. What should I look at?", "Look for a torn bay door gasket. Repeated alarms while working point to that gasket, with the electronics bay falling below -10 °C."]
      - ["After a cold soak alarm the bay has warmed to 4 °C. Can the truck leave the anteroom?", "The truck stays in the anteroom until the bay reaches 2 °C. At 4 °C it has passed that, so yes, it can leave."]
  - title: "Fault list: BRAKE_RELEASE_FAIL"
    text: "BRAKE_RELEASE_FAIL appears if the brake switch has not opened 600 ms after the coil is energised. When it follows a washdown, water has frozen the disc to its pads. Thaw the truck in the drying room for 45 minutes. Never strike the brake or use a flame."
    questions:
      - ["What does BRAKE_RELEASE_FAIL indicate?", "BRAKE_RELEASE_FAIL indicates that the brake switch has not opened 600 ms after the coil is energised."]
      - ["Muskox 5 was hosed down, parked in the freezer, and now can't release its brake. Why not?", "Water from the washdown has frozen the brake disc to its pads. Thaw the truck in the drying room for 45 minutes."]
      - ["Is a blowtorch acceptable for freeing a frozen brake?", "A flame must never be used on the brake. So no; thaw the truck in the drying room for 45 minutes instead."]
  - title: "Charger handbook: Fast and balance charging"
    text: "Four overhead chargers in the anteroom supply 180 A for fast charging, taking a truck from 20% to 85% in 45 minutes. A balance charge uses 15 A, lasts 5 hours and is required every 14 days. No chargers are installed inside the freezer."
    questions:
      - ["What's the difference between a fast charge and a balance charge?", "Fast charging supplies 180 A and goes from 20% to 85% in 45 minutes. A balance charge uses 15 A, lasts 5 hours and is required every 14 days."]
      - ["where are the chargers", "The four overhead chargers are in the anteroom, and none are installed inside the freezer."]
      - ["The last balance charge was 17 days ago. Is it overdue?", "A balance charge is required every 14 days. It has been 17 days, so yes, it is 3 days overdue."]
  - title: "Charger handbook: Condensation lockout"
    text: "Before supplying current, the charger tests insulation and requires at least 500 kilohms. Melting frost on the roof contacts lowers the reading, giving a blue flashing lamp and no charge. The charger runs its blower for 4 minutes and retests, up to 3 times."
    questions:
      - ["What insulation reading does the charger insist on?", "The charger requires an insulation reading of at least 500 kilohms before supplying current."]
      - ["Straight from the freezer, Muskox 23 parks under a charger, which flashes blue and delivers nothing. Explain.", "Melting frost on the roof contacts has lowered the insulation reading below 500 kilohms. The charger runs its blower for 4 minutes and retests."]
      - ["Will charging begin with insulation at 350 kilohms?", "The charger requires at least 500 kilohms. A reading of 350 kilohms is too low, so no, charging will not begin."]
  - title: "Site zones: Temperature areas"
    text: "The chill hall is kept at 3 °C, the anteroom at -5 °C, the main freezer at -24 °C and the blast cell at -38 °C. Standard trucks are rated to -30 °C. Only Polar variants, marked with white masts, may enter the blast cell, for 8 minutes at most."
    questions:
      - ["How cold is the main freezer?", "The main freezer is kept at -24 °C, while the blast cell is at -38 °C."]
      - ["Muskox 4, a standard truck, works in every area except the blast cell, which it won't enter. Why?", "Only Polar variants may enter the blast cell. Standard trucks are rated to -30 °C, and the cell is kept at -38 °C."]
      - ["May a Polar variant spend 6 minutes in the blast cell?", "Polar variants may enter the blast cell for 8 minutes at most. Six minutes is within that, so yes."]
  - title: "Site zones: Airlock doors"
    text: "The freezer airlock has two rapid doors that are never open together. Each opens in 2 seconds and closes 5 seconds after the truck clears. Ice on the outer door's bottom seal prevents its closed switch from making, leaving the inner door shut and the truck trapped between them."
    questions:
      - ["How quickly do the airlock doors operate?", "Each rapid door opens in 2 seconds and closes 5 seconds after the truck clears."]
      - ["Muskox 16 is sitting inside the airlock. The outer door looks down but the inner one won't rise. Cause?", "Ice on the outer door's bottom seal is preventing its closed switch from making. The inner door stays shut because the two are never open together."]
      - ["What interlock rule applies to the freezer airlock?", "The freezer airlock has two rapid doors, and they are never open together."]
  - title: "Radio network: Coverage"
    text: "Trucks use 2.4 GHz Wi-Fi for orders and an 868 MHz radio for the site-wide stop signal. Full racks of frozen goods absorb Wi-Fi, so dropouts grow at aisle ends as stock rises. Coverage must be -72 dBm or stronger, surveyed with racks at least 90% full."
    questions:
      - ["Which radio links does a Muskox use, and for what?", "Trucks use 2.4 GHz Wi-Fi for orders and an 868 MHz radio for the site-wide stop signal."]
      - ["Now that the store is packed for the holidays, Muskox 20 loses its connection at the far ends of aisles. What changed?", "The full racks of frozen goods are absorbing the Wi-Fi signal, so dropouts grow at aisle ends. Check that coverage is -72 dBm or stronger."]
      - ["Does a coverage survey with racks 60% full count?", "Coverage must be surveyed with racks at least 90% full. At 60% they are too empty, so no, it does not count."]
  - title: "Radio network: Link loss"
    text: "A truck sends a status message every 500 ms. After 6 seconds without a server reply it completes its reserved segment and halts. After 10 minutes offline in the freezer, it creeps to the airlock at 0.4 m/s. Up to 2,000 log records are buffered meanwhile."
    questions:
      - ["how many log records are kept while offline", "Up to 2,000 log records are buffered while the truck is offline."]
      - ["Muskox 7 vanished from the console, stood for ten minutes in the freezer, then crept toward the airlock by itself. Why?", "It lost its link to the server. After 10 minutes offline in the freezer, a truck creeps to the airlock at 0.4 m/s."]
      - ["How many status messages does a truck send per minute?", "A truck sends a status message every 500 ms, which is 120 messages per minute."]
  - title: "Service schedule: Routine tasks"
    text: "Inspect the fork rollers every 250 hours and grease the lift chain every 500 hours. Change hydraulic fluid at 2,000 hours and gearbox oil at 4,000 hours. Desiccant bags in the electronics bay are swapped monthly, or immediately when their indicator turns from orange to green."
    questions:
      - ["lift chain greasing interval", "The lift chain is greased every 500 hours, and the fork rollers are inspected every 250 hours."]
      - ["When do the desiccant bags get changed?", "Desiccant bags are swapped monthly, or immediately when their indicator turns from orange to green."]
      - ["The hydraulic fluid has 1,650 hours on it. How many remain?", "Hydraulic fluid is changed at 2,000 hours. Subtracting 1,650 hours leaves 350 hours before the change."]
  - title: "Service schedule: Tyre checks"
    text: "A new drive tyre is 250 mm across with 6 mm sipes. Replace it at 238 mm diameter or when sipes are under 2 mm. Parking loaded for over 12 hours in the cold creates a flat spot, heard as one thump per wheel revolution."
    questions:
      - ["What are the replacement criteria for a Muskox tyre?", "Replace the drive tyre at 238 mm diameter or when its sipes are under 2 mm."]
      - ["Muskox 10 held a pallet in the cold all weekend and now thumps rhythmically as it rolls. What is it?", "The drive tyre has a flat spot from parking loaded for over 12 hours in the cold. It thumps once per wheel revolution."]
      - ["A tyre measures 244 mm with 4 mm sipes. Does it need replacing?", "A tyre is replaced at 238 mm or with sipes under 2 mm. This one is above both limits, so no."]
  - title: "Load handling: Capacity"
    text: "Rated capacity is 1,400 kg up to a fork height of 1.5 m and 900 kg above that, to the 3.2 m maximum. Weight is measured during the first 50 mm of lift. A load too heavy for its destination height is lowered again and flagged LOAD_OVER_RATING."
    questions:
      - ["How high can the forks go?", "The maximum fork height is 3.2 m, with capacity limited to 900 kg above 1.5 m."]
      - ["Muskox 18 raised a 1,100 kg pallet bound for a 2.8 m beam, put it back and flagged LOAD_OVER_RATING. Why?", "The pallet is too heavy for its destination height. Capacity above 1.5 m is 900 kg, so the 1,100 kg load was lowered again."]
      - ["Can a 1,250 kg pallet be placed at 1.2 m?", "Capacity is 1,400 kg up to a fork height of 1.5 m. The pallet is within both limits, so yes."]
  - title: "Load handling: Cold chain timer"
    text: "A timer starts whenever frozen stock leaves the freezer. Ice cream may stay out for 12 minutes, seafood for 20 minutes and vegetables for 30 minutes. If the timer expires before trailer loading, the truck returns the pallet to the freezer quarantine lane and notifies quality control."
    questions:
      - ["How long may each frozen product be out of the freezer?", "Ice cream may stay out for 12 minutes, seafood for 20 minutes and vegetables for 30 minutes."]
      - ["Muskox 22 waited a quarter of an hour for a trailer, then carried its ice cream back inside. What prompted that?", "The cold chain timer expired, since ice cream may stay out for only 12 minutes. The truck returns such pallets to the freezer quarantine lane."]
      - ["Who is told when a cold chain timer runs out?", "The truck notifies quality control and returns the pallet to the freezer quarantine lane."]
  - title: "Incident log: Frosted reflectors"
    text: "On 9 January, five trucks lost position near aisle 12 within an hour. A door left open for 35 minutes had let humid air coat the wall reflectors in frost, weakening their laser returns. Staff cleaned 16 reflectors, and a door alarm now sounds after 3 minutes."
    questions:
      - ["How many reflectors were cleaned after the January position losses?", "Staff cleaned 16 reflectors after five trucks lost position near aisle 12."]
      - ["Muskox 13 and several others get lost in the same corner after a freezer door was jammed open. What's the root cause?", "Humid air from the open door has coated the wall reflectors in frost, weakening their laser returns. Clean the reflectors in that area."]
      - ["What now warns staff of a freezer door left open?", "A door alarm now sounds after the door has been open for 3 minutes."]
  - title: "Incident log: Cracked mast cable"
    text: "Muskox 15 lost its fork camera image whenever the forks rose past 2 m. A PVC replacement cable had stiffened in the cold and cracked at the mast pulley. It was changed for silicone cable rated to -50 °C; PVC is rated only to -5 °C. Downtime was 6 hours."
    questions:
      - ["How do the silicone and PVC mast cables compare?", "The silicone cable is rated to -50 °C, whereas PVC is rated only to -5 °C and stiffens in the cold."]
      - ["The fork camera on Muskox 24 blacks out on high lifts and returns lower down. Its cable was recently renewed. Diagnosis?", "A PVC replacement cable has likely stiffened in the cold and cracked at the mast pulley. Change it for silicone cable rated to -50 °C."]
      - ["downtime from the Muskox 15 cable failure", "Downtime was 6 hours after the PVC cable cracked at the mast pulley."]
  - title: "Incident log: Defrost fog"
    text: "During June, trucks in aisle 4 stopped for invisible obstacles at 03:00 and 15:00 daily. The times matched the evaporator's 25-minute defrost cycle, whose fog scattered the scanner beams. The traffic server now closes the aisle during defrost and for 10 minutes afterwards."
    questions:
      - ["What was done about the phantom stops in aisle 4?", "The traffic server now closes the aisle during defrost and for 10 minutes afterwards."]
      - ["Muskox 1 halts for nothing beneath an evaporator at the same two times each day. What is it seeing?", "It is seeing fog from the evaporator's defrost cycle, which scatters the scanner beams and looks like an obstacle."]
      - ["In total, how long is aisle 4 shut for each defrost?", "The defrost cycle lasts 25 minutes and the aisle stays closed 10 minutes afterwards, so it is shut for 35 minutes."]
  - title: "Recovery runbook: Towing"
    text: "To recover a dead truck, lower the forks with the red bleed valve, wind in both brake release screws, and attach the rigid tow bar. Tow at no more than 0.5 m/s. Two staff must attend, each limited to 40 minutes in the freezer. Screws left in prevent parking braking."
    questions:
      - ["How do I prepare a dead Muskox for towing?", "Lower the forks with the red bleed valve, wind in both brake release screws, and attach the rigid tow bar."]
      - ["Muskox 26 was towed yesterday and now rolls away when parked. What was missed?", "The brake release screws were left wound in after towing, which prevents parking braking."]
      - ["staff needed for a tow?", "Two staff must attend a tow, each limited to 40 minutes in the freezer."]
unanswerable:
  - "What is the turning radius of a Muskox?"
  - "What gear tooth backlash is allowed in the traction gearbox?"
  - "How much does the heated battery weigh?"
  - "What is the angular resolution of the safety scanners?"
  - "how many megapixels does the fork camera have"
  - "At what height are the wall reflectors mounted?"
  - "Which operating system does the traffic server run?"
  - "How loud is the Muskox horn?"
  - "What does MAST_TILT_FAULT mean?"
  - "How many litres does the hydraulic tank hold?"
  - "How thick is a new brake pad?"
  - "What is the warranty period on the overhead chargers?"
  - "What humidity is the chill hall kept at?"
  - "How wide are the airlock doors?"
  - "How many Wi-Fi access points are in the freezer?"
  - "Muskox 27's beacon has started glowing pink. What causes that?"
  - "Can frozen poultry stay out of the freezer for 25 minutes?"
  - "Which refrigerant do the evaporators use?"
