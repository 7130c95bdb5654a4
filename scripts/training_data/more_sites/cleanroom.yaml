sections:
  - title: "Product guide: Body and payload"
    text: "The Petrel is a floor-running robot that carries sealed wafer pods between process tools and stockers. It stands 1,460 mm tall, is 640 mm wide and weighs 165 kg without pods. Its body has four pod shelves, and each pod holds 25 wafers of 300 mm diameter. An empty pod weighs 4.3 kg and a full pod weighs 7.6 kg, while the arm is rated for 11 kg. The covers are made of electropolished stainless steel, because painted panels would shed flakes and release solvent vapour."
    questions:
      - ["How many wafers can one Petrel carry with every shelf full?", "The body has four pod shelves, and each pod holds 25 wafers, so it can carry 4 × 25 = 100 wafers."]
      - ["petrel height?", "The Petrel stands 1,460 mm tall, is 640 mm wide and weighs 165 kg without pods."]
      - ["Why aren't the robots painted?", "The covers are made of electropolished stainless steel, because painted panels would shed flakes and release solvent vapour."]
      - ["Can the arm pick up a 9 kg test pod?", "The arm is rated for 11 kg. A test pod of 9 kg is under that rating, so yes, it can."]
  - title: "Product guide: Travel and vibration"
    text: "A Petrel travels at 1.1 m/s in the central corridor, 0.5 m/s inside process bays and 0.35 m/s in the lithography bay. It crosses floor expansion joints at 0.15 m/s. Vibration at the shelves must stay below 0.28 g for standard wafers and below 0.12 g for thinned wafers. Each shelf rests on six gel dampers and has its own accelerometer, which is sampled 2,000 times a second. Any pod that takes a shock above 0.9 g is sent to the inspection station before its next process step."
    questions:
      - ["How quickly may a robot move among the litho tools?", "A Petrel travels at 0.35 m/s in the lithography bay, and at 0.5 m/s inside process bays."]
      - ["Is 0.2 g of shelf vibration all right for thinned wafers?", "Vibration at the shelves must stay below 0.12 g for thinned wafers. A level of 0.2 g is above that, so no, it is not."]
      - ["How fast are expansion joints crossed, and what happens to a pod after a hard jolt?", "A Petrel crosses floor expansion joints at 0.15 m/s. Any pod that takes a shock above 0.9 g is sent to the inspection station before its next process step."]
      - ["How long does it take to drive 20 m inside a process bay?", "A Petrel travels at 0.5 m/s inside process bays, so the drive takes 20 ÷ 0.5 = 40 seconds."]
  - title: "Product guide: Arm and gripper"
    text: "The five-joint arm reaches 870 mm from its base and repeats a position to within 0.08 mm. Its two-finger gripper slides under the flange on top of the pod instead of squeezing it, so a pod cannot fall when power is lost. Picking up a pod takes 14 seconds, and setting one down takes 17 seconds. The wrist sensor halts the arm at a sideways force of 22 N or a vertical force of 130 N. The finger pads are made of conductive PEEK and are replaced after 60,000 grips."
    questions:
      - ["arm max stretch?", "The five-joint arm reaches 870 mm from its base and repeats a position to within 0.08 mm."]
      - ["How is a pod kept from dropping in a power cut?", "The two-finger gripper slides under the flange on top of the pod instead of squeezing it, so a pod cannot fall when power is lost."]
      - ["time to pick up 3 pods", "Picking up a pod takes 14 seconds, so picking up three pods takes 3 × 14 = 42 seconds."]
      - ["What side load stops the arm, and when are the finger pads due for changing?", "The wrist sensor halts the arm at a sideways force of 22 N. The finger pads are replaced after 60,000 grips."]
  - title: "Contamination control: Airflow and filters"
    text: "The Petrel is certified for ISO class 3 rooms. An upper fan blows air down over the shelves at 0.42 m/s through a ULPA filter, which is replaced every 30 months. A lower fan holds the wheel housing 18 Pa below room pressure, so that wear particles are drawn inwards and cannot reach the pods. That air leaves towards the perforated floor through an exhaust filter, which is replaced every 7 months. After a cover has been opened, both fans must run for 35 minutes before the robot carries wafers."
    questions:
      - ["What is the service life of the filter above the shelves?", "The upper fan blows air down over the shelves through a ULPA filter, which is replaced every 30 months."]
      - ["What is the point of the suction in the wheel housing?", "A lower fan holds the wheel housing 18 Pa below room pressure, so that wear particles are drawn inwards and cannot reach the pods."]
      - ["I closed the cover and the fans have run for 15 minutes. Can the robot take wafers now?", "After a cover has been opened, both fans must run for 35 minutes before the robot carries wafers. A run of 15 minutes is shorter than that, so no, it cannot."]
      - ["Which room class is the robot approved for, and how often is the exhaust filter changed?", "The Petrel is certified for ISO class 3 rooms. The exhaust filter is replaced every 7 months."]
  - title: "Contamination control: Nitrogen purge"
    text: "The two upper shelves purge their pods with nitrogen, while the two lower shelves have no purge nozzles. A newly loaded pod receives 15 litres per minute for the first 2 minutes and 3 litres per minute after that. The purge keeps humidity inside the pod below 6%, which stops oxide from growing on freshly etched wafers. The onboard cylinder holds 1,800 litres of gas and is filled to 150 bar. The robot goes to the gas cabinet for a refill when the pressure falls to 27 bar."
    questions:
      - ["How much nitrogen does a pod get in its first 2 minutes on the shelf?", "A newly loaded pod receives 15 litres per minute for the first 2 minutes, so it gets 2 × 15 = 30 litres."]
      - ["bottom shelves purge too, right?", "The two upper shelves purge their pods with nitrogen, while the two lower shelves have no purge nozzles, so no, they do not."]
      - ["How low does the gas bottle get before the robot tops it up?", "The robot goes to the gas cabinet for a refill when the pressure falls to 27 bar."]
      - ["How dry is a purged pod kept, and how much gas does the robot carry?", "The purge keeps humidity inside the pod below 6%. The onboard cylinder holds 1,800 litres of gas and is filled to 150 bar."]
  - title: "Contamination control: Copper segregation"
    text: "Robots with an orange stripe carry only copper pods, and robots with a green stripe carry only non-copper pods. The groups are kept apart because traces of copper diffuse into silicon and ruin transistors. Copper robots work in bays 7 to 9, and non-copper robots work in bays 1 to 6. A robot that touches a pod of the wrong kind is quarantined for at least 36 hours and gets new finger pads. Only the contamination engineer may release it, after swabs from five places have tested clean."
    questions:
      - ["Why are there separate robots for copper lots?", "The copper and non-copper groups are kept apart because traces of copper diffuse into silicon and ruin transistors."]
      - ["Which marking tells me that a robot handles copper?", "Robots with an orange stripe carry only copper pods, and robots with a green stripe carry only non-copper pods."]
      - ["How long is a robot held after touching the wrong kind of pod, and who signs it off?", "The robot is quarantined for at least 36 hours. Only the contamination engineer may release it, after swabs from five places have tested clean."]
      - ["non copper robot ok in bay 4?", "Non-copper robots work in bays 1 to 6. Bay 4 is within that range, so yes, it is."]
  - title: "Electrical manual: Battery and charging"
    text: "A sealed 46 V lithium titanate battery stores 1,200 Wh. The robot draws 300 W while driving, 420 W while the arm moves and 95 W while parked with its fans on. It charges by induction at 1.4 kW from plates beside the stockers, because sliding contacts would throw off metal particles. The gap to the plate must be between 9 mm and 21 mm. The dispatcher sends a robot to a plate at 38% charge and calls it back to work at 86% charge."
    questions:
      - ["For how many hours of pure driving would a full battery last?", "The battery stores 1,200 Wh, and the robot draws 300 W while driving, so it lasts 1,200 ÷ 300 = 4 hours."]
      - ["idle power draw", "The robot draws 95 W while parked with its fans on, and 300 W while driving."]
      - ["The robot sits 16 mm from the charging plate. Is that within tolerance?", "The gap to the plate must be between 9 mm and 21 mm. A gap of 16 mm is inside that range, so yes, it is."]
      - ["What kind of battery is fitted, and at what level is a robot sent to charge?", "A sealed 46 V lithium titanate battery stores 1,200 Wh. The dispatcher sends a robot to a plate at 38% charge."]
  - title: "Electrical manual: Static control"
    text: "Static charge drains from the robot through conductive wheels and two carbon brushes that trail on the floor. Resistance from the gripper to the floor must lie between 0.2 and 80 megohms, and it is measured every Thursday. An ioniser bar above the shelves must bring a test plate from 1,000 V down to 100 V within 8 seconds. Its twelve silicon emitter pins are cleaned every 5 weeks and replaced every 20 months. The surface of a product pod may carry up to 70 V, but that of a reticle pod only 25 V."
    questions:
      - ["The ioniser needed 11 seconds to discharge the test plate. Is that a pass?", "The ioniser bar must bring a test plate down to 100 V within 8 seconds. A time of 11 seconds is longer than that, so no, it is not a pass."]
      - ["grounding check what day", "Resistance from the gripper to the floor must lie between 0.2 and 80 megohms, and it is measured every Thursday."]
      - ["How often do the emitter pins get cleaned, and what voltage is allowed on a reticle pod?", "The twelve silicon emitter pins are cleaned every 5 weeks. The surface of a reticle pod may carry only 25 V."]
      - ["how does static get off the robot", "Static charge drains from the robot through conductive wheels and two carbon brushes that trail on the floor."]
  - title: "Transfer procedures: Load port handoff"
    text: "The robot parks 310 mm from a load port and locates it with a wrist camera that reads an etched ceramic marker. The arm can correct a parking error of up to 24 mm, and beyond that the robot parks again. Robot and tool then exchange permission signals over an infrared link. The tool has 4 seconds to answer the request and 40 seconds to confirm that the pod is seated on its three locating pins. After two failed attempts, the robot takes the pod to the nearest stocker and notifies the bay technician."
    questions:
      - ["How much time is a tool given to reply when a robot asks to hand over?", "The tool has 4 seconds to answer the request and 40 seconds to confirm that the pod is seated on its three locating pins."]
      - ["A robot stopped 18 mm off its mark. Can the arm make up for that?", "The arm can correct a parking error of up to 24 mm. An error of 18 mm is within that, so yes, it can."]
      - ["How far from the port does the robot stop, and where does the pod go if the handoff keeps failing?", "The robot parks 310 mm from a load port. After two failed attempts, the robot takes the pod to the nearest stocker and notifies the bay technician."]
      - ["robot to tool link type?", "At a load port, robot and tool exchange permission signals with each other over an infrared link."]
  - title: "Transfer procedures: Lot priorities"
    text: "A standard lot must be collected within 18 minutes of its request, a hot lot within 7 minutes and a monitor lot within 55 minutes. A robot carrying a hot lot makes no other stops and has right of way at junctions. No more than 15 hot lots may be active in the fab at once. Wafers leaving the wet clean must reach a furnace within 120 minutes, or they have to be cleaned again. Wafers coated with resist must reach exposure within 200 minutes, or they are stripped and recoated."
    questions:
      - ["How soon must an urgent, hot lot be picked up?", "A hot lot must be collected within 7 minutes of its request, and a standard lot within 18 minutes."]
      - ["A lot left the wet clean 80 minutes ago. How long is left to get it to a furnace?", "Wafers leaving the wet clean must reach a furnace within 120 minutes, so 120 − 80 = 40 minutes are left."]
      - ["What is the cap on hot lots, and what becomes of coated wafers that reach exposure late?", "No more than 15 hot lots may be active in the fab at once. Wafers coated with resist must reach exposure within 200 minutes, or they are stripped and recoated."]
      - ["Will a robot with a hot lot aboard stop to collect another pod on the way?", "A robot carrying a hot lot makes no other stops. Collecting a pod would be another stop, so no, it will not."]
  - title: "Service procedures: Entering the cleanroom"
    text: "A robot returning from the workshop enters through the material airlock on level 2. It is first vacuumed and then wiped from top to bottom with 9% isopropanol in deionised water, because stronger mixtures craze the sensor windows. Next it rolls over three tacky mats and stands in the air shower for 4 minutes. A particle counter then samples each shelf for 6 minutes, and no shelf may show more than 13 particles. The whole entry takes 50 minutes per robot, and the airlock holds only one robot at a time."
    questions:
      - ["Why is the wiping solution so weak?", "The robot is wiped with 9% isopropanol in deionised water, because stronger mixtures craze the sensor windows."]
      - ["How long will it take to bring three robots back in?", "The whole entry takes 50 minutes per robot, and the airlock holds only one robot at a time, so it takes 3 × 50 = 150 minutes."]
      - ["air shower how long", "The robot rolls over three tacky mats and stands in the air shower for 4 minutes."]
      - ["Where does a repaired robot come in, and what particle count must it meet?", "A robot returning from the workshop enters through the material airlock on level 2. No shelf may show more than 13 particles."]
  - title: "Service procedures: Teaching a load port"
    text: "A load port must be taught again whenever its tool has been moved or levelled. The technician uses the violet teaching pod, which contains two laser gauges and no wafers. With the arm limited to 30 mm/s, the pod is lowered onto the port five times, and the results must agree within 0.3 mm. Teaching takes 12 minutes for a tool port and 28 minutes for a stocker port. Only one robot needs to be taught, because the dispatcher copies the stored position to the whole fleet overnight."
    questions:
      - ["teach mode arm speed", "With the arm limited to 30 mm/s, the teaching pod is lowered onto the port five times."]
      - ["How long does teaching take for a tool with four ports?", "Teaching takes 12 minutes for a tool port, so four ports take 4 × 12 = 48 minutes."]
      - ["When does a port need reteaching, and which pod do I use?", "A load port must be taught again whenever its tool has been moved or levelled. The technician uses the violet teaching pod, which contains two laser gauges and no wafers."]
      - ["Why don't we have to teach every robot separately?", "Only one robot needs to be taught, because the dispatcher copies the stored position to the whole fleet overnight."]
  - title: "Fab planning: Transport capacity"
    text: "The fab runs 34 Petrels, of which 10 are copper robots. Each robot completes 20 pod moves per hour within one bay but only 9 moves per hour between bays. The east stocker holds 520 pods and the west stocker holds 380 pods. A process bay admits no more than three robots at once, and the narrower lithography bay admits two. Demand peaks at 410 moves per hour when the furnaces unload at 05:30, and it falls to 230 moves per hour during Sunday tool maintenance."
    questions:
      - ["both stockers, total pods?", "The east stocker holds 520 pods and the west stocker holds 380 pods, so together they hold 520 + 380 = 900 pods."]
      - ["moves per hour from 5 robots going between bays?", "Each robot completes 9 moves per hour between bays, so five robots complete 5 × 9 = 45 moves per hour."]
      - ["What is the heaviest transport load that the fleet sees?", "Demand peaks at 410 moves per hour when the furnaces unload at 05:30 in the morning."]
      - ["How many robots does the fab have, and how many may be in lithography together?", "The fab runs 34 Petrels, of which 10 are copper robots. The narrower lithography bay admits two robots at once."]
  - title: "Alarm list: Gripper alarms"
    text: "GRIP_NO_POD, raised with every pod although the pod is plainly in the fingers, is caused by a cracked optical fibre in the presence sensor. GRIP_POD_TILT, raised with one pod on any robot, is caused by a warped top flange on that pod. GRIP_POD_TILT, raised with every pod on one robot, is caused by unevenly worn finger pads. The alarm trips when a pod leans by more than 1.4 degrees. Finger pads are always changed as a pair, because a new pad beside an old one would tip the pod."
    questions:
      - ["Whatever pod P-08 lifts hangs crooked, and other robots lift the same pods level. What's wrong?", "GRIP_POD_TILT, raised with every pod on one robot, is caused by unevenly worn finger pads."]
      - ["One particular pod leaned over on P-19 and then again on P-26. Their other pods are fine. What is the cause?", "GRIP_POD_TILT, raised with one pod on any robot, is caused by a warped top flange on that pod."]
      - ["why swap both pads if only one is bad", "Finger pads are always changed as a pair, because a new pad beside an old one would tip the pod."]
      - ["What causes GRIP_NO_POD, and how much lean sets off the tilt alarm?", "GRIP_NO_POD is caused by a cracked optical fibre in the presence sensor. The tilt alarm trips when a pod leans by more than 1.4 degrees."]
  - title: "Alarm list: Handoff alarms"
    text: "PORT_NO_REPLY, raised by every robot at one tool, is caused by a load port left in manual mode after maintenance. PORT_NO_REPLY, raised by one robot at every tool, is caused by a film of wipe residue on that robot's infrared window. PORT_NOT_SEATED, with the pod rocking on the port after release, is caused by a chipped locating pin. A replacement pin must stand 13 mm high, and fitting it takes 45 minutes. The dispatcher blocks a port after three alarms in one hour, and only the tool owner may unblock it."
    questions:
      - ["No tool in the fab will answer P-11's handoff requests, though they answer all the other robots. Why?", "PORT_NO_REPLY, raised by one robot at every tool, is caused by a film of wipe residue on that robot's infrared window."]
      - ["The etcher that was serviced this morning ignores P-30 and every other robot that calls. What is behind it?", "PORT_NO_REPLY, raised by every robot at one tool, is caused by a load port left in manual mode after maintenance."]
      - ["How tall should a new locating pin be, and who can reopen a blocked port?", "A replacement pin must stand 13 mm high. The dispatcher blocks a port after three alarms in one hour, and only the tool owner may unblock it."]
      - ["How many faults does it take for a port to be shut out?", "The dispatcher blocks a port after three alarms in one hour, and only the tool owner may unblock it."]
  - title: "Alarm list: Particle alarms"
    text: "AIR_COUNT_HIGH, with counts that rise only while the arm moves, is caused by a split bellows on the elbow joint. AIR_COUNT_HIGH, with counts that stay high even while the robot is parked, is caused by a pinched gasket around the ULPA filter. AIR_SUCTION_LOW, with the lower fan at full speed and weak suction in the wheel housing, is caused by an exhaust filter loaded with tyre dust. The particle alarm trips at 45 particles per minute and clears at 10 particles per minute. Pods that were aboard go to the pod washer."
    questions:
      - ["P-04 is clean when driving or standing, but its particle reading spikes on every pick. What has failed?", "Particle counts that rise only while the arm moves are caused by a split bellows on the elbow joint."]
      - ["p22 particles high all the time, even sat still doing nothing", "Counts that stay high even while the robot is parked are caused by a pinched gasket around the ULPA filter."]
      - ["Would 60 particles per minute set off the alarm?", "The particle alarm trips at 45 particles per minute. A count of 60 particles per minute is above that, so yes, it would."]
      - ["How far must the count drop for the particle alarm to go away?", "The particle alarm clears at 10 particles per minute, and it trips at 45 particles per minute."]
  - title: "Alarm list: Purge alarms"
    text: "N2_POD_HUMID, with normal gas flow and a hiss under the pod, is caused by a flattened nozzle seal on that shelf. N2_POD_HUMID, with almost no gas flow and no hiss, is caused by a blocked inlet filter in the pod. N2_CYLINDER_DROP, with pressure falling while the shelves are empty, is caused by a leaking refill coupling. An idle cylinder may lose no more than 2 bar per hour. A leaking robot must never be parked in the airlock, because nitrogen can displace the oxygen in so small a room."
    questions:
      - ["A pod on P-15 won't dry out. The flow meter reads as usual, and I hear gas escaping beneath it. What is the cause?", "N2_POD_HUMID, with normal gas flow and a hiss under the pod, is caused by a flattened nozzle seal on that shelf."]
      - ["P-27's gas bottle runs down overnight with no pods aboard. What's the fault?", "N2_CYLINDER_DROP, with pressure falling while the shelves are empty, is caused by a leaking refill coupling."]
      - ["What is the most pressure an idle cylinder may lose over 8 hours?", "An idle cylinder may lose no more than 2 bar per hour, so the most is 8 × 2 = 16 bar."]
      - ["What is the danger in leaving a leaky robot in the airlock?", "A leaking robot must never be parked in the airlock, because nitrogen can displace the oxygen in so small a room."]
  - title: "Alarm list: Vibration alarms"
    text: "VIB_PERIODIC, with a thump on all shelves that quickens with speed, is caused by a flat spot on a drive wheel. VIB_LOCAL, with a single jolt felt by every robot at the same place, is caused by a rocking floor tile. VIB_SHELF, with shaking on one shelf while the others stay calm, is caused by hardened gel dampers under that shelf. Neighbouring floor tiles may differ in height by no more than 0.7 mm. A wheel change takes 65 minutes in the workshop, while dampers can be changed inside the cleanroom in 22 minutes."
    questions:
      - ["P-02 goes bump, bump, bump everywhere, and the faster it drives the faster the bumps come. What is it?", "A thump on all shelves that quickens with speed is caused by a flat spot on a drive wheel."]
      - ["Only the top shelf of P-33 shakes. The other three read normal. What is the root cause?", "Shaking on one shelf while the others stay calm is caused by hardened gel dampers under that shelf."]
      - ["1.2 mm step between two tiles, ok?", "Neighbouring floor tiles may differ in height by no more than 0.7 mm. A step of 1.2 mm is more than that, so no, it is not okay."]
      - ["What is behind VIB_LOCAL, and how long does a wheel change take?", "VIB_LOCAL is caused by a rocking floor tile. A wheel change takes 65 minutes in the workshop."]
  - title: "Alarm list: Pod identity alarms"
    text: "Each pod carries a glass RFID tag that the shelf reads at 134 kHz from up to 40 mm away. ID_NO_READ, for one pod on every shelf just after washing, is caused by a tag cracked by the heat of the dryer. ID_NO_READ, for all pods but only beside the implanter, is caused by interference from the implanter's power supply. ID_WRONG_LOT, with a tag that reads well but names another lot, is caused by a wafer transfer that was never booked. A pod with any identity alarm is taken to the hold shelf in the west stocker."
    questions:
      - ["P-13 can't identify any of its pods when it passes the implanter, but reads them all elsewhere. Why?", "ID_NO_READ, for all pods but only beside the implanter, is caused by interference from the implanter's power supply."]
      - ["A freshly washed pod is unreadable on all four of P-06's shelves. What happened to it?", "ID_NO_READ, for one pod on every shelf just after washing, is caused by a tag cracked by the heat of the dryer."]
      - ["rfid read range", "Each pod carries a glass RFID tag that the shelf reads at 134 kHz from up to 40 mm away."]
      - ["What leads to ID_WRONG_LOT, and where does the pod end up?", "ID_WRONG_LOT is caused by a wafer transfer that was never booked. A pod with any identity alarm is taken to the hold shelf in the west stocker."]
  - title: "Alarm list: Charging plate alarms"
    text: "IND_FOREIGN_OBJECT, with one plate shutting down within seconds for every robot, is caused by a foil label stuck to the plate. IND_POWER_LOW, with one robot charging slowly at every plate and its coil running hot, is caused by a cracked ferrite behind that robot's coil. IND_POWER_LOW, with all robots charging slowly and their coils staying cool, is caused by the fab's energy saving mode capping the plates. That mode limits each plate to 650 W. A coil stops charging at 58 °C and resumes at 43 °C."
    questions:
      - ["P-24 takes ages to fill up whichever plate it uses, and its coil gets very warm. The others are normal. Cause?", "One robot charging slowly at every plate, with its coil running hot, is caused by a cracked ferrite behind that robot's coil."]
      - ["p17 and everyone else charging slow today, nothing is hot. whats up", "All robots charging slowly with their coils staying cool is caused by the fab's energy saving mode capping the plates."]
      - ["How hot can a coil get before charging cuts out?", "A coil stops charging at 58 °C, and it resumes charging once it is at 43 °C."]
      - ["What triggers IND_FOREIGN_OBJECT, and how much power does a plate give in energy saving mode?", "IND_FOREIGN_OBJECT is caused by a foil label stuck to the plate. Energy saving mode limits each plate to 650 W."]
  - title: "Incident report: Damaged wafers"
    text: "In April, 19 wafers were found with chipped edges, all from pods delivered to the same polisher by different robots. The cause was a load port that had settled 3 mm, so pods were released before they touched down. In June, 8 wafers were found with burnt gate structures and no visible marks, all carried by robot P-21 to different tools. The cause was insulating replacement wheels that let static build up on the robot. Port heights are now surveyed every 10 weeks, and spare wheels are tested for resistance on delivery."
    questions:
      - ["Wafers that P-09 and other robots bring to one tool turn up with nicks round the rim. What is the likely cause?", "Chipped edges at one tool were caused by a load port that had settled 3 mm, so pods were released before they touched down."]
      - ["Lots moved by P-32 look perfect but fail test with blown gates, whatever tool they went to. What could explain it?", "Burnt gate structures with no visible marks were caused by insulating replacement wheels that let static build up on the robot."]
      - ["How many wafers were damaged in April and June together?", "In April, 19 wafers had chipped edges, and in June, 8 wafers had burnt gate structures, so the total is 19 + 8 = 27 wafers."]
      - ["How frequently is the level of the load ports measured these days?", "Port heights are now surveyed every 10 weeks, and spare wheels are tested for resistance on delivery."]
  - title: "Incident report: Marker reading failures"
    text: "On 12 January, every robot failed to find the port markers in the lithography bay, while all other bays worked normally. The cause was new amber ceiling lamps whose flicker put dark bands across the camera images. On 29 January, robot P-14 failed to find markers in every bay, and its images were evenly blurred. The cause was a loose focus ring on its wrist camera. The first failure delayed 73 lots and the second delayed 16 lots. Camera exposure was lengthened from 3 ms to 10 ms, and focus rings are now locked with a set screw."
    questions:
      - ["P-28 can't locate ports anywhere in the fab, and its pictures are fuzzy all over. What's wrong?", "Failing to find markers in every bay, with evenly blurred images, was caused by a loose focus ring on the wrist camera."]
      - ["P-03 and the others miss their markers just in litho, and the pictures have stripes. What is causing it?", "The cause was new amber ceiling lamps in the lithography bay, whose flicker put dark bands across the camera images."]
      - ["How many lots did the 12 January failure hold up, and what was changed afterwards?", "The first failure delayed 73 lots. Camera exposure was lengthened from 3 ms to 10 ms, and focus rings are now locked with a set screw."]
      - ["current camera exposure?", "Camera exposure was lengthened from 3 ms to 10 ms after the marker reading failures in January."]
unanswerable:
  - "How much does the Petrel's arm weigh?"
  - "What purity of nitrogen does the purge need?"
  - "wrist camera resolution?"
  - "How many charging plates are installed in the fab?"
  - "What does GRIP_MOTOR_STALL mean?"
  - "At what temperature does the pod dryer run?"
  - "How often are the carbon brushes replaced?"
  - "P-18's status screen goes blank each time it enters the east stocker. What is the cause?"
  - "how loud are the fans"
  - "Which laboratory method is used to test the copper swabs?"
