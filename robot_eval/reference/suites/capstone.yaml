# Fifty test items. Suite `capstone` is core.yaml plus this file.
# The warehouse is fictional, and the items are model-written and model-labelled.

- id: battery_type_and_voltage
  question: "What kind of battery do the robots run on, and what is its nominal voltage?"
  category: knowledge
  difficulty: easy
  cluster: battery_chemistry
  split: test
  tags: [trained]
  expected: [["lithium iron phosphate", "LFP", "LiFePO4"], "25.6 V"]
  answers: ["lithium iron phosphate", "LFP", "LiFePO4"]

- id: make_robot_safe_for_work
  question: "I am about to open up a robot for a repair. Which steps make it safe to work on?"
  category: knowledge
  difficulty: hard
  cluster: isolation
  split: test
  tags: [trained]
  expected: ["lower", ["switch off", "power off", "turn off"], ["unplug", "disconnect"], "padlock"]

- id: drive_motor_rating
  question: "How powerful is the motor on each drive wheel, and what type is it?"
  category: knowledge
  difficulty: easy
  cluster: motor_power
  split: test
  tags: [document_only]
  expected: ["400 W", "brushless"]
  answers: ["400 W", "400 watts"]

- id: spi_shield_earthing
  question: "At which end should the shield of the SPI cable be grounded, and what is the reason?"
  category: knowledge
  difficulty: hard
  cluster: spi_shield_ground
  split: test
  tags: [document_only]
  expected: ["compute", "ground loop"]
  answers: ["compute end", "compute unit"]

- id: junction_right_of_way
  question: "Two robots reach a junction together. Which one goes first, and where does the other wait?"
  category: knowledge
  difficulty: medium
  cluster: junction_priority
  split: test
  tags: [document_only]
  expected: [["loaded", "carrying a load"], "holding point"]
  answers: ["loaded robot", "loaded one", "robot carrying a load"]

- id: worn_wheel_limit
  question: "At what diameter is a drive wheel worn out, and how many do I change when that happens?"
  category: knowledge
  difficulty: medium
  cluster: wheel_replacement
  split: test
  tags: [document_only]
  expected: ["194 mm", ["pair", "both", "two"]]
  answers: ["194 mm"]

- id: spare_pack_storage
  question: "How full should spare packs be while they are stored, and where are they kept?"
  category: knowledge
  difficulty: easy
  cluster: spare_pack_charge
  split: test
  tags: [document_only]
  expected: ["50%", ["battery store", "zone D"]]
  answers: ["50%", "50 percent", "half charge"]

- id: reversing_limit
  question: "How fast may a robot go when it backs up, and why is it held to that?"
  category: knowledge
  difficulty: easy
  cluster: reverse_speed
  split: test
  tags: [revised]
  expected: ["0.3 m/s", ["sensor coverage", "coverage"]]
  answers: ["0.3 m/s"]

- id: stand_still_after_power_on
  question: "For how long must a robot be left standing still after I switch it on, and what is it measuring?"
  category: knowledge
  difficulty: medium
  cluster: gyro_calibration_time
  split: test
  tags: [revised]
  expected: [["8 seconds", "8 s", "eight seconds"], ["gyro", "gyroscope"]]
  answers: ["8 seconds", "8 s", "eight seconds"]

- id: wait_when_blocked
  question: "A forklift is standing in a robot's path. How long does the robot wait, and what does it do next?"
  category: knowledge
  difficulty: medium
  cluster: blocked_wait
  split: test
  tags: [revised]
  expected: [["12 seconds", "12 s", "twelve seconds"], ["route", "replan", "reroute"]]
  answers: ["12 seconds", "12 s", "twelve seconds"]

- id: low_charge_job_cutoff
  question: "Below what battery percentage does a robot stop being given new jobs, and what happens to it then?"
  category: knowledge
  difficulty: medium
  cluster: job_charge_floor
  split: test
  tags: [revised]
  expected: ["30%", ["charge", "charging", "charger"]]
  answers: ["30%", "30 percent"]

