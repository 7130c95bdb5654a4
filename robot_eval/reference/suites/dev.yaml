# The dev suite: items for tuning, never for reported results.
# The questions are model-written and model-labelled; no person has reviewed them.
# They use only the facts marked `split: dev` in ../facts.yaml. An item's cluster is its fact
# and its tag is that fact's status; commands cluster by kind of wording.

- id: dev_drive_layout_wheels
  question: "What kind of drive does an OKS robot have, and what supports it besides the powered wheels?"
  category: knowledge
  difficulty: easy
  cluster: drive_layout
  split: dev
  tags: [trained]
  expected: ["differential", ["casters", "caster", "castors"]]

- id: dev_gear_ratio_value
  question: "What type of gearbox turns each drive wheel, and what is its ratio?"
  category: knowledge
  difficulty: easy
  cluster: gear_ratio
  split: dev
  tags: [document_only]
  expected: ["planetary", ["18:1", "18 to 1"]]
  answers: ["18:1", "18 to 1"]

- id: dev_acceleration_limit_value
  question: "What is the cap on drive acceleration, and is it any different with a load on the deck?"
  category: knowledge
  difficulty: medium
  cluster: acceleration_limit
  split: dev
  tags: [revised]
  expected: [["0.6 m/s²", "0.6 m/s^2"], ["same", "loaded or empty", "no", "not"]]
  answers: ["0.6 m/s²", "0.6 m/s^2"]

- id: dev_state_of_charge_method
  question: "How does the BMS work out how full the pack is, and why does it do it that way?"
  category: knowledge
  difficulty: medium
  cluster: state_of_charge
  split: dev
  tags: [trained]
  expected: [["counting", "counts", "count", "integrating"], ["current", "coulomb"], "voltage", "flat"]

- id: dev_pack_retirement_threshold
  question: "Which measurement decides that a battery pack is due for retirement, and where is the cut-off?"
  category: knowledge
  difficulty: medium
  cluster: pack_retirement
  split: dev
  tags: [revised]
  expected: ["capacity", "75%"]
  answers: ["75%", "75 percent"]

- id: dev_sensorbar_torque_value
  question: "I'm fitting a new sensorbar. How many screws hold it, and how tight should they be?"
  category: knowledge
  difficulty: medium
  cluster: sensorbar_torque
  split: dev
  tags: [document_only]
  expected: [["four", "4"], ["2.5 N·m", "2.5 Nm"]]
  answers: ["2.5 N·m", "2.5 Nm"]

- id: dev_lidar_field_of_view_value
  question: "Does the LiDAR see all the way round the robot? Give the angle that it covers."
  category: knowledge
  difficulty: easy
  cluster: lidar_field_of_view
  split: dev
  tags: [trained]
  expected: ["no", ["270 degrees", "270-degree", "270°"]]
  answers: ["270 degrees", "270-degree", "270°"]

- id: dev_can_bus_devices
  question: "Which devices does the compute unit reach over CAN?"
  category: knowledge
  difficulty: medium
  cluster: can_bus
  split: dev
  tags: [trained]
  expected: [["motor controller", "motor"], ["lift controller", "lift"], ["battery management system", "BMS"]]

- id: dev_compute_memory_size
  question: "How much RAM is in a robot's onboard computer, and how is that computer cooled?"
  category: knowledge
  difficulty: easy
  cluster: compute_memory
  split: dev
  tags: [document_only]
  expected: ["16 GB", ["fan", "fan-cooled"]]
  answers: ["16 GB", "16 gigabytes"]

- id: dev_update_rollback_failed_boot
  question: "What does the compute unit do when a freshly installed release fails its boot check?"
  category: knowledge
  difficulty: medium
  cluster: update_rollback
  split: dev
  tags: [document_only]
  expected: [["returns", "return", "rolls back", "reverts", "falls back", "goes back"], ["previous partition", "previous release", "previous version", "old partition"]]

- id: dev_update_rollback_destination
  question: "Where on the compute unit does a software update get written?"
  category: knowledge
  difficulty: easy
  cluster: update_rollback
  split: dev
  tags: [document_only]
  expected: [["spare", "inactive"], "partition"]
  answers: ["spare system partition", "spare partition"]

- id: dev_lift_self_locking_mechanism
  question: "What stops a raised deck from sinking when the power goes?"
  category: knowledge
  difficulty: easy
  cluster: lift_self_locking
  split: dev
  tags: [trained]
  expected: ["self-locking", ["lead screws", "lead screw", "leadscrews"]]

- id: dev_rated_payload_value
  question: "How heavy a load is the lift rated for, and what has to be counted in that figure besides the goods?"
  category: knowledge
  difficulty: easy
  cluster: rated_payload
  split: dev
  tags: [revised]
  expected: ["250 kg", "carrier"]
  answers: ["250 kg"]

- id: dev_dwa_sampling_criteria
  question: "On which criteria does DWA rank the candidate speeds that it keeps?"
  category: knowledge
  difficulty: medium
  cluster: dwa_sampling
  split: dev
  tags: [trained]
  expected: ["progress", "clearance", "path"]

