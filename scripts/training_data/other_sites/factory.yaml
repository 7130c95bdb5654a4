sections:
  - title: "Chassis handbook: Motion limits"
    text: "The Dray carrier uses four mecanum wheels, each with a 750 W servo. It moves at up to 1.7 m/s forward, 0.8 m/s sideways and 0.6 m/s in reverse. Rotation is limited to 45 degrees per second empty and 20 degrees per second with an engine aboard."
    questions:
      - ["What are the Dray's speed limits in each direction?", "The Dray moves at up to 1.7 m/s forward, 0.8 m/s sideways and 0.6 m/s in reverse."]
      - ["How long does a 180 degree turn take with an engine on board?", "With an engine aboard, rotation is limited to 20 degrees per second, so 180 degrees takes at least 9 seconds."]
      - ["can a dray go sideways at 0.7 m/s", "The sideways limit is 0.8 m/s. A speed of 0.7 m/s is under that, so yes, it can."]
  - title: "Chassis handbook: Mecanum rollers"
    text: "Each wheel carries 12 rollers set at 45 degrees. Metal swarf can seize a roller, causing vibration and diagonal drift during sideways moves while forward travel stays normal. Jack up the carrier and turn every roller. Replace any with more than 0.5 mm of end play."
    questions:
      - ["rollers per wheel?", "Each mecanum wheel on a Dray carries 12 rollers set at 45 degrees."]
      - ["Dray D14 drives straight ahead fine but shudders and slides off diagonally when it crabs. What's the matter?", "Metal swarf has seized a roller, causing vibration and diagonal drift in sideways moves. Jack up the carrier and turn every roller."]
      - ["A roller has 0.8 mm of end play. Should I replace it?", "Rollers with more than 0.5 mm of end play are replaced. Since 0.8 mm exceeds that, yes, replace it."]
  - title: "Energy storage: Battery and capacitor"
    text: "A 52 V nickel manganese cobalt battery stores 3.6 kWh for travel. A separate 90 F supercapacitor bank supplies lift peaks and absorbs braking energy. Average draw is 600 W in production and 40 W asleep. The capacitor needs 7 minutes to discharge after isolation."
    questions:
      - ["How do the roles of the battery and the supercapacitor differ?", "The 52 V battery stores 3.6 kWh for travel, while the 90 F supercapacitor bank supplies lift peaks and absorbs braking energy."]
      - ["How many hours of production does a full Dray battery give?", "The battery stores 3.6 kWh and average production draw is 600 W, so it gives about 6 hours."]
      - ["Is the capacitor discharged 4 minutes after isolation?", "The capacitor needs 7 minutes to discharge after isolation. Only 4 minutes have passed, so no, it is not."]
  - title: "Energy storage: Cell balance"
    text: "The battery manager monitors 14 cell groups. Balancing starts at a spread of 30 mV, and CELL_SPREAD_HIGH is raised at 120 mV. A weak group sags under load, making displayed charge plunge suddenly during lifts. Compare group voltages under load and replace the pack if one lags."
    questions:
      - ["At what spread does cell balancing begin?", "Balancing starts at a spread of 30 mV, while CELL_SPREAD_HIGH is raised at 120 mV."]
      - ["The gauge on Dray D08 falls from 55% to 10% the moment it lifts a load. What's causing it?", "A weak cell group is sagging under load. Compare the group voltages under load and replace the pack if one lags."]
      - ["How many cell groups are monitored in a Dray pack?", "The battery manager monitors 14 cell groups in the pack for voltage spread."]
  - title: "Sensing: Sensor suite"
    text: "Two corner laser scanners give 360-degree personnel protection out to 5.5 m. A downward camera reads floor codes at 60 frames per second. Four inductive switches confirm that a fixture is seated, and an RFID reader identifies the fixture from up to 80 mm."
    questions:
      - ["What sensors are fitted to a Dray?", "A Dray has two corner laser scanners, a downward camera for floor codes, four inductive switches for fixture seating, and an RFID reader."]
      - ["How does the carrier know which fixture it has?", "An RFID reader identifies the fixture from a distance of up to 80 mm."]
      - ["Would a fixture tag 110 mm from the reader be picked up?", "The RFID reader works from up to 80 mm. A tag at 110 mm is too far away, so no."]
  - title: "Sensing: Floor camera"
    text: "The floor camera sits 95 mm above the ground behind a glass shield, lit by a red LED ring. Coolant mist leaves an oily film on the shield, lowering contrast on every code. Normal read rate is 99%; clean the shield with degreaser when it drops below 94%."
    questions:
      - ["What lights the floor for the code camera?", "The floor camera is lit by a red LED ring and sits 95 mm above the ground."]
      - ["After a week in machining, Dray D22 struggles with codes everywhere and its pictures look washed out. Why?", "Coolant mist has left an oily film on the camera shield, lowering contrast on every code. Clean the shield with degreaser."]
      - ["Read rate is 96%. Is shield cleaning due?", "The shield is cleaned when the read rate drops below 94%. At 96% it is above that, so no, cleaning is not due."]
  - title: "State estimator: Data sources"
    text: "A factor graph estimator fuses four wheel encoders, an inertial unit, floor codes and ultra-wideband ranges over a 2-second window. Floor codes give 3 mm accuracy at stations. Ultra-wideband gives 150 mm accuracy in open lanes and requires at least 4 anchors in range."
    questions:
      - ["What does the Dray's estimator fuse?", "The factor graph estimator fuses four wheel encoders, an inertial unit, floor codes and ultra-wideband ranges over a 2-second window."]
      - ["floor codes vs ultra-wideband accuracy", "Floor codes give 3 mm accuracy at stations, whereas ultra-wideband gives 150 mm accuracy in open lanes."]
      - ["Five anchors are in range. Will ultra-wideband positioning work?", "Ultra-wideband requires at least 4 anchors in range. Five anchors meet that requirement, so yes, it will work."]
  - title: "State estimator: Range rejection"
    text: "Ultra-wideband ranges that differ from the prediction by over 0.6 m are discarded. Steel stillages stacked in front of an anchor block the direct path, so reflected signals read too long and the pose jumps locally. Keep stacks below 3.5 m; anchors hang at 4.5 m."
    questions:
      - ["Which ultra-wideband readings get thrown away?", "Ultra-wideband ranges that differ from the prediction by over 0.6 m are discarded."]
      - ["Dray D03's position hops around near a tall new pile of steel stillages and nowhere else. Explain the fault.", "The steel stillages are blocking an anchor's direct path, so reflected signals read too long and the pose jumps. Keep stacks below 3.5 m."]
      - ["How high are the anchors hung?", "The anchors hang at 4.5 m, and stacks must be kept below 3.5 m."]
  - title: "Motion planning: Lane and station modes"
    text: "In lane mode, a lattice planner produces paths with 400 mm of side clearance. Within 2 m of a workstation, station mode takes over, using model predictive control at 25 Hz with 60 mm clearance. Speed in station mode is held to 0.15 m/s."
    questions:
      - ["How is station mode unlike lane mode?", "Lane mode uses a lattice planner with 400 mm of side clearance. Station mode uses model predictive control at 25 Hz with 60 mm clearance, at 0.15 m/s."]
      - ["Dray D19 always slows to a creep for the last two metres before a workstation, with no alarm. What's responsible?", "Station mode is responsible. It takes over within 2 m of a workstation and holds speed to 0.15 m/s."]
      - ["Which planning mode applies 3 m from a workstation?", "Station mode takes over only within 2 m of a workstation. At 3 m the carrier is still in lane mode."]
  - title: "Motion planning: Line synchronisation"
    text: "On final assembly, carriers follow the line at 4 m per minute, spaced 3 m apart. Pulling an andon cord pauses every carrier in that segment and turns their lights yellow. After release they restart front to back, at intervals of 2 seconds, to preserve spacing."
    questions:
      - ["How fast do carriers move on final assembly?", "On final assembly, carriers follow the line at 4 m per minute, spaced 3 m apart."]
      - ["Dray D31 and all its neighbours in one segment paused together, showing yellow lights. What happened?", "Someone pulled an andon cord, which pauses every carrier in that segment and turns their lights yellow."]
      - ["How far does a carrier travel along the line in 15 minutes?", "Carriers follow the line at 4 m per minute, so in 15 minutes one travels 60 m."]
  - title: "Safety PLC: Stop categories"
    text: "A category 0 stop removes power at once and is triggered by an emergency button or a safety PLC fault. A category 1 stop brakes under power for up to 800 ms first; it is triggered by a scanner intrusion, bumper contact or speed 10% over the limit."
    questions:
      - ["What triggers a category 1 stop?", "A category 1 stop is triggered by a scanner intrusion, bumper contact or speed 10% over the limit."]
      - ["Explain category 0 versus category 1 stopping.", "A category 0 stop removes power at once, whereas a category 1 stop first brakes under power for up to 800 ms."]
      - ["Dray D05 lost power instantly with no powered braking, and nobody touched an emergency button. What caused the stop?", "A safety PLC fault caused it. Instant power removal is a category 0 stop, triggered only by an emergency button or a safety PLC fault."]
  - title: "Safety PLC: Load stability"
    text: "Four load cells locate the payload's centre of gravity. An offset above 120 mm limits speed to 0.4 m/s, and an offset above 200 mm prohibits motion. The maximum payload is 850 kg. Reseat the fixture on its locating pins to remove an offset."
    questions:
      - ["dray max payload", "The maximum payload that a Dray carrier may take is 850 kg."]
      - ["Dray D27 won't exceed 0.4 m/s since a gearbox fixture was dropped onto it crookedly. Why?", "The payload's centre of gravity is offset by more than 120 mm, which limits speed to 0.4 m/s. Reseat the fixture on its locating pins."]
      - ["Can the carrier move with the centre of gravity 230 mm off?", "An offset above 200 mm prohibits motion. Since 230 mm is above that, no, the carrier cannot move."]
  - title: "Alarm reference: SERVO_OVERTEMP"
    text: "SERVO_OVERTEMP trips at a winding temperature of 115 °C and clears at 80 °C. Torque is derated from 100 °C. One hot servo with three cool ones indicates a dragging holding brake on that wheel. All four running hot indicates a clogged cooling intake."
    questions:
      - ["At what temperatures does SERVO_OVERTEMP trip and clear?", "SERVO_OVERTEMP trips at a winding temperature of 115 °C and clears at 80 °C."]
      - ["Only the rear left servo on Dray D11 overheats; the others stay cool. Root cause?", "The holding brake on the rear left wheel is dragging. A clogged cooling intake would make all four servos run hot."]
      - ["Is torque reduced at a winding temperature of 106 °C?", "Torque is derated from 100 °C. Since 106 °C is above that, yes, torque is reduced, although the 115 °C trip is not reached."]
  - title: "Alarm reference: FLOOR_CODE_MISSED"
    text: "FLOOR_CODE_MISSED is logged when 2 consecutive expected codes go unread. Codes are spaced 1.5 m apart in station approaches. If every carrier logs it at the same place, forklift tyres have scuffed the labels. Lay new labels within 2 mm of the surveyed marks."
    questions:
      - ["When does a carrier log FLOOR_CODE_MISSED?", "A carrier logs FLOOR_CODE_MISSED when 2 consecutive expected floor codes go unread."]
      - ["Dray D16 reports FLOOR_CODE_MISSED outside station 40, and so does every carrier behind it. What's wrong there?", "Forklift tyres have scuffed the floor labels at that place. Lay new labels within 2 mm of the surveyed marks."]
      - ["How precisely must a replacement floor label be placed?", "New floor labels must be laid within 2 mm of the surveyed marks."]
  - title: "Alarm reference: LIFT_SKEW"
    text: "The lift table rises 350 mm on two ball screws. LIFT_SKEW stops it when their heights differ by more than 4 mm. A skew that grows with each cycle, with clicking from one side, means that side's toothed belt is jumping. Retension the belt to 70 Hz and rehome."
    questions:
      - ["lift table stroke?", "The lift table on a Dray rises 350 mm on two ball screws."]
      - ["The table on Dray D09 clicks on its right side and tilts a bit more with every lift. Diagnose.", "The toothed belt on the right side is jumping, so the skew grows each cycle. Retension the belt to 70 Hz and rehome."]
      - ["One screw is at 200 mm and the other at 203 mm. Does LIFT_SKEW trigger?", "LIFT_SKEW needs a height difference of more than 4 mm. The difference here is 3 mm, so no, it does not trigger."]
  - title: "Alarm reference: BUS_FRAME_ERRORS"
    text: "BUS_FRAME_ERRORS is raised above 50 corrupted CAN frames per minute. With power off, the bus should measure 60 ohms. A reading of 120 ohms means one of the two terminators is missing, often after a servo swap. A reading near zero means the wires are shorted."
    questions:
      - ["What resistance should a healthy CAN bus show?", "With power off, a healthy CAN bus on the carrier should measure 60 ohms."]
      - ["Dray D25 has had BUS_FRAME_ERRORS since a servo was changed. I measure 120 ohms. What's the cause?", "One of the two CAN terminators is missing, which often happens after a servo swap. With both fitted, the bus measures 60 ohms."]
      - ["Would 75 corrupted frames in a minute raise the bus alarm?", "BUS_FRAME_ERRORS is raised above 50 corrupted frames per minute. Since 75 exceeds that, yes, the alarm is raised."]
  - title: "Inductive charging: Station pads"
    text: "Floor pads at 6 workstations charge carriers wirelessly at 3 kW while operators work. The air gap must be between 15 mm and 35 mm, with alignment within 25 mm. The scheduler keeps charge between 45% and 80%, allowing a full charge only on Sundays."
    questions:
      - ["How are Drays charged during production?", "Floor pads at 6 workstations charge the carriers wirelessly at 3 kW while operators work."]
      - ["It's Wednesday and Dray D02 quits charging at 80% on every pad, with no alarm. Why?", "The scheduler is stopping the charge. It keeps carriers between 45% and 80% and allows a full charge only on Sundays."]
      - ["Is a 28 mm air gap all right for pad charging?", "The air gap must be between 15 mm and 35 mm. A 28 mm gap is in that range, so yes."]
  - title: "Inductive charging: Foreign objects"
    text: "A pad shuts down when transfer losses exceed 250 W or its surface passes 65 °C. Dropped washers and bolts absorb the field and heat up, ending the charge within about 5 seconds. Wait 10 minutes for cooling, then sweep the pad with a plastic brush."
    questions:
      - ["Which conditions shut a charging pad down?", "A pad shuts down when transfer losses exceed 250 W or its surface passes 65 °C."]
      - ["Dray D18 begins charging at the bolting station but the pad cuts out seconds later. What do you suspect?", "A dropped washer or bolt on the pad is absorbing the field and heating up. Wait 10 minutes, then sweep with a plastic brush."]
      - ["how to clear metal off a pad safely", "Wait 10 minutes for cooling, then sweep the pad with a plastic brush."]
  - title: "Plant zones: Paint and weld areas"
    text: "Only carriers with sealed antistatic kits may enter the paint shop, where the limit is 0.7 m/s. The weld shop admits any carrier fitted with spark skirts, at 1.1 m/s. The press shop is closed to all carriers because floor vibration disturbs their inertial units."
    questions:
      - ["What equipment is needed for the paint shop and for the weld shop?", "The paint shop requires a sealed antistatic kit, while the weld shop requires spark skirts."]
      - ["Why are carriers kept out of the press shop?", "The press shop is closed to all carriers because floor vibration disturbs their inertial units."]
      - ["Dray D33 has spark skirts and no other kit. It accepts weld shop jobs but is refused at paint. Why?", "It lacks a sealed antistatic kit. Only carriers with that kit may enter the paint shop; spark skirts admit it to the weld shop."]
  - title: "Plant zones: Forklift crossings"
    text: "At forklift crossings a Dray stops 2.5 m short and requests a green signal. It crosses once the induction loop has been clear for 3 seconds. A steel bin left on the loop reads as a forklift and holds the signal red. After 4 minutes, the team leader is paged."
    questions:
      - ["Where does a carrier wait at a forklift crossing?", "A Dray stops 2.5 m short of the crossing and requests a green signal."]
      - ["Dray D07 is stuck on red at a crossing with no forklift around, only a steel bin beside the lane. What's holding it?", "The steel bin is on the induction loop and reads as a forklift, which holds the signal red."]
      - ["A carrier has been held at a crossing for 6 minutes. Has the team leader been paged?", "The team leader is paged after 4 minutes. Six minutes is longer than that, so yes, the page has gone out."]
  - title: "Plant network: Private cellular link"
    text: "Carriers connect over private 5G, with Wi-Fi as a fallback. Orders use MQTT, while station handshakes use OPC UA. Normal round-trip latency is 15 ms. If latency stays above 100 ms for 3 seconds, the carrier switches to Wi-Fi and leaves line synchronisation."
    questions:
      - ["Which protocols do the carriers speak?", "The carriers use MQTT for orders and OPC UA for station handshakes."]
      - ["Dray D12 dropped out of line synchronisation and shows as connected by Wi-Fi. What led to this?", "Latency on the private 5G link stayed above 100 ms for 3 seconds, so the carrier switched to Wi-Fi and left line synchronisation."]
      - ["Does a steady 60 ms latency force the fallback?", "The carrier switches to Wi-Fi only if latency stays above 100 ms for 3 seconds. At 60 ms, no, it does not switch."]
  - title: "Plant network: Clock synchronisation"
    text: "Each carrier synchronises its clock with the plant time server every 64 seconds. Stations reject handshakes stamped more than 250 ms from plant time. A flat coin cell resets the clock at power-off, so handshakes fail for the first minute after every boot. Replace coin cells every 3 years."
    questions:
      - ["How often is a Dray's clock synchronised?", "Each carrier synchronises its clock with the plant time server every 64 seconds."]
      - ["Stations refuse Dray D29 for about a minute after each start-up, then all is well. What needs fixing?", "Its coin cell is flat, so the clock resets at power-off and stations reject the handshake timestamps. Replace the coin cell."]
      - ["Will a station accept a handshake stamped 180 ms off?", "Stations reject handshakes more than 250 ms from plant time. An error of 180 ms is within that, so yes, it is accepted."]
  - title: "Preventive maintenance: Intervals and torques"
    text: "Empty the magnetic swarf collector every shift. Grease the ball screws every 20,000 lifts and check wheel bolts every 6 weeks. Wheel bolts are tightened to 85 Nm, table bolts to 48 Nm and scanner brackets to 9 Nm. Record each check in the carrier log."
    questions:
      - ["torque for the table bolts", "Table bolts are tightened to 48 Nm, while wheel bolts take 85 Nm."]
      - ["How often should the swarf collector be emptied?", "The magnetic swarf collector is emptied every shift, and the check is recorded in the carrier log."]
      - ["At 500 lifts a day, how many days pass between ball screw greasings?", "Ball screws are greased every 20,000 lifts. At 500 lifts a day, that is every 40 days."]
  - title: "Preventive maintenance: Scanner alignment"
    text: "The scan plane must be 150 mm above the floor, within 20 mm, measured at a distance of 4 m. A bracket knocked downward makes the beam strike the floor, giving false stops only at high speed, when the field is longest. Realign using the target board."
    questions:
      - ["How high should the scan plane be?", "The scan plane must be 150 mm above the floor, within 20 mm, measured at 4 m."]
      - ["Since a knock on its corner, Dray D21 stops for nothing at full speed but runs happily when slow. Why?", "The scanner bracket was knocked downward, so the beam strikes the floor when the field is longest. Realign it using the target board."]
      - ["The scan plane measures 120 mm at 4 m. Does it pass?", "The plane must be within 20 mm of 150 mm. A reading of 120 mm is 30 mm low, so no, it fails."]
  - title: "Preventive maintenance: Lockout"
    text: "Before working beneath the table, insert both yellow support props, turn the isolator off, attach a personal padlock and verify less than 5 V at the test points. Props are stored in clips under the rear cover. An empty clip opens an interlock, showing PROP_NOT_STOWED and disabling the lift."
    questions:
      - ["What must I do before going under the lift table?", "Insert both yellow support props, turn the isolator off, attach a personal padlock and verify less than 5 V at the test points."]
      - ["Back from repair, Dray D04 won't lift and shows PROP_NOT_STOWED. What was forgotten?", "A support prop was not returned to its clip under the rear cover. The empty clip opens an interlock and disables the lift."]
      - ["Where are the support props kept?", "The yellow support props are stored in clips under the rear cover."]
  - title: "Software guide: Updates"
    text: "Firmware is installed only when a carrier is unloaded, parked in the service bay and above 50% charge. Installation takes 12 minutes. New versions run on 3 pilot carriers for 48 hours before general release. Two failed boots make a carrier roll back to its previous version automatically."
    questions:
      - ["What are the preconditions for a firmware install?", "The carrier must be unloaded, parked in the service bay and above 50% charge."]
      - ["Dray D15 restarted twice during its update and came back on the old firmware. What happened?", "The new firmware failed to boot twice, so the carrier rolled back to its previous version automatically."]
      - ["How is new firmware trialled?", "New versions run on 3 pilot carriers for 48 hours before general release."]
  - title: "Event report: Weld flash"
    text: "In October, Dray D10 stopped 31 times beside weld cell 6 with SCANNER_DAZZLED. Arc light was escaping through a 200 mm gap under a torn curtain, level with the scan plane. Replacing the curtain ended the stops. Lost production totalled 52 minutes."
    questions:
      - ["How much production did the weld flash event cost?", "Lost production totalled 52 minutes, after Dray D10 stopped 31 times beside weld cell 6."]
      - ["Dray D26 throws SCANNER_DAZZLED next to a weld cell, only while it's welding. Probable cause?", "Arc light is escaping under a torn weld curtain, level with the scan plane, and dazzling the scanner. Replace the curtain."]
      - ["what ended the stops at weld cell 6", "Replacing the torn curtain ended the stops, because arc light had been escaping through a gap under it."]
  - title: "Event report: Static resets"
    text: "During dry winter weather, Dray D17 rebooted 9 times on touching station guides. Its grounding strap had worn 12 mm clear of the epoxy floor, letting static build up and discharge through the controller. Straps are now inspected weekly and must measure below 1 megohm to the floor."
    questions:
      - ["What rule now covers grounding straps?", "Grounding straps are now inspected weekly and must measure below 1 megohm to the floor."]
      - ["On dry days Dray D30 restarts just as it contacts a station guide. What is the root cause?", "Its grounding strap has worn clear of the floor, letting static build up and discharge through the controller. Inspect the strap first."]
      - ["A strap reads 0.4 megohm to the floor. Acceptable?", "Straps must measure below 1 megohm to the floor. A reading of 0.4 megohm is below that, so yes."]
  - title: "Event report: Wrong engine delivered"
    text: "Dray D23 took a diesel engine to the petrol test cell on 4 May. Two fixtures carried the same RFID number because a replacement tag had been cloned. The line stopped for 18 minutes. All 140 fixtures were audited, and the tag writer now refuses duplicate numbers."
    questions:
      - ["What actions followed the wrong engine delivery?", "All 140 fixtures were audited, and the tag writer now refuses duplicate numbers."]
      - ["Dray D06 keeps taking one recently retagged fixture to another fixture's destination. How can that be?", "The replacement tag was cloned, so two fixtures carry the same RFID number and the carrier confuses them."]
      - ["length of the line stop on 4 May", "The line stopped for 18 minutes after Dray D23 took a diesel engine to the petrol test cell."]
  - title: "Operator guide: Manual pendant"
    text: "Plugging in the pendant selects manual mode, limited to 0.25 m/s. The three-position enabling grip permits motion only in its middle position; releasing it or squeezing it fully stops the carrier. The cable is 3 m long, and the operator must stand at least 1 m away."
    questions:
      - ["How fast can a Dray be driven by pendant?", "Plugging in the pendant selects manual mode, which is limited to 0.25 m/s."]
      - ["A trainee is gripping the pendant as hard as possible and Dray D20 won't budge. What's the trouble?", "The enabling grip is squeezed fully, which stops the carrier. It permits motion only in its middle position."]
      - ["What happens if I let go of the enabling grip while moving?", "The grip permits motion only in its middle position, so releasing it stops the carrier."]
unanswerable:
  - "How much does an empty Dray weigh?"
  - "What material are the mecanum rollers made from?"
  - "How many charge cycles is the Dray battery rated for?"
  - "What is the focal length of the floor camera lens?"
  - "how many ultra-wideband anchors are installed in the plant"
  - "What prediction horizon does the station mode controller use?"
  - "How many engines does final assembly build per shift?"
  - "What performance level is the safety PLC certified to?"
  - "What does HITCH_PIN_STUCK mean?"
  - "What is the pitch of the lift table's ball screws?"
  - "CAN bus bit rate?"
  - "At what frequency do the charging pads transfer power?"
  - "Is a Dray allowed in the foundry?"
  - "Which port does the MQTT broker listen on?"
  - "Which grade of grease goes on the ball screws?"
  - "Dray D34's speaker crackles whenever it plays a warning. Why?"
  - "How large is a firmware image?"
  - "How many hours of training does a pendant operator need?"
