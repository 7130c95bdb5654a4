sections:
  - title: "Sorter hardware: Drive performance"
    text: "The Flit sorter has two 120 W hub motors and weighs 19 kg. It reaches 3.0 m/s on express lanes, 2.2 m/s on the general grid and 1.2 m/s beside chutes. Normal braking is 2.5 m/s², while emergency braking is 4.5 m/s²."
    questions:
      - ["flit speed next to chutes", "Beside chutes the Flit reaches 1.2 m/s, compared with 2.2 m/s on the general grid."]
      - ["How does emergency braking compare with normal braking?", "Emergency braking is 4.5 m/s², while normal braking is gentler at 2.5 m/s²."]
      - ["At full speed, how long does a 45 m express lane take?", "The Flit reaches 3.0 m/s on express lanes, so 45 m takes 15 seconds."]
  - title: "Sorter hardware: Tilt tray"
    text: "The tray tips to 38 degrees in 0.6 seconds and accepts parcels from 50 g to 12 kg, up to 550 mm long. Its low-friction liner lets bags slide off. A worn liner makes polybags cling while boxes still discharge normally. Liners are peeled off and replaced without tools."
    questions:
      - ["What parcels can the tray take?", "The tray accepts parcels from 50 g to 12 kg, up to 550 mm long."]
      - ["Flit 212 dumps boxes fine, but plastic mailers stay on its tray. What's wrong with it?", "Its low-friction tray liner is worn, which makes polybags cling while boxes still discharge. Peel off the liner and replace it."]
      - ["Can a Flit carry a 14 kg box?", "The tray accepts parcels up to 12 kg. A 14 kg box is heavier than that, so no."]
  - title: "Battery notes: Cartridge"
    text: "Each Flit runs on a removable 36 V, 10 Ah cartridge weighing 2.4 kg. A cartridge lasts about 4 hours or 320 sorts. The robot requests a swap at 22% and refuses new parcels at 14%. Spare cartridges are stored at 55% charge."
    questions:
      - ["At what charge should spare cartridges be shelved?", "Spare cartridges are stored at 55% charge until they are needed in a Flit."]
      - ["Does a Flit at 18% still accept parcels?", "A Flit refuses new parcels at 14%. At 18% it is above that, so yes, it still accepts them, although it has requested a swap."]
      - ["Roughly how many sorts do three cartridges provide?", "One cartridge lasts about 320 sorts, so three cartridges provide about 960 sorts."]
  - title: "Battery notes: Retaining latch"
    text: "A spring latch holds the cartridge against its connector with 40 N of force. When the latch weakens below 25 N, the cartridge shifts during hard braking and the robot reboots, leaving no shutdown record. Test with the pull gauge and replace the spring if it is weak."
    questions:
      - ["How much force should the cartridge latch apply?", "The spring latch should hold the cartridge against its connector with 40 N of force."]
      - ["Flit 087 restarts whenever it brakes sharply, and its log just cuts off. Cause?", "The cartridge latch has weakened, so the cartridge shifts during hard braking and the robot reboots. Test the latch with the pull gauge."]
      - ["The pull gauge shows 19 N on a latch. Does the spring need changing?", "A latch below 25 N lets the cartridge shift. Since 19 N is below that, yes, replace the spring."]
  - title: "Sensor overview: Onboard sensing"
    text: "A belly camera reads grid markers, a forward infrared rangefinder watches for robots up to 2.8 m ahead, and a strain gauge under the tray detects the parcel. A Hall sensor confirms that the tray is level. Flits carry no lidar and cannot detect people reliably."
    questions:
      - ["Name the sensors on a Flit.", "A Flit has a belly camera for grid markers, a forward infrared rangefinder, a strain gauge under the tray and a Hall sensor for tray level."]
      - ["how far ahead can the rangefinder see", "The forward infrared rangefinder watches for robots up to 2.8 m ahead."]
      - ["Can I count on a Flit to see me and stop?", "Flits carry no lidar and cannot detect people reliably. So no, you cannot count on one to see you."]
  - title: "Sensor overview: Induction scan tunnel"
    text: "Five cameras in each induction tunnel read labels on every side except the bottom. The target no-read rate is under 1.5%. Unread parcels go to chute 99 for manual coding. A failed strobe darkens the images and raises no-reads at that tunnel alone; check the strobe first."
    questions:
      - ["Where do parcels with unread labels end up?", "Unread parcels are sent to chute 99, where they receive manual coding."]
      - ["Flit 140 and others from tunnel 3 keep going to manual coding, and that tunnel's pictures are dark. What failed?", "The strobe in tunnel 3 has failed, darkening the images and raising no-reads at that tunnel alone. Check the strobe first."]
      - ["What happens to a parcel placed label down?", "The tunnel reads every side except the bottom. A label facing down goes unread, so the parcel goes to chute 99 for manual coding."]
  - title: "Pose tracking: Grid markers"
    text: "Markers lie on a 600 mm grid. Between them, a complementary filter blends wheel ticks with a 400 Hz gyro. Each marker resets position to within 2 mm and heading to within 0.3 degrees. A robot may miss 2 markers in a row; on the third it stops."
    questions:
      - ["How does a Flit track itself between markers?", "Between markers, a complementary filter blends wheel ticks with a 400 Hz gyro."]
      - ["How accurate is the pose right after a marker?", "Each marker resets position to within 2 mm and heading to within 0.3 degrees."]
      - ["Does a robot keep going after missing two markers in a row?", "A robot may miss 2 markers in a row and stops only on the third. So yes, it keeps going."]
  - title: "Pose tracking: Lateral error"
    text: "Sideways error is measured at each marker. Up to 8 mm is normal, above 15 mm the robot slows, and above 30 mm it stops. Packing tape wound onto one tyre enlarges that wheel, so the robot weaves with an error always on the same side. Inspect both tyres."
    questions:
      - ["What are the sideways error thresholds?", "Up to 8 mm is normal, above 15 mm the robot slows, and above 30 mm it stops."]
      - ["Flit 305 weaves along, arriving left of centre at each marker. What's the likely culprit?", "Packing tape wound onto one tyre has enlarged that wheel, giving an error always on the same side. Inspect both tyres."]
      - ["Will 20 mm of sideways error stop the robot?", "The robot stops only above 30 mm. So no, 20 mm will not stop it, but it slows because that is above 15 mm."]
  - title: "Traffic planner: Cell booking"
    text: "The central planner uses cooperative A* with time windows, booking up to 7 cells ahead of each robot and replanning every 250 ms. The onboard follower only tracks speed through booked cells. Loaded robots take priority over empty ones, and express parcels outrank all other loads."
    questions:
      - ["How is work split between the central planner and the onboard follower?", "The central planner uses cooperative A* with time windows to book up to 7 cells ahead. The onboard follower only tracks speed through booked cells."]
      - ["Returning empty, Flit 019 repeatedly waits at junctions while parcel carriers pass. No errors show. Why?", "It is yielding because it is empty. The central planner gives loaded robots priority over empty ones."]
      - ["How many times does the central planner replan each second?", "The central planner replans every 250 ms, which is 4 times each second."]
  - title: "Traffic planner: Congestion"
    text: "Throughput peaks with 260 robots on the deck. Above 290, queues spill into junctions and sorts per hour fall although no faults appear; park the surplus. A circular wait lasting 5 seconds is treated as deadlock, and the robot with the lowest priority reverses one cell."
    questions:
      - ["How are deadlocks resolved on the deck?", "A circular wait lasting 5 seconds is treated as deadlock, and the robot with the lowest priority reverses one cell."]
      - ["We put 320 robots out, and now Flit 244 and the rest queue constantly and sort less, with no faults. What's going on?", "The deck is congested because it has more than 290 robots, so queues spill into junctions. Park the surplus; throughput peaks with 260."]
      - ["best robot count for throughput", "Throughput peaks with 260 robots on the deck and falls above 290."]
  - title: "Deck safety: Perimeter stops"
    text: "The whole deck stops when a gate opens, a pull cord is tugged, an induction light curtain is broken for over 300 ms, or the safety beacon is lost for 150 ms. Robots must halt within 1.1 seconds. Restart needs a gate reset followed by a 10-second siren."
    questions:
      - ["What can bring the entire deck to a halt?", "The deck stops when a gate opens, a pull cord is tugged, an induction light curtain is broken for over 300 ms, or the safety beacon is lost for 150 ms."]
      - ["Flit 101 and all the others stopped when a loader leaned through an induction opening for a second. What tripped?", "The induction light curtain tripped. Breaking it for over 300 ms stops the whole deck, and restart needs a gate reset."]
      - ["In a deck stop test, a robot halted in 1.4 seconds. Is that compliant?", "Robots must halt within 1.1 seconds. A time of 1.4 seconds is too slow, so no, it is not compliant."]
  - title: "Deck safety: Technician vests"
    text: "A technician entering a running deck must wear a radio vest. Robots stop within 3 m of the vest and slow to 0.5 m/s within 6 m. The access hatch stays locked if vest charge is under 30%. No more than 2 technicians may be inside together."
    questions:
      - ["How do robots react to a radio vest?", "Robots stop within 3 m of the vest and slow to 0.5 m/s within 6 m."]
      - ["I need to fetch Flit 176, but the hatch won't unlock. My vest reads 20%. What's the reason?", "The vest charge is too low. The access hatch stays locked if vest charge is under 30%, and yours is 20%."]
      - ["Are two technicians allowed on the running deck at once?", "No more than 2 technicians may be inside together. Two is within that limit, so yes, provided each wears a radio vest."]
  - title: "Code book: TRAY_NOT_LEVEL"
    text: "TRAY_NOT_LEVEL is raised when the Hall sensor has not seen the tray return within 900 ms of tipping. The robot stays at the chute. If the tray is visibly flat, its sensing magnet has fallen out. Bond a new magnet in place, 2 mm from the sensor."
    questions:
      - ["TRAY_NOT_LEVEL trigger?", "TRAY_NOT_LEVEL is raised when the Hall sensor has not seen the tray return within 900 ms of tipping."]
      - ["Flit 058 reports TRAY_NOT_LEVEL though its tray is plainly flat. What has happened?", "The tray's sensing magnet has fallen out, so the Hall sensor cannot see it return. Bond a new magnet 2 mm from the sensor."]
      - ["What gap should the tray magnet have?", "The tray's sensing magnet should be bonded in place 2 mm from the Hall sensor."]
  - title: "Code book: PARCEL_LOST"
    text: "PARCEL_LOST means tray weight dropped by more than 70% away from a chute. The planner closes the surrounding 9 cells until someone retrieves the item. Most cases are cylindrical parcels rolling off in turns. Tubes should be placed in a carrier tub at induction."
    questions:
      - ["What does the planner do after PARCEL_LOST?", "The planner closes the surrounding 9 cells until someone retrieves the item."]
      - ["Flit 263 left induction with a poster tube and raised PARCEL_LOST at its first corner. Why?", "The cylindrical parcel rolled off in the turn, so tray weight dropped. Tubes should be placed in a carrier tub at induction."]
      - ["Tray weight dips 40% over a bump. Does that count as a lost parcel?", "PARCEL_LOST requires a weight drop of more than 70%. A 40% dip is smaller, so no, it does not count."]
  - title: "Code book: CHUTE_FULL"
    text: "CHUTE_FULL is set when a chute's photo-eye stays blocked for 4 seconds. Robots circle up to 3 laps, then divert to overflow. If the cage beneath is empty, a loose label is stuck over the photo-eye. Peel it off; the code clears after 2 seconds."
    questions:
      - ["What do robots do when their chute is full?", "Robots circle for up to 3 laps and then divert to overflow."]
      - ["Flit 119 is circling because chute 41 says it's full, yet the cage below is empty. What's the cause?", "A loose label is stuck over the chute's photo-eye, setting CHUTE_FULL. Peel it off and the code clears after 2 seconds."]
      - ["If the photo-eye is covered for 6 seconds, is CHUTE_FULL set?", "CHUTE_FULL is set when the photo-eye stays blocked for 4 seconds. Six seconds is longer, so yes, it is set."]
  - title: "Code book: MOTOR_STALL"
    text: "MOTOR_STALL is raised when a hub motor draws over 11 A for 400 ms without turning; cruising current is about 3 A. Plastic strapping pulled between wheel and chassis is the usual cause. Remove the cartridge before cutting it free. A second stall within an hour requires a bench test."
    questions:
      - ["How much current does a hub motor take when cruising?", "Cruising current is about 3 A, whereas a stalled hub motor draws over 11 A."]
      - ["One wheel of Flit 331 locked up near the unbundling area, and current shot to 13 A. What's the usual reason?", "Plastic strapping pulled between the wheel and chassis has stalled the motor. Remove the cartridge before cutting the strapping free."]
      - ["A robot stalled at 10:05 and again at 10:40. Is a bench test needed?", "A second stall within an hour requires a bench test. These were 35 minutes apart, so yes, it is needed."]
  - title: "Swap station: Exchange cycle"
    text: "Each of the 5 swap stations exchanges a cartridge in 30 seconds and holds 24 cartridges on charge. Recharging takes 75 minutes at 8 A. A small backup cell keeps the robot's computer alive for 90 seconds. If that cell is dead, the robot reboots during every exchange."
    questions:
      - ["how long to recharge a cartridge", "Recharging a cartridge in a swap station takes 75 minutes at 8 A."]
      - ["Flit 072 runs well on the deck but reboots each time its battery is exchanged. What is at fault?", "Its backup cell is dead. That cell should keep the computer alive for 90 seconds while the cartridge is exchanged."]
      - ["How many cartridges can all the swap stations charge at once?", "There are 5 swap stations holding 24 cartridges each, so 120 cartridges can charge at once."]
  - title: "Swap station: Cartridge quarantine"
    text: "A station moves a cartridge to the steel quarantine drawer if it is hotter than 52 °C, swollen by more than 1.5 mm, or reading under 28 V. Cartridges between 42 °C and 52 °C simply wait, showing a white light, and begin charging once cooled."
    questions:
      - ["Which conditions send a cartridge to quarantine?", "A cartridge is quarantined if it is hotter than 52 °C, swollen by more than 1.5 mm, or reading under 28 V."]
      - ["The cartridge just taken from Flit 198 sits under a white light and isn't charging. Why?", "The cartridge is warm, between 42 °C and 52 °C. It simply waits and begins charging once it has cooled."]
      - ["Is 47 °C hot enough for a cartridge to be quarantined?", "Quarantine applies above 52 °C. So no, a cartridge at 47 °C simply waits and charges once cooled."]
  - title: "Deck layout: Zone types"
    text: "Green cells form one-way travel lanes. Blue cells are induction queues holding 6 robots each. Orange cells border the chutes and forbid turning on the spot. Grey cells along the north wall provide parking for 80 robots, which sleep after 15 idle minutes."
    questions:
      - ["What do the cell colours on the deck mean?", "Green cells are one-way travel lanes, blue cells are induction queues, orange cells border the chutes, and grey cells provide parking."]
      - ["When does a parked Flit go to sleep?", "Robots parked on the grey cells go to sleep after 15 idle minutes."]
      - ["May a robot spin in place on an orange cell?", "Orange cells border the chutes and forbid turning on the spot. So no, a robot may not spin there."]
  - title: "Deck layout: Temporary closures"
    text: "Supervisors can close up to 40 cells from the console for cleaning or repair. Closures last until removed and are not cleared by a restart. A forgotten closure makes all robots detour around an apparently empty patch. Closing a chute's only approach sends its parcels to overflow."
    questions:
      - ["How many cells can a supervisor close?", "Supervisors can close up to 40 cells from the console for cleaning or repair."]
      - ["Flit 226, like every other robot, skirts a clear patch of deck that was mopped yesterday. What's making them?", "A forgotten closure is making the robots detour around that patch. Closures last until they are removed."]
      - ["Will a restart get rid of a cell closure?", "Closures last until removed and are not cleared by a restart. So no, the closure will remain."]
  - title: "Communications: Command link"
    text: "Robots receive bookings over 6 GHz Wi-Fi from 12 ceiling access points, each serving at most 35 robots. Commands travel by UDP every 50 ms, and logs upload by HTTPS during swaps. Packet loss above 3% halves a robot's speed; above 10% it stops in its last booked cell."
    questions:
      - ["How are commands and logs carried differently?", "Commands travel by UDP every 50 ms, whereas logs upload by HTTPS during swaps."]
      - ["Flit 154 is moving at half speed with a healthy battery. Its link shows 6% packet loss. What's slowing it?", "Packet loss is slowing it. Loss above 3% halves a robot's speed, and above 10% it would stop."]
      - ["Can one access point handle 30 robots?", "Each access point serves at most 35 robots. Thirty is under that limit, so yes, it can."]
  - title: "Communications: Address conflicts"
    text: "Each robot takes its network address from an identity chip on the chassis. Spare controller boards ship with a bench address that overrides the chip. Two uncleared spares on the deck share that address and disconnect alternately, about every 20 seconds. Clear the override before releasing a repaired robot."
    questions:
      - ["Where does a Flit get its network address?", "Each robot takes its network address from an identity chip on the chassis."]
      - ["Flit 033 and Flit 281 both got new controller boards and now take turns dropping offline. Why?", "Both spare boards still use the same bench address, which overrides the identity chip. Clear the override on each robot."]
      - ["What network step is needed before releasing a robot with a new board?", "Clear the bench address override, so the robot takes its address from the identity chip."]
  - title: "Upkeep: Cleaning and wear parts"
    text: "Vacuum the deck nightly and blow dust from belly cameras every 3 days, using air at no more than 2 bar. Replace tyres every 5,000 km, tray liners every 90,000 tips and tilt gears every 400,000 tips. Solvents must never touch the grid markers."
    questions:
      - ["tray liner replacement interval", "Tray liners are replaced every 90,000 tips, while tilt gears last 400,000 tips."]
      - ["Is 4 bar air OK for blowing out a belly camera?", "Belly cameras are cleaned with air at no more than 2 bar. Since 4 bar exceeds that, no, it is not OK."]
      - ["A Flit covers 50 km a day. How long do its tyres last?", "Tyres are replaced every 5,000 km. At 50 km a day, they last 100 days."]
  - title: "Upkeep: Tray scale calibration"
    text: "Calibrate the tray scale every 30 days by zeroing it empty, then applying the 5 kg reference mass. The reading must be within 40 g. Changing a liner without rezeroing shifts the baseline, so an empty robot believes it is loaded and refuses parcels at induction."
    questions:
      - ["How is the tray scale calibrated?", "Zero the scale empty, then apply the 5 kg reference mass. The reading must be within 40 g, and calibration is repeated every 30 days."]
      - ["With a fresh liner fitted, Flit 167 insists it has a parcel when the tray is bare. What was skipped?", "The tray scale was not rezeroed after the liner change. The shifted baseline makes the empty robot believe it is loaded."]
      - ["The reference mass reads 5.03 kg. Does the scale pass?", "The reading must be within 40 g of 5 kg. This one is 30 g high, so yes, it passes."]
  - title: "Upkeep: Marker replacement"
    text: "Replace a grid marker when its read failures exceed 5% in a shift. Use the alignment jig, point the printed arrow north, and allow 20 minutes for the adhesive. A marker laid the wrong way round makes every robot stop on that cell with HEADING_CONFLICT."
    questions:
      - ["When does a grid marker need replacing?", "A grid marker is replaced when its read failures exceed 5% in a shift."]
      - ["Flit 290 stops with HEADING_CONFLICT on a cell repaired last night, as does each robot after it. Diagnosis?", "The new marker was laid the wrong way round. Lay it with the alignment jig and point the printed arrow north."]
      - ["marker adhesive wait time", "Allow 20 minutes for the adhesive after laying a new grid marker."]
  - title: "Sort operations: Sort plans"
    text: "A sort plan maps postcodes to the 180 chutes. The inbound plan runs from 04:00 and the outbound plan from 16:00. Changeover takes 8 minutes and needs supervisor confirmation. Without confirmation the old plan stays active, so robots deliver accurately to chutes now labelled for other destinations."
    questions:
      - ["When does each sort plan start?", "The inbound plan runs from 04:00 and the outbound plan runs from 16:00."]
      - ["Since 16:00, Flit 045 and the whole fleet have been tipping parcels into the wrong cages without any errors. Root cause?", "The changeover was not confirmed by a supervisor, so the old sort plan is still active and robots deliver to chutes now labelled for other destinations."]
      - ["What does a sort plan do?", "A sort plan maps postcodes to the 180 chutes that the robots deliver to."]
  - title: "Incident review: Rear-end collision"
    text: "On 28 November, Flit 208 slid 0.9 m past its booked cell and hit a waiting robot. Shampoo leaking from a parcel had cut deck friction from 0.7 to 0.2. Two trays were broken and sorting paused for 26 minutes. Induction staff now divert all damp parcels."
    questions:
      - ["What were the consequences of the November collision?", "Two trays were broken and sorting paused for 26 minutes. Induction staff now divert all damp parcels."]
      - ["Flit 312 skidded beyond its cell just after a soggy box went along the same lane. What most likely caused it?", "Liquid leaking from the parcel cut the deck friction, so the robot slid past its booked cell. Damp parcels should be diverted at induction."]
      - ["How far did Flit 208 overshoot?", "Flit 208 slid 0.9 m past its booked cell and hit a waiting robot."]
  - title: "Incident review: Planner slowdown"
    text: "On 12 December, robots across the deck moved in short jerks for 40 minutes. Debug logging left enabled had filled the planner's disk, stretching planning time from 60 ms to 700 ms, so bookings ran out. Logs are now capped, and an alert fires at 85% disk use."
    questions:
      - ["What safeguards came out of the planner slowdown?", "Logs are now capped, and an alert fires at 85% disk use."]
      - ["Flit 130 and all the rest are lurching stop-start, and planning time is around 700 ms. What's the probable cause?", "Debug logging has probably filled the planner's disk, stretching planning time so that bookings run out. Check the disk use first."]
      - ["Planner disk use is at 91%. Should the alert have fired?", "The alert fires at 85% disk use. Since 91% is above that, yes, it should have fired."]
  - title: "Incident review: Raised deck panel"
    text: "In February, 23 robots logged shock readings above 3 g at cell K17, and several dropped small parcels. Loose screws had let one deck panel rise 4 mm, against a permitted step of 1 mm. The panel was refastened, and joints are now surveyed every 8 weeks."
    questions:
      - ["How often are deck joints surveyed?", "Deck joints are now surveyed every 8 weeks, following the raised panel at cell K17."]
      - ["Flit 096 jolts and sheds small packets at one particular cell, where other robots also log shocks. What's there?", "A deck panel has risen because of loose screws, making a step above the permitted 1 mm. Refasten the panel."]
      - ["By how much did the K17 panel exceed the allowed step?", "The panel rose 4 mm against a permitted step of 1 mm, so it exceeded the limit by 3 mm."]
  - title: "Recovery guide: Returning a robot to the deck"
    text: "Place a repaired Flit on the entry cell, facing the painted arrow, and hold its button for 4 seconds. It tests its motors, tray, camera and radio in 25 seconds. Steady green means accepted. Flashing violet means it cannot see the entry marker; recentre it within 50 mm."
    questions:
      - ["What does the entry self-test cover?", "The Flit tests its motors, tray, camera and radio, which takes 25 seconds."]
      - ["I set Flit 187 down on the entry cell and it just blinks violet. What's the issue?", "The robot cannot see the entry marker, which is what flashing violet means. Recentre it within 50 mm."]
      - ["which light shows a robot was accepted back", "A steady green light means that the repaired Flit has been accepted."]
unanswerable:
  - "What diameter are a Flit's wheels?"
  - "How much does a tray liner cost?"
  - "What cell chemistry do the Flit cartridges use?"
  - "belly camera frame rate?"
  - "Which barcode formats can the scan tunnel read?"
  - "How many grid markers are on the deck in total?"
  - "What programming language is the central planner written in?"
  - "How tall is the perimeter fence?"
  - "How long does a radio vest take to recharge?"
  - "What does TILT_ENCODER_DRIFT mean?"
  - "How many parcels fit in a chute cage?"
  - "How often is the swap station's gripper serviced?"
  - "What load per square metre can the deck bear?"
  - "Which encryption does the command link use?"
  - "What hardness are the Flit's tyres?"
  - "Flit 350 gives three short beeps every hour while parked. What causes that?"
  - "Can a Flit operate at an ambient temperature of 45 °C?"
  - "How long are robot logs retained after upload?"