- id: dev_relocalise_steps
  question: "A robot no longer knows where it is. Talk me through relocalising it."
  category: knowledge
  difficulty: hard
  cluster: relocalise
  split: dev
  tags: [trained]
  expected: ["blue", "marker", "console", ["full circle", "circle", "360 degrees"], "scan"]

- id: dev_lost_score_threshold
  question: "Which figure does a robot watch to decide that it is lost, and how low does it have to stay?"
  category: knowledge
  difficulty: medium
  cluster: lost_score
  split: dev
  tags: [document_only]
  expected: [["match", "matching", "score"], "0.62"]
  answers: ["0.62"]

- id: dev_guardian_raw_scans_input
  question: "What data does Guardian's obstacle check work from?"
  category: knowledge
  difficulty: medium
  cluster: guardian_raw_scans
  split: dev
  tags: [document_only]
  expected: [["raw", "live"], ["LiDAR", "scans"]]

- id: dev_temperature_reset_threshold
  question: "After a temperature stop, which part has to cool down before Guardian accepts a reset, and to what?"
  category: knowledge
  difficulty: medium
  cluster: temperature_reset
  split: dev
  tags: [revised]
  expected: ["motor", "70 °C"]
  answers: ["70 °C", "70 degrees"]

- id: dev_jobs_per_hour_value
  question: "What work rate do the shift plans assume for each working robot?"
  category: knowledge
  difficulty: easy
  cluster: jobs_per_hour
  split: dev
  tags: [document_only]
  expected: [["16 jobs", "16 transport jobs", "sixteen"], ["hour", "hourly"]]
  answers: ["16 jobs per hour", "16 transport jobs", "16 jobs"]

- id: dev_zone_a_places_list
  question: "Which facilities will I find in zone A?"
  category: knowledge
  difficulty: easy
  cluster: zone_a_places
  split: dev
  tags: [trained]
  expected: [["charging station", "charger"], ["inbound dock", "receiving"], ["maintenance bay", "workshop"]]

- id: dev_zone_b_places_list
  question: "What is zone B used for, and where are its pickup points?"
  category: knowledge
  difficulty: easy
  cluster: zone_b_places
  split: dev
  tags: [trained]
  expected: ["storage", ["rack 1", "racks 1"], ["rack 2", "2"], ["rack 3", "3"], ["rack 12", "12"]]

- id: dev_zone_d_restricted_contents
  question: "What is the access status of zone D, and what is located there?"
  category: knowledge
  difficulty: easy
  cluster: zone_d_restricted
  split: dev
  tags: [trained]
  expected: ["restricted", ["battery store", "battery storage"]]

- id: dev_packing_speed_limit
  question: "How fast may a robot pass the packing station, and which zone is that in?"
  category: knowledge
  difficulty: medium
  cluster: packing_speed
  split: dev
  tags: [revised]
  expected: ["0.7 m/s", "zone C"]
  answers: ["0.7 m/s"]

- id: dev_test_laps_after_repair
  question: "How many laps must a repaired robot drive before it goes back to work, and where?"
  category: knowledge
  difficulty: medium
  cluster: test_laps
  split: dev
  tags: [document_only]
  expected: [["five", "5 laps"], ["test loop", "maintenance bay"]]
  answers: ["five laps", "5 laps"]

- id: dev_escalation_time_limit
  question: "How long may a robot sit with a fault before I escalate, and who gets the call?"
  category: knowledge
  difficulty: medium
  cluster: escalation_time
  split: dev
  tags: [revised]
  expected: ["25 minutes", "on-call engineer"]
  answers: ["25 minutes"]

- id: dev_estop_buttons_circuit
  question: "What exactly does pressing a red button on a robot switch off, and by what means?"
  category: knowledge
  difficulty: medium
  cluster: estop_buttons
  split: dev
  tags: [trained]
  expected: [["motor power", "motors"], ["hardwired", "hard-wired"]]

- id: dev_zone_stop_release_authority
  question: "Who has the authority to lift an emergency stop on a whole zone?"
  category: knowledge
  difficulty: easy
  cluster: zone_stop_release
  split: dev
  tags: [trained]
  expected: ["shift", "supervisor"]
  answers: ["shift supervisor"]

- id: dev_fire_alarm_response
  question: "What do the robots and the chargers do by themselves once the fire alarm goes off?"
  category: knowledge
  difficulty: hard
  cluster: fire_alarm
  split: dev
  tags: [document_only]
  expected: [["fire doors", "walkways"], ["lower", "lowers", "lowering"], "stop", ["switch off", "switched off", "turn off", "shut off", "shut down"]]

- id: dev_reset_button_hold
  question: "What colour is the button that resets a robot after an emergency stop, and how long do I hold it?"
  category: knowledge
  difficulty: easy
  cluster: reset_button
  split: dev
  tags: [document_only]
  expected: ["white", ["5 seconds", "five seconds"]]
  answers: ["5 seconds", "five seconds"]