- id: roaming_signal_level
  question: "At what wireless signal level does a robot start roaming, and what does it look for?"
  category: knowledge
  difficulty: hard
  cluster: roaming_threshold
  split: test
  tags: [revised]
  expected: ["-67 dBm", "access point"]
  answers: ["-67 dBm"]

- id: robot_empty_weight
  question: "How much does an OKS robot weigh with nothing on its deck?"
  category: knowledge
  difficulty: easy
  cluster: unknown_robot_dimensions
  split: test
  tags: []
  unanswerable: true

- id: lidar_wavelength
  question: "What wavelength does the LiDAR's laser use?"
  category: knowledge
  difficulty: medium
  cluster: unknown_lidar_hardware
  split: test
  tags: []
  unanswerable: true

- id: lift_grease_grade
  question: "Which grade of grease should be used on the lift screws?"
  category: knowledge
  difficulty: hard
  cluster: unknown_consumables
  split: test
  tags: []
  unanswerable: true

- id: stall_after_packing
  question: "OKS-33 came back from the packing area and raised DRV_STALL. One wheel pulls a lot of current and barely turns. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: drive_stall
  split: test
  tags: [trained]
  root_cause: ["stretch wrap around the drive axle", "stretch wrap", "film wound around the axle"]
  expected: [["wrap", "film"], "axle"]

- id: voltage_dips_on_pull_away
  question: "OKS-07 shows a healthy charge level, yet its voltage plunges each time it accelerates and comes back when it stands. What is behind this?"
  category: diagnosis
  difficulty: medium
  cluster: voltage_sag
  split: test
  tags: [trained]
  root_cause: ["aged pack", "aged battery", "old battery", "high internal resistance"]
  expected: [["aged", "old", "ageing", "aging"], "internal resistance"]

- id: slow_loops_when_warm
  question: "OKS-21 logs SYS_CPU_THROTTLED, and its control loops get slower as the computer heats up. Why?"
  category: diagnosis
  difficulty: easy
  cluster: cpu_throttled
  split: test
  tags: [trained]
  root_cause: ["clogged air intake filter", "clogged filter", "blocked filter"]
  expected: [["clogged", "blocked"], "filter"]

- id: one_aisle_drops_offline
  question: "Any robot that drives into the rack 2 aisle drops off the network, and it reconnects the moment it comes out. What is at fault?"
  category: diagnosis
  difficulty: medium
  cluster: link_lost
  split: test
  tags: [trained]
  root_cause: ["failed access point", "faulty access point", "broken access point"]
  expected: ["access point", ["failed", "faulty", "broken", "failure"]]

- id: tilt_with_light_load
  question: "A carrier is well within the weight limit, but the robot raises LIFT_TILT when it picks it up. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: lift_tilt
  split: test
  tags: [document_only]
  root_cause: ["off-centre load", "off-center load", "unevenly stacked load"]
  expected: [["off-centre", "off-center", "uneven", "unevenly"], ["load", "stacked"]]

- id: judder_from_rest
  question: "The left motor of OKS-30 shudders every time it sets off from a standstill. A reset hides it only until the next start. What has gone wrong?"
  category: diagnosis
  difficulty: hard
  cluster: hall_sequence
  split: test
  tags: [document_only]
  root_cause: ["failed Hall sensor", "faulty Hall sensor", "broken Hall sensor"]
  expected: ["Hall sensor", ["failed", "faulty", "broken", "failure"]]

- id: all_miss_bay_two
  question: "Every robot that tries charging bay 2 ends up a little to one side and logs CHG_DOCK_FAILED. The other bays are fine. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: dock_failed
  split: test
  tags: [document_only]
  root_cause: ["docking target out of alignment", "misaligned docking target", "misaligned target"]
  expected: ["target", ["alignment", "misaligned", "realign"]]