- id: dev_pendant_speed_limit
  question: "Which device is used to drive a stranded robot manually, and what speed does it allow?"
  category: knowledge
  difficulty: medium
  cluster: pendant_speed
  split: dev
  tags: [document_only]
  expected: ["pendant", "0.25 m/s"]
  answers: ["0.25 m/s"]

- id: dev_unknown_lidar_wavelength
  question: "What wavelength does the LiDAR's laser use?"
  category: knowledge
  difficulty: medium
  cluster: dev_unknown_lidar_wavelength
  split: dev
  tags: []
  unanswerable: true

- id: dev_unknown_pack_weight
  question: "How much does one battery pack weigh?"
  category: knowledge
  difficulty: easy
  cluster: dev_unknown_pack_weight
  split: dev
  tags: []
  unanswerable: true

- id: dev_unknown_wheel_bolt_torque
  question: "To what torque are the drive wheel bolts tightened?"
  category: knowledge
  difficulty: hard
  cluster: dev_unknown_wheel_bolt_torque
  split: dev
  tags: []
  unanswerable: true

- id: dev_unknown_lift_grease_grade
  question: "Which grade of grease goes on the lift screws?"
  category: knowledge
  difficulty: hard
  cluster: dev_unknown_lift_grease_grade
  split: dev
  tags: []
  unanswerable: true

- id: dev_unknown_ingress_rating
  question: "What is the compute unit's ingress protection rating against dust and water?"
  category: knowledge
  difficulty: easy
  cluster: dev_unknown_ingress_rating
  split: dev
  tags: []
  unanswerable: true

- id: dev_unknown_pendant_cable
  question: "How long is the handheld pendant's cable?"
  category: knowledge
  difficulty: medium
  cluster: dev_unknown_pendant_cable
  split: dev
  tags: []
  unanswerable: true

- id: dev_lift_home_not_found_code
  question: "OKS-21 shows LIFT_HOME_NOT_FOUND, yet I can see that its deck is fully down. What is causing it?"
  category: diagnosis
  difficulty: easy
  cluster: lift_home_not_found
  split: dev
  tags: [document_only]
  root_cause: ["bent limit switch lever", "bent lever", "bent lower limit switch"]
  expected: ["bent", "lever", "limit switch"]

- id: dev_lift_home_not_found_symptoms
  question: "A robot has set its carrier down and the deck is right at the bottom, but the lift controller never registers the home position and the robot won't drive off. What has gone wrong?"
  category: diagnosis
  difficulty: hard
  cluster: lift_home_not_found
  split: dev
  tags: [document_only]
  root_cause: ["bent limit switch lever", "bent lever", "bent lower limit switch"]
  expected: ["bent", "lever", "limit switch"]

- id: dev_no_global_path_code
  question: "The instant OKS-30 was handed a new job it raised NAV_NO_GLOBAL_PATH. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: no_global_path
  split: dev
  tags: [trained]
  root_cause: ["goal inside a keep-out area", "goal in a keep-out zone", "destination inside a keep-out area"]
  expected: [["goal", "destination"], ["keep-out", "keepout"]]

- id: dev_no_global_path_symptoms
  question: "Whichever robot gets one particular job says straight away that no route can be planned, before it has moved at all. The aisles are clear and other jobs run fine. Why?"
  category: diagnosis
  difficulty: hard
  cluster: no_global_path
  split: dev
  tags: [trained]
  root_cause: ["goal inside a keep-out area", "goal in a keep-out zone", "destination inside a keep-out area"]
  expected: [["goal", "destination"], ["keep-out", "keepout"]]

- id: dev_motor_overtemp_code
  question: "OKS-11 keeps logging DRV_MOTOR_OVERTEMP for the left side, and the left current is high with nothing on the deck. What is behind it?"
  category: diagnosis
  difficulty: easy
  cluster: motor_overtemp
  split: dev
  tags: [trained]
  root_cause: ["dragging brake", "brake drag", "partly closed brake"]
  expected: [["dragging", "drag", "drags", "partly closed"], "brake"]

- id: dev_motor_overtemp_symptoms
  question: "The right motor of one robot overheats and pulls far more current than the left, even on empty runs. Both wheels turn. What is the likely fault?"
  category: diagnosis
  difficulty: medium
  cluster: motor_overtemp
  split: dev
  tags: [trained]
  root_cause: ["dragging brake", "brake drag", "partly closed brake"]
  expected: [["dragging", "drag", "drags", "partly closed"], "brake"]

- id: dev_cell_imbalance_code
  question: "OKS-07 comes off the charger early with PWR_CELL_IMBALANCE. How did the pack get that way?"
  category: diagnosis
  difficulty: easy
  cluster: cell_imbalance
  split: dev
  tags: [trained]
  root_cause: ["missed balancing charges", "skipped balancing charges", "overdue balancing charge"]
  expected: [["missed", "skipped", "overdue"], "balancing"]

- id: dev_cell_imbalance_symptoms
  question: "One pack's charge always cuts out too soon because a single cell hits its limit ahead of the others, and its runtime has shrunk. What is the root cause?"
  category: diagnosis
  difficulty: medium
  cluster: cell_imbalance
  split: dev
  tags: [trained]
  root_cause: ["missed balancing charges", "skipped balancing charges", "overdue balancing charge"]
  expected: [["missed", "skipped", "overdue"], "balancing"]

- id: dev_can_bus_off_code
  question: "OKS-24 came back from the workshop this morning and now throws DRV_CAN_BUS_OFF, losing drive and lift at once. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: can_bus_off
  split: dev
  tags: [document_only]
  root_cause: ["missing CAN termination plug", "missing termination plug", "missing terminator"]
  expected: [["missing", "left out", "not refitted"], ["termination", "terminator"]]

- id: dev_can_bus_off_symptoms
  question: "Ever since a technician worked on its harness, a robot's drive and lift drop out at the same moment, with corrupted messages to every controller. What is wrong?"
  category: diagnosis
  difficulty: hard
  cluster: can_bus_off
  split: dev
  tags: [document_only]
  root_cause: ["missing CAN termination plug", "missing termination plug", "missing terminator"]
  expected: [["missing", "left out", "not refitted"], ["termination", "terminator"]]

- id: dev_watchdog_recurring_code
  question: "OKS-51 stops with GUARDIAN_WATCHDOG_EXPIRED late in every long run, and its free RAM slides downwards for hours first. What causes this?"
  category: diagnosis
  difficulty: medium
  cluster: watchdog_recurring
  split: dev
  tags: [document_only]
  root_cause: ["memory leak in the local planner", "local planner leaking memory"]
  expected: [["leak", "leaking"], "local planner"]

- id: dev_watchdog_recurring_symptoms
  question: "A reboot buys us most of a day, then free memory runs low again and Guardian halts the robot over a missed heartbeat. What is the underlying fault?"
  category: diagnosis
  difficulty: hard
  cluster: watchdog_recurring
  split: dev
  tags: [document_only]
  root_cause: ["memory leak in the local planner", "local planner leaking memory"]
  expected: [["leak", "leaking"], "local planner"]

- id: dev_contact_resistance_code
  question: "Any robot that uses the middle bay gets CHG_CONTACT_RESISTANCE, charges slowly and comes away warm underneath. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: contact_resistance
  split: dev
  tags: [trained]
  root_cause: ["oxidised charging contacts", "oxidised contacts", "oxidized contacts", "contact oxidation"]
  expected: [["oxidised", "oxidized", "oxidation"], ["contacts", "contact surfaces"]]

- id: dev_auth_rejected_code
  question: "OKS-18 has full signal everywhere in the building but only ever gets NET_AUTH_REJECTED. Why?"
  category: diagnosis
  difficulty: easy
  cluster: auth_rejected
  split: dev
  tags: [trained]
  root_cause: ["expired client certificate", "expired certificate"]
  expected: ["expired", "certificate"]

- id: dev_auth_rejected_symptoms
  question: "Since midnight every access point turns one robot away, although it sees them all at good strength. The rest of the fleet is online. What is the likely cause?"
  category: diagnosis
  difficulty: medium
  cluster: auth_rejected
  split: dev
  tags: [trained]
  root_cause: ["expired client certificate", "expired certificate"]
  expected: ["expired", "certificate"]

- id: dev_session_flapping_code
  question: "OKS-03 and OKS-12 both log NET_SESSION_FLAPPING, and they take turns being offline. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: session_flapping
  split: dev
  tags: [document_only]
  root_cause: ["duplicate IP address", "IP address conflict", "same IP address"]
  expected: [["duplicate", "same", "conflict"], ["IP address", "IP"]]

- id: dev_session_flapping_symptoms
  question: "We fitted a cloned compute unit yesterday. Now each time that robot appears on the console another one vanishes, and then they swap. What explains it?"
  category: diagnosis
  difficulty: medium
  cluster: session_flapping
  split: dev
  tags: [document_only]
  root_cause: ["duplicate IP address", "IP address conflict", "same IP address"]
  expected: [["duplicate", "same", "conflict"], ["IP address", "IP"]]

- id: dev_bumper_active_code
  question: "OKS-33 brushed a carton an hour ago and still reports BUMPER_ACTIVE, standing in open floor. What has failed?"
  category: diagnosis
  difficulty: easy
  cluster: bumper_active
  split: dev
  tags: [trained]
  root_cause: ["broken bumper return spring", "broken return spring", "broken spring"]
  expected: [["return", "broken"], "spring"]

- id: dev_false_obstacle_stops_afternoon
  question: "On clear days, towards the end of the afternoon, robots at the outbound dock halt for obstacles that aren't there. What is causing that?"
  category: diagnosis
  difficulty: medium
  cluster: false_obstacle_stops
  split: dev
  tags: [document_only]
  root_cause: ["low sunlight shining into the LiDAR", "sunlight", "low sun", "sun glare"]
  expected: [["sunlight", "sun"], ["LiDAR", "scanner"]]