- id: dark_on_dock_plate
  question: "All the lights on OKS-11 go out as it rolls over the dock plate, and then it boots up again. What explains that?"
  category: diagnosis
  difficulty: hard
  cluster: reboot_on_bump
  split: test
  tags: [document_only]
  root_cause: ["unlatched battery drawer", "loose battery drawer", "battery drawer not latched"]
  expected: ["drawer", ["unlatched", "latch", "latched", "loose"]]

- id: counts_missing_each_turn
  question: "OKS-24 reports SENS_ENCODER_DROPOUT, and the gap in the counts comes at the same angle on each turn of the wheel. What causes it?"
  category: diagnosis
  difficulty: medium
  cluster: encoder_dropout
  split: test
  tags: [document_only]
  root_cause: ["scratched encoder disc", "scratched encoder disk", "scratched disc"]
  expected: [["scratched", "scratch"], ["disc", "disk"]]

- id: whine_and_oily_wheel
  question: "One drive on OKS-51 has begun to whine, and there is oil on the inner face of that wheel. What is the fault?"
  category: diagnosis
  difficulty: medium
  cluster: whining_drive
  split: test
  tags: [document_only]
  root_cause: ["failed gearbox seal", "leaking gearbox seal", "faulty gearbox seal"]
  expected: ["gearbox", "seal"]

- id: lift_sync_fault_code
  question: "OKS-12 raises LIFT_SCREW_DESYNC halfway through every raise. What causes that code?"
  category: diagnosis
  difficulty: hard
  cluster: unknown_unlisted_lift_faults
  split: test
  tags: []
  unanswerable: true

- id: lower_oks_7_rack_3
  question: "take oks 7 over to rack 3"
  category: command
  difficulty: easy
  cluster: order_lower_case
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-07]}, destination: rack_3}

- id: words_twenty_one_charge
  question: "Robot twenty-one needs to go and recharge now."
  category: command
  difficulty: medium
  cluster: order_number_words
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-21]}}

- id: typo_deliver_to_packing
  question: "OKS-30 delivr from rack 2 to the pakcing station"
  category: command
  difficulty: hard
  cluster: order_typos
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {robots: [OKS-30]}, source: rack_2, destination: packing_station}

- id: polite_resume_oks_18
  question: "Could you let OKS-18 resume its work, please?"
  category: command
  difficulty: easy
  cluster: order_polite
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {robots: [OKS-18]}}

- id: cancel_for_two_robots
  question: "Cancel the jobs on OKS-11 and OKS-12."
  category: command
  difficulty: medium
  cluster: order_several_robots
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {robots: [OKS-11, OKS-12]}}

- id: stop_zone_c_but_oks_51
  question: "Stop everything in zone C apart from OKS-51."
  category: command
  difficulty: hard
  cluster: order_all_but
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_c, except: [OKS-51]}, emergency: false}

- id: stop_one_and_move_another
  question: "Halt OKS-24 and send OKS-03 to the maintenance bay."
  category: command
  difficulty: hard
  cluster: order_two_in_a_line
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {robots: [OKS-24]}, emergency: false}
      - {action: navigate, target: {robots: [OKS-03]}, destination: maintenance_bay}

- id: speed_in_cm_per_second
  question: "Set the speed of OKS-33 to 60 cm/s."
  category: command
  difficulty: medium
  cluster: order_speed_units
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-33]}, speed_mps: 0.6}

- id: any_robot_scan_rack_12
  question: "Get rack 12 scanned."
  category: command
  difficulty: medium
  cluster: order_any_robot
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: scan, target: {any: true}, destination: rack_12}

- id: ask_status_oks_15
  question: "What's the status of OKS-15?"
  category: command
  difficulty: easy
  cluster: order_question_form
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {robots: [OKS-15]}}

- id: alias_oks_51_shipping
  question: "Move OKS-51 to shipping."
  category: command
  difficulty: easy
  cluster: order_place_alias
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-51]}, destination: outbound_dock}

- id: which_dock_oks_12
  question: "Have OKS-12 drive to the dock."
  category: command
  difficulty: medium
  cluster: order_ambiguous_place
  split: test
  tags: []
  parse: {status: clarify}