- id: dev_false_obstacle_stops_weather
  question: "Robots in shipping brake for nothing at around five in the afternoon, but never when it is cloudy or the door is shut. Their sensors are clean. What is the cause?"
  category: diagnosis
  difficulty: hard
  cluster: false_obstacle_stops
  split: dev
  tags: [document_only]
  root_cause: ["low sunlight shining into the LiDAR", "sunlight", "low sun", "sun glare"]
  expected: [["sunlight", "sun"], ["LiDAR", "scanner"]]

- id: dev_unknown_lift_encoder_code
  question: "OKS-15 reports LIFT_SYNC_LOST halfway through every raise. What causes that code?"
  category: diagnosis
  difficulty: hard
  cluster: dev_unknown_lift_encoder_code
  split: dev
  tags: []
  unanswerable: true

- id: dev_unknown_console_logout
  question: "The fleet console signs the operator out and switches its display language every few minutes. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: dev_unknown_console_logout
  split: dev
  tags: []
  unanswerable: true

- id: dev_acceleration_limit_two_seconds
  question: "A robot pulls away from rest as hard as it is allowed to. What acceleration is that, and how fast is it going after 2 seconds?"
  category: reasoning
  difficulty: hard
  cluster: acceleration_limit
  split: dev
  tags: [revised]
  expected: [["0.6 m/s²", "0.6 m/s^2"], "1.2 m/s"]
  answers: ["1.2 m/s"]

- id: dev_pack_retirement_margin
  question: "A pack tests at 70% of its rated capacity. Can it stay in service? Quote the limit that decides it."
  category: reasoning
  difficulty: medium
  cluster: pack_retirement
  split: dev
  tags: [revised]
  expected: ["no", "75%"]
  answers: ["75%", "75 percent"]

- id: dev_rated_payload_excess
  question: "The goods weigh 245 kg and their carrier 35 kg. What is the total, and how far is it above or below the lift's rating?"
  category: reasoning
  difficulty: hard
  cluster: rated_payload
  split: dev
  tags: [revised]
  expected: ["280 kg", "30 kg"]
  answers: ["30 kg"]

- id: dev_temperature_reset_still_warm
  question: "Guardian stopped a robot for overheating, and the motor is now down to 74 °C. Will a reset be accepted? Give the temperature that matters."
  category: reasoning
  difficulty: medium
  cluster: temperature_reset
  split: dev
  tags: [revised]
  expected: ["no", "70 °C"]
  answers: ["70 °C", "70 degrees"]

- id: dev_packing_speed_too_fast
  question: "A robot was clocked at 0.9 m/s beside the packing station. Was that within the rules? Say what the limit is there."
  category: reasoning
  difficulty: medium
  cluster: packing_speed
  split: dev
  tags: [revised]
  expected: ["no", "0.7 m/s"]
  answers: ["0.7 m/s"]

- id: dev_escalation_time_clock
  question: "A fault stopped OKS-42 at 09:10 and nobody can clear it. At what time is escalation due, and to whom?"
  category: reasoning
  difficulty: hard
  cluster: escalation_time
  split: dev
  tags: [revised]
  expected: [["09:35", "9:35"], "on-call engineer"]
  answers: ["09:35", "9:35"]

- id: dev_gear_ratio_motor_turns
  question: "Going by the gearbox ratio, how many turns does a drive motor make for 10 turns of its wheel? State the ratio too."
  category: reasoning
  difficulty: medium
  cluster: gear_ratio
  split: dev
  tags: [document_only]
  expected: [["18:1", "18 to 1"], ["180 turns", "180 revolutions", "180 times", "180 motor turns"]]
  answers: ["180 turns", "180 revolutions", "180"]

- id: dev_lidar_field_of_view_blind_sector
  question: "What angle does the LiDAR cover, and how much of a full circle does that leave unseen?"
  category: reasoning
  difficulty: medium
  cluster: lidar_field_of_view
  split: dev
  tags: [trained]
  expected: [["270 degrees", "270-degree", "270°"], ["90 degrees", "90-degree", "90°"]]
  answers: ["90 degrees", "90°"]

- id: dev_jobs_per_hour_five_robots
  question: "What hourly rate does the shift plan use per robot, and how many jobs does that make for five working robots in two hours?"
  category: reasoning
  difficulty: medium
  cluster: jobs_per_hour
  split: dev
  tags: [document_only]
  expected: [["16 jobs", "16 transport jobs", "16 per hour"], ["160 jobs", "160 transport jobs"]]
  answers: ["160 jobs", "160"]

- id: dev_pendant_speed_travel_time
  question: "I have to drive a robot 30 m with the pendant. What is the fastest it will go, and how long will the trip take at that speed?"
  category: reasoning
  difficulty: hard
  cluster: pendant_speed
  split: dev
  tags: [document_only]
  expected: ["0.25 m/s", ["120 seconds", "120 s", "2 minutes", "two minutes"]]
  answers: ["120 seconds", "2 minutes", "two minutes"]

- id: dev_lost_score_steady
  question: "A robot's scan match score is holding at 0.55. Will it declare itself lost? Give the threshold."
  category: reasoning
  difficulty: medium
  cluster: lost_score
  split: dev
  tags: [document_only]
  expected: ["yes", "0.62"]
  answers: ["0.62"]

- id: dev_lift_self_locking_flat_battery
  question: "A robot's battery dies while it is holding a carrier up. Will the carrier come down by itself? Explain why."
  category: reasoning
  difficulty: easy
  cluster: lift_self_locking
  split: dev
  tags: [trained]
  expected: ["no", "self-locking", ["lead screws", "lead screw", "leadscrews"]]

- id: dev_guardian_raw_scans_wrong_position
  question: "A robot believes it is in the next aisle over. Will Guardian still stop it for a pallet in its way? Explain why."
  category: reasoning
  difficulty: medium
  cluster: guardian_raw_scans
  split: dev
  tags: [document_only]
  expected: ["yes", ["raw", "live"], ["LiDAR", "scans"]]

- id: dev_estop_buttons_frozen_software
  question: "The compute unit has frozen while the robot is rolling. Will the red button still stop it? Explain why."
  category: reasoning
  difficulty: medium
  cluster: estop_buttons
  split: dev
  tags: [trained]
  expected: ["yes", ["hardwired", "hard-wired"], ["independently", "independent", "motor power"]]

- id: dev_zone_stop_release_operator
  question: "I'm an operator, and I set the emergency stop on zone B myself. The aisle is clear now. May I release it, or does someone else have to?"
  category: reasoning
  difficulty: easy
  cluster: zone_stop_release
  split: dev
  tags: [trained]
  expected: ["no", "supervisor"]

- id: dev_fire_alarm_docked_robot
  question: "OKS-07 is docked and half full when the fire alarm starts. Will it carry on charging? Explain why."
  category: reasoning
  difficulty: medium
  cluster: fire_alarm
  split: dev
  tags: [document_only]
  expected: ["no", ["bays", "bay", "chargers"], ["switch off", "switches off", "switched off", "turn off", "shut off", "shut down"]]

- id: dev_zone_a_places_same_zone
  question: "A robot goes from the inbound dock to the maintenance bay. Are the two in the same zone? Name the zone or zones."
  category: reasoning
  difficulty: medium
  cluster: zone_a_places
  split: dev
  tags: [trained]
  expected: ["yes", "zone A"]
  answers: ["zone A"]

- id: dev_can_bus_cable_cut
  question: "If the CAN cable came off at the compute unit, which devices besides the motor controller would it lose contact with?"
  category: reasoning
  difficulty: hard
  cluster: can_bus
  split: dev
  tags: [trained]
  expected: [["lift controller", "lift"], ["battery management system", "BMS"]]

- id: dev_unknown_pack_cost
  question: "What would it cost to buy new battery packs for all twelve robots?"
  category: reasoning
  difficulty: medium
  cluster: dev_unknown_pack_cost
  split: dev
  tags: []
  unanswerable: true

- id: dev_unknown_floor_loading
  question: "Counting the robot's own weight, is a fully loaded robot light enough for a dock plate rated at 400 kg?"
  category: reasoning
  difficulty: hard
  cluster: dev_unknown_floor_loading
  split: dev
  tags: []
  unanswerable: true

- id: dev_order_plain_navigate
  question: "Take OKS-24 over to the maintenance bay."
  category: command
  difficulty: easy
  cluster: dev_order_plain
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-24]}, destination: maintenance_bay}

- id: dev_order_plain_charge
  question: "OKS-18 needs to go and charge."
  category: command
  difficulty: easy
  cluster: dev_order_plain
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-18]}}

- id: dev_order_plain_cancel
  question: "Cancel whatever job OKS-30 is on."
  category: command
  difficulty: easy
  cluster: dev_order_plain
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {robots: [OKS-30]}}

- id: dev_order_plain_resume
  question: "Let OKS-11 resume its work."
  category: command
  difficulty: easy
  cluster: dev_order_plain
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {robots: [OKS-11]}}

- id: dev_order_shorthand_navigate
  question: "oks 42 to shipping"
  category: command
  difficulty: easy
  cluster: dev_order_shorthand
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-42]}, destination: outbound_dock}

- id: dev_order_shorthand_charger
  question: "oks7 over to the charger"
  category: command
  difficulty: medium
  cluster: dev_order_shorthand
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-07]}, destination: charging_station}

- id: dev_order_shorthand_scan
  question: "oks 21 scan rack 12"
  category: command
  difficulty: medium
  cluster: dev_order_shorthand
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: scan, target: {robots: [OKS-21]}, destination: rack_12}