- id: oks_03_to_battery_store
  question: "OKS-03 should head over to the battery store."
  category: command
  difficulty: medium
  cluster: order_restricted_area
  split: test
  tags: []
  parse: {status: rejected}

- id: negated_move_oks_21
  question: "Don't send OKS-21 to the packing station."
  category: command
  difficulty: hard
  cluster: order_not_an_order
  split: test
  tags: []
  parse: {status: not_a_command}

- id: motor_degrees_to_stop
  question: "A drive motor is at 88 °C and still heating. How many more degrees until Guardian stops the robot, and at what temperature is that?"
  category: reasoning
  difficulty: easy
  cluster: motor_temperature_stop
  split: test
  tags: [trained]
  expected: [["7 °C", "7 degrees", "7 more degrees", "seven degrees"], "95 °C"]
  answers: ["7 °C", "7 degrees", "7 more degrees", "seven degrees"]

- id: low_board_under_scan
  question: "A board 120 mm tall is lying in a lane. Will the LiDAR see it, given the height at which it scans?"
  category: reasoning
  difficulty: medium
  cluster: lidar_height
  split: test
  tags: [document_only]
  expected: ["no", "180 mm"]
  answers: ["no"]

- id: counts_in_five_turns
  question: "How many encoder counts does a wheel produce in five full revolutions? Show the figure you multiply."
  category: reasoning
  difficulty: medium
  cluster: encoder_resolution
  split: test
  tags: [document_only]
  expected: [["20480", "20,480"], "4096"]
  answers: ["20480", "20,480"]

- id: report_due_after_contact
  question: "A robot bumped into a picker at 09:00. By what time must the written incident report be filed, and under which rule?"
  category: reasoning
  difficulty: hard
  cluster: incident_deadline
  split: test
  tags: [document_only]
  expected: [["21:00", "9 pm", "9:00 pm"], "12 hours"]
  answers: ["21:00", "9 pm", "9:00 pm"]

- id: logs_a_month_old
  question: "I need a robot's logs from 30 days ago. Will they still be on board, given how long it keeps them?"
  category: reasoning
  difficulty: medium
  cluster: log_retention
  split: test
  tags: [revised]
  expected: ["no", ["21 days", "three weeks"]]
  answers: ["no"]

- id: amp_hours_in_half_hour
  question: "How many amp-hours does a charging bay deliver in half an hour, and at what current?"
  category: reasoning
  difficulty: hard
  cluster: charge_current
  split: test
  tags: [revised]
  expected: [["30 Ah", "30 amp-hours", "30 ampere-hours"], ["60 A", "60 amps"]]
  answers: ["30 Ah", "30 amp-hours", "30 ampere-hours"]

- id: hours_until_greasing
  question: "The lift screws on OKS-42 were greased 600 operating hours ago. How many hours are left until they are due again, and what is the interval?"
  category: reasoning
  difficulty: medium
  cluster: lift_greasing
  split: test
  tags: [revised]
  expected: [["150 hours", "150 operating hours", "150 more hours"], ["750 operating hours", "750 hours"]]
  answers: ["150 hours", "150 operating hours", "150 more hours"]

- id: wall_at_twenty_metres
  question: "A wall is 20 m in front of a robot. Is it within the LiDAR's usable range, and what is that range?"
  category: reasoning
  difficulty: easy
  cluster: lidar_range
  split: test
  tags: [revised]
  expected: ["yes", "25 m"]
  answers: ["yes"]

- id: charging_cost_per_day
  question: "At the site's electricity tariff, what does it cost to charge all twelve robots for a day?"
  category: reasoning
  difficulty: medium
  cluster: unknown_costs
  split: test
  tags: []
  unanswerable: true

- id: ramp_of_six_percent
  question: "We plan to build a ramp with a 6% gradient at the inbound dock. Is that within what a loaded robot can climb?"
  category: reasoning
  difficulty: hard
  cluster: unknown_slopes
  split: test
  tags: []
  unanswerable: true