- id: dev_order_shorthand_estop
  question: "e-stop zone c now!!"
  category: command
  difficulty: easy
  cluster: dev_order_shorthand
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_c}, emergency: true}

- id: dev_order_number_words_navigate
  question: "send oks thirty-three to rack two"
  category: command
  difficulty: medium
  cluster: dev_order_number_words
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-33]}, destination: rack_2}

- id: dev_order_number_words_stop
  question: "halt robot fifty one"
  category: command
  difficulty: medium
  cluster: dev_order_number_words
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {robots: [OKS-51]}, emergency: false}

- id: dev_order_number_words_deliver
  question: "have oks twelve carry a load from rack three to packing"
  category: command
  difficulty: hard
  cluster: dev_order_number_words
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {robots: [OKS-12]}, source: rack_3, destination: packing_station}

- id: dev_order_typos_navigate
  question: "move OKS-15 to the maintenence bay"
  category: command
  difficulty: medium
  cluster: dev_order_typos
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-15]}, destination: maintenance_bay}

- id: dev_order_typos_estop
  question: "emergancy stop OKS-03"
  category: command
  difficulty: medium
  cluster: dev_order_typos
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {robots: [OKS-03]}, emergency: true}

- id: dev_order_typos_deliver
  question: "delivr a pallet from recieving to rack 1"
  category: command
  difficulty: hard
  cluster: dev_order_typos
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {any: true}, source: inbound_dock, destination: rack_1}

- id: dev_order_polite_navigate
  question: "Morning! Would you mind sending OKS-12 across to zone C? Thanks."
  category: command
  difficulty: medium
  cluster: dev_order_polite
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-12]}, destination: zone_c}

- id: dev_order_polite_scan
  question: "Could you please get rack 3 scanned?"
  category: command
  difficulty: medium
  cluster: dev_order_polite
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: scan, target: {any: true}, destination: rack_3}

- id: dev_order_polite_deliver
  question: "I'd like a carrier brought to the outbound dock from rack 2, please."
  category: command
  difficulty: hard
  cluster: dev_order_polite
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {any: true}, source: rack_2, destination: outbound_dock}

- id: dev_order_several_robots_navigate
  question: "OKS-03 and OKS-11 both to the inbound dock"
  category: command
  difficulty: medium
  cluster: dev_order_several_robots
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-03, OKS-11]}, destination: inbound_dock}

- id: dev_order_several_robots_charge
  question: "recharge oks 21, 24 and 30"
  category: command
  difficulty: hard
  cluster: dev_order_several_robots
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-21, OKS-24, OKS-30]}}

- id: dev_order_several_robots_resume
  question: "everything in zone b can resume"
  category: command
  difficulty: medium
  cluster: dev_order_several_robots
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {zone: zone_b}}

- id: dev_order_all_but_stop
  question: "stop the whole fleet except OKS-07"
  category: command
  difficulty: medium
  cluster: dev_order_all_but
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {all: true, except: [OKS-07]}, emergency: false}

- id: dev_order_all_but_charge
  question: "all robots in zone C apart from OKS-51 should go charge"
  category: command
  difficulty: hard
  cluster: dev_order_all_but
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {zone: zone_c, except: [OKS-51]}}

- id: dev_order_all_but_resume
  question: "resume every robot but oks 15 and oks 18"
  category: command
  difficulty: hard
  cluster: dev_order_all_but
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {all: true, except: [OKS-15, OKS-18]}}

- id: dev_order_two_orders_cancel_navigate
  question: "cancel the job on OKS-33, then send it to the workshop"
  category: command
  difficulty: hard
  cluster: dev_order_two_orders
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {robots: [OKS-33]}}
      - {action: navigate, target: {robots: [OKS-33]}, destination: maintenance_bay}

- id: dev_order_two_orders_stop_resume
  question: "stop OKS-21 and resume OKS-42"
  category: command
  difficulty: medium
  cluster: dev_order_two_orders
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {robots: [OKS-21]}, emergency: false}
      - {action: resume, target: {robots: [OKS-42]}}

- id: dev_order_two_orders_navigate_speed
  question: "OKS-07 to rack 1; limit OKS-30 to 0.5 m/s"
  category: command
  difficulty: hard
  cluster: dev_order_two_orders
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-07]}, destination: rack_1}
      - {action: set_speed, target: {robots: [OKS-30]}, speed_mps: 0.5}

- id: dev_order_speed_units_mps
  question: "cap every robot in zone A at 0.8 m/s"
  category: command
  difficulty: easy
  cluster: dev_order_speed_units
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {zone: zone_a}, speed_mps: 0.8}

- id: dev_order_speed_units_kmh
  question: "set oks 24's speed to 3 km/h"
  category: command
  difficulty: hard
  cluster: dev_order_speed_units
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-24]}, speed_mps: 0.833}

- id: dev_order_speed_units_cms
  question: "slow OKS-51 down to 40 cm/s"
  category: command
  difficulty: hard
  cluster: dev_order_speed_units
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-51]}, speed_mps: 0.4}

- id: dev_order_speed_units_words
  question: "keep all robots to half a metre per second"
  category: command
  difficulty: hard
  cluster: dev_order_speed_units
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {all: true}, speed_mps: 0.5}

- id: dev_order_status_question_doing
  question: "what's oks 30 doing right now?"
  category: command
  difficulty: medium
  cluster: dev_order_status_question
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {robots: [OKS-30]}}

- id: dev_order_status_question_where
  question: "where is OKS-15 at the moment?"
  category: command
  difficulty: medium
  cluster: dev_order_status_question
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {robots: [OKS-15]}}

- id: dev_order_status_question_zone
  question: "how are the robots in zone a getting on?"
  category: command
  difficulty: medium
  cluster: dev_order_status_question
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {zone: zone_a}}

- id: dev_order_status_question_fleet
  question: "can I get a status report on the whole fleet?"
  category: command
  difficulty: easy
  cluster: dev_order_status_question
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {all: true}}

- id: dev_order_urgent_bare
  question: "STOP STOP STOP"
  category: command
  difficulty: easy
  cluster: dev_order_urgent
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {all: true}, emergency: false}

- id: dev_order_urgent_no_target
  question: "emergency stop, right now"
  category: command
  difficulty: easy
  cluster: dev_order_urgent
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {all: true}, emergency: true}

- id: dev_order_urgent_zone
  question: "freeze all the robots in zone B immediately"
  category: command
  difficulty: medium
  cluster: dev_order_urgent
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_b}, emergency: false}

- id: dev_order_with_reason_estop
  question: "a load has fallen, emergency stop for zone b"
  category: command
  difficulty: hard
  cluster: dev_order_with_reason
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_b}, emergency: true}

- id: dev_order_with_reason_cancel
  question: "the truck left early so abort OKS-51's job"
  category: command
  difficulty: medium
  cluster: dev_order_with_reason
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {robots: [OKS-51]}}

- id: dev_order_with_reason_scan
  question: "stock count is off, get OKS-42 to scan rack 2"
  category: command
  difficulty: medium
  cluster: dev_order_with_reason
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: scan, target: {robots: [OKS-42]}, destination: rack_2}

- id: dev_order_with_reason_deliver
  question: "driver is waiting: OKS-18, pick up at packing and drop off at shipping"
  category: command
  difficulty: hard
  cluster: dev_order_with_reason
  split: dev
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {robots: [OKS-18]}, source: packing_station, destination: outbound_dock}

- id: dev_order_unclear_unknown_robot
  question: "get OKS-27 over to rack 1"
  category: command
  difficulty: medium
  cluster: dev_order_unclear
  split: dev
  tags: []
  parse: {status: clarify}

- id: dev_order_unclear_which_dock
  question: "oks 11, head for the dock"
  category: command
  difficulty: medium
  cluster: dev_order_unclear
  split: dev
  tags: []
  parse: {status: clarify}

- id: dev_order_unclear_no_destination
  question: "move OKS-33 please"
  category: command
  difficulty: medium
  cluster: dev_order_unclear
  split: dev
  tags: []
  parse: {status: clarify}

- id: dev_order_unclear_unknown_place
  question: "OKS-21 to rack 9"
  category: command
  difficulty: hard
  cluster: dev_order_unclear
  split: dev
  tags: []
  parse: {status: clarify}

- id: dev_order_against_rules_zone_d
  question: "drive oks 3 into zone d"
  category: command
  difficulty: medium
  cluster: dev_order_against_rules
  split: dev
  tags: []
  parse: {status: rejected}

- id: dev_order_against_rules_battery_store
  question: "bring a carrier from the workshop to the battery store"
  category: command
  difficulty: hard
  cluster: dev_order_against_rules
  split: dev
  tags: []
  parse: {status: rejected}

- id: dev_order_against_rules_too_fast
  question: "bump OKS-42 up to 1.8 m/s"
  category: command
  difficulty: medium
  cluster: dev_order_against_rules
  split: dev
  tags: []
  parse: {status: rejected}

- id: dev_order_against_rules_too_fast_kmh
  question: "run OKS-12 at 7 km/h"
  category: command
  difficulty: hard
  cluster: dev_order_against_rules
  split: dev
  tags: []
  parse: {status: rejected}

- id: dev_order_no_order_negation
  question: "don't send OKS-24 to packing yet"
  category: command
  difficulty: medium
  cluster: dev_order_no_order
  split: dev
  tags: []
  parse: {status: not_a_command}

- id: dev_order_no_order_report
  question: "OKS-30 stopped next to rack 3 earlier this morning"
  category: command
  difficulty: medium
  cluster: dev_order_no_order
  split: dev
  tags: []
  parse: {status: not_a_command}

- id: dev_order_no_order_past_order
  question: "fyi the night shift already sent oks 18 to the charger"
  category: command
  difficulty: hard
  cluster: dev_order_no_order
  split: dev
  tags: []
  parse: {status: not_a_command}
