# 260 test items. Suite `full` is core.yaml and capstone.yaml plus this file and state.yaml.
# The warehouse is fictional, and the items are model-written and model-labelled.

- id: turning_limit
  question: "How quickly can a robot rotate at most, and which component enforces that?"
  category: knowledge
  difficulty: easy
  cluster: top_turn_rate
  split: test
  tags: [trained]
  expected: [["1.0 rad/s", "1 rad/s"], "motor controller"]
  answers: ["1.0 rad/s", "1 rad/s"]

- id: wheel_size_and_tread
  question: "What diameter are the drive wheels, and what is their tread made of?"
  category: knowledge
  difficulty: easy
  cluster: wheel_diameter
  split: test
  tags: [trained]
  expected: [["200 mm", "20 cm"], "polyurethane"]
  answers: ["200 mm", "20 cm"]

- id: brakes_without_power
  question: "What do the drive brakes do if a robot loses power, and what makes them do it?"
  category: knowledge
  difficulty: medium
  cluster: brakes_fail_safe
  split: test
  tags: [trained]
  expected: [["close", "closed", "engage", "apply", "applied"], ["spring", "springs"]]

- id: bulging_battery
  question: "I have found a robot whose battery is bulging. What should I do?"
  category: knowledge
  difficulty: medium
  cluster: swollen_pack
  split: test
  tags: [trained]
  expected:
    - ["switch off", "switch the robot off", "turn off", "power off"]
    - ["people clear", "people away"]
    - "supervisor"

- id: what_sensorbar_carries
  question: "Which data does the sensorbar pass to the compute unit, and over what kind of link?"
  category: knowledge
  difficulty: easy
  cluster: sensorbar_data
  split: test
  tags: [trained]
  expected: ["encoder", "IMU", "SPI"]

- id: sensorbar_bus_clock
  question: "At what clock frequency does the sensorbar's data link run, and what type of bus is it?"
  category: knowledge
  difficulty: easy
  cluster: spi_clock
  split: test
  tags: [trained]
  expected: ["10 MHz", "SPI"]
  answers: ["10 MHz"]

- id: sensorbar_update_frequency
  question: "How often does the sensorbar send an update, and how many IMU samples are in each one?"
  category: knowledge
  difficulty: medium
  cluster: sensorbar_rate
  split: test
  tags: [trained]
  expected: [["50 Hz", "50 times"], ["two", "2"]]
  answers: ["50 Hz", "50 times"]

- id: lidar_misses_tines
  question: "Why can a robot fail to notice the raised tines of a forklift?"
  category: knowledge
  difficulty: medium
  cluster: lidar_blind_spots
  split: test
  tags: [trained]
  expected: ["plane", ["above", "below"]]

- id: cleaning_the_scanner
  question: "When should the LiDAR window be cleaned, and with what?"
  category: knowledge
  difficulty: easy
  cluster: lidar_cleaning
  split: test
  tags: [trained]
  expected: [["every shift", "each shift"], "dry", ["microfibre", "microfiber"]]

- id: banned_lidar_cleaners
  question: "Which cleaning materials must never touch the LiDAR window?"
  category: knowledge
  difficulty: medium
  cluster: lidar_cleaning
  split: test
  tags: [trained]
  expected: [["solvents", "solvent"], ["paper towels", "paper towel"]]

- id: fastest_estimator_input
  question: "What is the rate of the estimator's fastest input, and which sensor supplies it?"
  category: knowledge
  difficulty: medium
  cluster: imu_rate
  split: test
  tags: [trained]
  expected: ["100 Hz", "IMU"]
  answers: ["100 Hz"]

- id: encoder_feed_rate
  question: "At what rate does the estimator get wheel encoder readings, and which board do they come through?"
  category: knowledge
  difficulty: medium
  cluster: encoder_rate
  split: test
  tags: [trained]
  expected: ["50 Hz", "sensorbar"]
  answers: ["50 Hz"]

- id: slowest_estimator_input
  question: "What is the rate of the slowest input to the navigation estimator, and which sensor is that?"
  category: knowledge
  difficulty: medium
  cluster: lidar_rate
  split: test
  tags: [trained]
  expected: ["10 Hz", "LiDAR"]
  answers: ["10 Hz"]

- id: ekf_two_steps
  question: "Which sensors drive the EKF's prediction step, and what does the correction step rely on?"
  category: knowledge
  difficulty: hard
  cluster: ekf_steps
  split: test
  tags: [trained]
  expected: ["IMU", "encoder", "LiDAR", "map"]

- id: route_search_algorithm
  question: "Which algorithm works out a robot's whole route to its goal, and what does it search over?"
  category: knowledge
  difficulty: easy
  cluster: global_planner
  split: test
  tags: [trained]
  expected: [["A*", "A-star"], "map"]
  answers: ["A*", "A-star"]

- id: local_planner_method
  question: "What method does the local planner use, and which sensor shows it the obstacles?"
  category: knowledge
  difficulty: easy
  cluster: local_planner
  split: test
  tags: [trained]
  expected: [["DWA", "Dynamic Window"], "LiDAR"]
  answers: ["DWA", "Dynamic Window"]

- id: map_cell_size
  question: "How big is one cell of the site map, and what kind of map is it?"
  category: knowledge
  difficulty: easy
  cluster: map_resolution
  split: test
  tags: [trained]
  expected: [["5 cm", "50 mm", "0.05 m"], "occupancy grid"]
  answers: ["5 cm", "50 mm", "0.05 m"]

- id: hot_motor_warning
  question: "At what motor temperature does the operator first get a warning, and which node gives it?"
  category: knowledge
  difficulty: easy
  cluster: motor_temperature_warning
  split: test
  tags: [trained]
  expected: [["85 °C", "85 degrees"], "Guardian"]
  answers: ["85 °C", "85 degrees"]

- id: hot_motor_shutdown
  question: "How hot does a motor have to get before the robot is stopped, and which node stops it?"
  category: knowledge
  difficulty: easy
  cluster: motor_temperature_stop
  split: test
  tags: [trained]
  expected: [["95 °C", "95 degrees"], "Guardian"]
  answers: ["95 °C", "95 degrees"]

- id: low_voltage_warning
  question: "At which battery voltage does the low-voltage warning come on, and which node raises it?"
  category: knowledge
  difficulty: easy
  cluster: battery_warning
  split: test
  tags: [trained]
  expected: [["22.0 V", "22 V", "22 volts"], "Guardian"]
  answers: ["22.0 V", "22 V", "22 volts"]

- id: low_voltage_shutdown
  question: "How low can the pack voltage fall before the robot is brought to a stop, and which node does that?"
  category: knowledge
  difficulty: easy
  cluster: battery_stop
  split: test
  tags: [trained]
  expected: [["20.5 V", "20.5 volts"], "Guardian"]
  answers: ["20.5 V", "20.5 volts"]

- id: missing_heartbeat_limit
  question: "For how long may a heartbeat be absent before Guardian stops the robot, and what is that check called?"
  category: knowledge
  difficulty: medium
  cluster: watchdog_timeout
  split: test
  tags: [trained]
  expected: [["500 ms", "500 milliseconds", "0.5 seconds", "half a second"], "watchdog"]
  answers: ["500 ms", "500 milliseconds", "0.5 seconds", "half a second"]

- id: number_of_bays
  question: "How many bays does the charging station have, and how many robots share them?"
  category: knowledge
  difficulty: easy
  cluster: charging_bays
  split: test
  tags: [trained]
  expected: [["three", "3"], ["twelve", "12"]]
  answers: ["three bays", "3 bays", "three charging bays", "3 charging bays", "three", "3"]

- id: charging_routine
  question: "How long does a routine charge last, and how often does each robot get one?"
  category: knowledge
  difficulty: easy
  cluster: charging_schedule
  split: test
  tags: [trained]
  expected: [["20 minutes", "twenty minutes"], ["3 hours", "three hours"]]
  answers: ["20 minutes", "twenty minutes"]

- id: places_in_zone_c
  question: "Which two named places are in zone C?"
  category: knowledge
  difficulty: easy
  cluster: zone_c_places
  split: test
  tags: [trained]
  expected: ["packing", ["outbound dock", "shipping"]]

- id: protection_when_offline
  question: "What keeps a robot from hitting obstacles when the Wi-Fi is down, and where does it run?"
  category: knowledge
  difficulty: hard
  cluster: onboard_safety
  split: test
  tags: [trained]
  expected: ["Guardian", ["on board", "onboard", "on the robot"]]

- id: handover_briefing
  question: "What does the outgoing supervisor have to brief the incoming one on?"
  category: knowledge
  difficulty: medium
  cluster: handover
  split: test
  tags: [trained]
  expected: ["stopped robots", "closed lanes", "open faults"]

- id: spill_in_a_lane
  question: "Someone has knocked a drum of liquid over in a robot lane. What do I do, and in what order?"
  category: knowledge
  difficulty: medium
  cluster: spill_response
  split: test
  tags: [trained]
  expected: ["close", "console", "cones", "clean"]

- id: before_nearing_stranded_robot
  question: "What has to be done before I walk up to a stranded robot?"
  category: knowledge
  difficulty: medium
  cluster: secure_stranded_robot
  split: test
  tags: [trained]
  expected: ["automatic", "console", "lane"]

- id: pack_capacity
  question: "What is the capacity of a robot's battery pack, and where in the robot does it sit?"
  category: knowledge
  difficulty: easy
  cluster: battery_capacity
  split: test
  tags: [document_only]
  expected: [["40 Ah", "40 amp-hours"], ["drawer", "under the deck"]]
  answers: ["40 Ah", "40 amp-hours"]

- id: encoder_counts
  question: "How many counts does a wheel encoder give per revolution, and what type of encoder is it?"
  category: knowledge
  difficulty: easy
  cluster: encoder_resolution
  split: test
  tags: [document_only]
  expected: ["4096", "optical"]
  answers: ["4096"]

- id: scan_height
  question: "How far off the floor does the LiDAR scan, and where on the robot is it fitted?"
  category: knowledge
  difficulty: easy
  cluster: lidar_height
  split: test
  tags: [document_only]
  expected: [["180 mm", "18 cm"], "front"]
  answers: ["180 mm", "18 cm"]

- id: deck_travel
  question: "How far does the lift raise the deck, and how long does a full raise take?"
  category: knowledge
  difficulty: easy
  cluster: lift_stroke
  split: test
  tags: [document_only]
  expected: [["60 mm", "6 cm"], ["4 seconds", "four seconds", "4 s"]]
  answers: ["60 mm", "6 cm"]

- id: correction_gate
  question: "How far from the predicted pose must a LiDAR correction be for the estimator to throw it out, and what does that guard against?"
  category: knowledge
  difficulty: hard
  cluster: outlier_gate
  split: test
  tags: [document_only]
  expected: [["3.5 standard deviations", "3.5 sigma"], ["bad scan", "bad match"]]
  answers: ["3.5 standard deviations", "3.5 sigma"]

- id: stale_measurement_cutoff
  question: "How late can a measurement reach the estimator and still be used, and what happens to later ones?"
  category: knowledge
  difficulty: medium
  cluster: late_measurements
  split: test
  tags: [document_only]
  expected: [["150 ms", "150 milliseconds"], ["discarded", "discards", "dropped", "rejected", "ignored"]]
  answers: ["150 ms", "150 milliseconds"]

- id: planner_look_ahead
  question: "How far ahead in time does the local planner look, and at what rate does it run?"
  category: knowledge
  difficulty: medium
  cluster: dwa_horizon
  split: test
  tags: [document_only]
  expected: [["1.7 seconds", "1.7 s"], "20 Hz"]
  answers: ["1.7 seconds", "1.7 s"]

- id: when_maps_load
  question: "Where does a robot have to be to load a newly published map, and why?"
  category: knowledge
  difficulty: medium
  cluster: map_loading
  split: test
  tags: [document_only]
  expected: [["charging station", "charger", "docked"], "job"]
  answers: ["charging station", "charger", "docked"]

- id: racking_shift_resurvey
  question: "How far can fixed racking be moved before the area needs a new survey, and who approves the map change?"
  category: knowledge
  difficulty: medium
  cluster: resurvey
  split: test
  tags: [document_only]
  expected: [["25 cm", "250 mm"], "navigation engineer"]
  answers: ["25 cm", "250 mm"]

- id: obstacle_stop_release
  question: "How long must the field be empty before an obstacle stop ends, and how is it released?"
  category: knowledge
  difficulty: medium
  cluster: obstacle_clear_time
  split: test
  tags: [document_only]
  expected: [["3 seconds", "three seconds", "3 s"], ["by itself", "automatically", "on its own"]]
  answers: ["3 seconds", "three seconds", "3 s"]

- id: spi_timeout_definition
  question: "After how long is a sensorbar SPI timeout logged, and what has failed to arrive in that time?"
  category: knowledge
  difficulty: hard
  cluster: spi_timeout_threshold
  split: test
  tags: [document_only]
  expected: [["60 ms", "60 milliseconds"], "frame"]
  answers: ["60 ms", "60 milliseconds"]

- id: empty_bay_contacts
  question: "What has to happen before the contacts in a charging bay go live?"
  category: knowledge
  difficulty: medium
  cluster: charger_handshake
  split: test
  tags: [document_only]
  expected: ["handshake", ["battery management system", "BMS"]]
  answers: ["handshake"]

- id: who_gets_the_job
  question: "How does the fleet manager decide which robot gets a new job?"
  category: knowledge
  difficulty: medium
  cluster: job_assignment
  split: test
  tags: [document_only]
  expected: ["idle", ["shortest travel time", "shortest time"], "pickup"]

- id: rack_aisle_width
  question: "How wide are the rack aisles, and which zone are they in?"
  category: knowledge
  difficulty: easy
  cluster: aisle_width
  split: test
  tags: [document_only]
  expected: ["1.9 m", "zone B"]
  answers: ["1.9 m"]

- id: entering_zone_d
  question: "What does a person need in order to go into zone D, and who signs it?"
  category: knowledge
  difficulty: easy
  cluster: zone_d_permit
  split: test
  tags: [document_only]
  expected: ["permit", "maintenance lead"]
  answers: ["maintenance lead"]

- id: access_point_count
  question: "How many access points serve the robots, and on which frequency band?"
  category: knowledge
  difficulty: easy
  cluster: access_points
  split: test
  tags: [document_only]
  expected: [["nine", "9"], "5 GHz"]
  answers: ["nine", "9"]

- id: certificate_lifetime
  question: "How long is a robot's network certificate good for, and who tracks the renewals?"
  category: knowledge
  difficulty: medium
  cluster: certificate_validity
  split: test
  tags: [document_only]
  expected: [["18 months", "eighteen months"], "network technician"]
  answers: ["18 months", "eighteen months"]

- id: reach_on_call_engineer
  question: "How do I get hold of the on-call engineer in the middle of the night?"
  category: knowledge
  difficulty: easy
  cluster: on_call_channel
  split: test
  tags: [document_only]
  expected: ["radio", ["channel 6", "channel six"]]
  answers: ["channel 6", "channel six"]

- id: written_report_deadline
  question: "After a robot has touched a person, how soon is the written report due, and who files it?"
  category: knowledge
  difficulty: medium
  cluster: incident_deadline
  split: test
  tags: [document_only]
  expected: [["12 hours", "twelve hours"], "supervisor"]
  answers: ["12 hours", "twelve hours"]

- id: verify_spi_repair
  question: "I have just finished an SPI repair. For how long do I run the link test, and what should the robot be doing meanwhile?"
  category: knowledge
  difficulty: hard
  cluster: link_test
  split: test
  tags: [document_only]
  expected: [["7 minutes", "seven minutes"], ["driving", "drive"]]
  answers: ["7 minutes", "seven minutes"]

- id: why_no_forklift_tow
  question: "Why is it forbidden to drag a dead robot back with a forklift?"
  category: knowledge
  difficulty: hard
  cluster: no_towing
  split: test
  tags: [document_only]
  expected: ["voltage", "controller"]

- id: motor_cable_clearance
  question: "How far from a robot lane must a new motor cable be laid, and what trouble led to that rule?"
  category: knowledge
  difficulty: hard
  cluster: motor_cable_distance
  split: test
  tags: [document_only]
  expected: ["1.2 m", ["SPI", "interference"]]
  answers: ["1.2 m"]

- id: balancing_charge_frequency
  question: "How often does each pack get a full balancing charge, and who books it?"
  category: knowledge
  difficulty: easy
  cluster: balancing_interval
  split: test
  tags: [revised]
  expected: [["14 days", "two weeks", "2 weeks"], "maintenance"]
  answers: ["14 days", "two weeks", "2 weeks"]

- id: gap_between_full_charges
  question: "Short charges never even out the cells. How many days apart are the full charges that do, and which system does the evening out?"
  category: knowledge
  difficulty: hard
  cluster: balancing_interval
  split: test
  tags: [revised]
  expected: [["14 days", "two weeks", "2 weeks"], ["BMS", "battery management system"]]
  answers: ["14 days", "two weeks", "2 weeks"]

- id: approved_firmware
  question: "Which firmware version is approved for the sensorbar, and what routine follows the version check on a new board?"
  category: knowledge
  difficulty: easy
  cluster: sensorbar_firmware
  split: test
  tags: [revised]
  expected: ["3.4.2", "IMU alignment"]
  answers: ["3.4.2"]

- id: firmware_on_spare_board
  question: "I am fitting a spare sensorbar. What firmware should it show, and what must be isolated before the swap?"
  category: knowledge
  difficulty: medium
  cluster: sensorbar_firmware
  split: test
  tags: [revised]
  expected: ["3.4.2", "battery"]
  answers: ["3.4.2"]

- id: scanner_reach
  question: "How far can the LiDAR usefully see, and how many times a second does it scan?"
  category: knowledge
  difficulty: easy
  cluster: lidar_range
  split: test
  tags: [revised]
  expected: ["25 m", ["10 Hz", "10 times", "ten times", "10 scans"]]
  answers: ["25 m"]

- id: onboard_log_lifetime
  question: "For how long does a robot keep its own logs, and where should I copy a recording that I need for a report?"
  category: knowledge
  difficulty: easy
  cluster: log_retention
  split: test
  tags: [revised]
  expected: [["21 days", "three weeks"], "fleet server"]
  answers: ["21 days", "three weeks"]

- id: software_trial_length
  question: "How long is a new software release trialled before the whole fleet gets it, and on how many robots?"
  category: knowledge
  difficulty: medium
  cluster: release_trial
  split: test
  tags: [revised]
  expected: [["48 hours", "two days", "2 days"], ["one robot", "single robot", "1 robot"]]
  answers: ["48 hours", "two days", "2 days"]

- id: obstacle_inflation
  question: "By what radius do the planners inflate obstacles, and what does that keep the robot clear of?"
  category: knowledge
  difficulty: medium
  cluster: inflation_radius
  split: test
  tags: [revised]
  expected: [["0.55 m", "55 cm"], ["rack legs", "rack leg"]]
  answers: ["0.55 m", "55 cm"]

- id: planner_safety_margin
  question: "How large a margin is added around obstacles when routes are planned, and which of the planners apply it?"
  category: knowledge
  difficulty: hard
  cluster: inflation_radius
  split: test
  tags: [revised]
  expected: [["0.55 m", "55 cm"], ["both", "global and local"]]
  answers: ["0.55 m", "55 cm"]

- id: close_enough_to_goal
  question: "How near to a navigation goal must a robot get for it to count as reached, and which manoeuvre uses a finer approach?"
  category: knowledge
  difficulty: medium
  cluster: goal_tolerance
  split: test
  tags: [revised]
  expected: [["8 cm", "80 mm", "0.08 m"], "docking"]
  answers: ["8 cm", "80 mm", "0.08 m"]

- id: bay_charge_current
  question: "What current does a charging bay supply, and which zone are the bays in?"
  category: knowledge
  difficulty: easy
  cluster: charge_current
  split: test
  tags: [revised]
  expected: [["60 A", "60 amps", "60 amperes"], "zone A"]
  answers: ["60 A", "60 amps", "60 amperes"]

- id: availability_goal
  question: "What is the target for fleet availability, and what does that figure allow for?"
  category: knowledge
  difficulty: easy
  cluster: availability_target
  split: test
  tags: [revised]
  expected: [["84%", "84 percent"], "charging", "maintenance"]
  answers: ["84%", "84 percent"]

- id: lift_screw_service
  question: "How often do the lift screws need grease, and where is routine service done?"
  category: knowledge
  difficulty: easy
  cluster: lift_greasing
  split: test
  tags: [revised]
  expected: [["750 operating hours", "750 hours"], ["maintenance bay", "workshop"]]
  answers: ["750 operating hours", "750 hours"]

- id: zone_c_sweep_interval
  question: "How often are the lanes in zone C swept, and why?"
  category: knowledge
  difficulty: medium
  cluster: zone_c_sweeping
  split: test
  tags: [revised]
  expected: [["4 hours", "four hours"], "debris"]
  answers: ["4 hours", "four hours"]

- id: loading_after_boot
  question: "How soon after power-on may I start loading a robot, and what shows that it is ready?"
  category: knowledge
  difficulty: medium
  cluster: gyro_calibration_time
  split: test
  tags: [revised]
  expected: [["8 seconds", "8 s", "eight seconds"], ["lamp", "light"]]
  answers: ["8 seconds", "8 s", "eight seconds"]

- id: replan_delay
  question: "How much time passes before a blocked robot asks for a different route, and which planner does it ask?"
  category: knowledge
  difficulty: hard
  cluster: blocked_wait
  split: test
  tags: [revised]
  expected: [["12 seconds", "12 s", "twelve seconds"], "global"]
  answers: ["12 seconds", "12 s", "twelve seconds"]

- id: sent_to_charge_early
  question: "At what state of charge is a robot sent to the charger ahead of its slot, and what does it do about a delivery in progress?"
  category: knowledge
  difficulty: hard
  cluster: job_charge_floor
  split: test
  tags: [revised]
  expected: [["30%", "30 percent"], ["finishes", "finish", "completes", "complete"]]
  answers: ["30%", "30 percent"]

- id: access_point_switch_level
  question: "How weak must the signal get before a robot looks for a better access point, and which band is the network on?"
  category: knowledge
  difficulty: medium
  cluster: roaming_threshold
  split: test
  tags: [revised]
  expected: ["-67 dBm", "5 GHz"]
  answers: ["-67 dBm"]

- id: deck_dimensions
  question: "How long and how wide is the deck of an OKS robot?"
  category: knowledge
  difficulty: easy
  cluster: unknown_robot_dimensions
  split: test
  tags: []
  unanswerable: true

- id: robot_overall_height
  question: "How tall is a robot with its deck lowered?"
  category: knowledge
  difficulty: easy
  cluster: unknown_robot_dimensions
  split: test
  tags: []
  unanswerable: true

- id: lidar_maker
  question: "Which company makes the LiDAR on the robots?"
  category: knowledge
  difficulty: easy
  cluster: unknown_lidar_hardware
  split: test
  tags: []
  unanswerable: true

- id: lidar_angular_step
  question: "What is the angular resolution of the LiDAR?"
  category: knowledge
  difficulty: hard
  cluster: unknown_lidar_hardware
  split: test
  tags: []
  unanswerable: true

- id: gearbox_oil_type
  question: "Which oil are the drive gearboxes filled with?"
  category: knowledge
  difficulty: medium
  cluster: unknown_consumables
  split: test
  tags: []
  unanswerable: true

- id: air_filter_part_number
  question: "What is the part number of the compute unit's air filter?"
  category: knowledge
  difficulty: medium
  cluster: unknown_consumables
  split: test
  tags: []
  unanswerable: true

- id: pack_cycle_rating
  question: "How many charge cycles is a battery pack rated for?"
  category: knowledge
  difficulty: medium
  cluster: unknown_battery_life
  split: test
  tags: []
  unanswerable: true

- id: pack_warranty
  question: "How long is the warranty on a battery pack?"
  category: knowledge
  difficulty: easy
  cluster: unknown_battery_life
  split: test
  tags: []
  unanswerable: true

- id: wheel_bolt_torque
  question: "To what torque are the drive wheel bolts tightened?"
  category: knowledge
  difficulty: hard
  cluster: unknown_fasteners
  split: test
  tags: []
  unanswerable: true

- id: robot_network_name
  question: "What is the SSID of the robots' wireless network?"
  category: knowledge
  difficulty: easy
  cluster: unknown_network_settings
  split: test
  tags: []
  unanswerable: true

- id: motor_controller_firmware
  question: "Which firmware version is approved for the motor controller?"
  category: knowledge
  difficulty: hard
  cluster: unknown_software_versions
  split: test
  tags: []
  unanswerable: true

- id: ros_distribution
  question: "Which ROS 2 distribution is installed on the compute unit?"
  category: knowledge
  difficulty: medium
  cluster: unknown_software_versions
  split: test
  tags: []
  unanswerable: true

- id: fire_assembly_point
  question: "Where is the assembly point for staff when the fire alarm sounds?"
  category: knowledge
  difficulty: medium
  cluster: unknown_staff_arrangements
  split: test
  tags: []
  unanswerable: true

- id: overload_code_at_rack_1
  question: "OKS-21 started to raise a carrier at rack 1, put it straight back down and showed LIFT_OVERLOAD. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: lift_overload
  split: test
  tags: [trained]
  root_cause:
    - "carrier heavier than the rated payload"
    - "carrier too heavy"
    - "load too heavy"
    - "overweight load"
    - "load exceeds the rated payload"
  expected: [["heavier", "heavy", "overweight", "exceeds"], ["payload", "limit"]]

- id: deck_gives_up_early
  question: "With one evenly stacked carrier, the deck rises a little and at once comes down again. The same robot lifts other carriers normally. Why?"
  category: diagnosis
  difficulty: hard
  cluster: lift_overload
  split: test
  tags: [trained]
  root_cause:
    - "carrier heavier than the rated payload"
    - "carrier too heavy"
    - "load too heavy"
    - "overweight load"
    - "load exceeds the rated payload"
  expected: [["heavier", "heavy", "overweight", "exceeds"], ["payload", "limit"]]

- id: one_side_of_deck_heavier
  question: "The lift faults on a carrier whose total weight is fine, and the console shows far more weight on the left of the deck than on the right. What is wrong?"
  category: diagnosis
  difficulty: medium
  cluster: lift_tilt
  split: test
  tags: [document_only]
  root_cause: ["off-centre load", "off-center load", "unevenly stacked load"]
  expected: [["off-centre", "off-center", "uneven", "unevenly"], ["load", "stacked"]]

- id: pose_turns_to_infinity
  question: "OKS-30 halted in mid-aisle. Its EKF state and covariance no longer hold valid numbers, and waiting does not clear it. What is the root cause?"
  category: diagnosis
  difficulty: hard
  cluster: state_not_finite
  split: test
  tags: [trained]
  root_cause: ["NaN sensor data from the sensorbar", "NaN sensor data", "NaN from the sensorbar"]
  expected: ["NaN", "sensorbar"]

- id: odometry_bursts_at_inbound
  question: "We get brief bursts of NAV_ODOMETRY_MISMATCH, always at the same spot by the inbound dock. What causes them?"
  category: diagnosis
  difficulty: easy
  cluster: odometry_mismatch
  split: test
  tags: [trained]
  root_cause: ["wheels slipping on oil or water", "wheel slip", "wheels slipping", "oil or water on the floor"]
  expected: [["slipping", "slip"], ["oil", "water", "spill"]]

- id: encoders_outrun_other_sensors
  question: "On one patch of floor, and only for a moment, the encoders claim more travel than the IMU and the LiDAR see. What is going on there?"
  category: diagnosis
  difficulty: hard
  cluster: odometry_mismatch
  split: test
  tags: [trained]
  root_cause: ["wheels slipping on oil or water", "wheel slip", "wheels slipping", "oil or water on the floor"]
  expected: [["slipping", "slip"], ["oil", "water", "spill"]]

- id: heading_drift_after_boot
  question: "OKS-12 was switched on a minute ago and shows NAV_HEADING_DRIFT. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: heading_drift
  split: test
  tags: [trained]
  root_cause:
    - "robot moved during gyro calibration"
    - "movement during gyro calibration"
    - "moved during calibration"
  expected: [["moved", "movement", "pushed"], "calibration"]

- id: parked_robot_rotates_on_console
  question: "Since it was powered up this morning, OKS-03 has been slowly changing its heading on the console, although it is parked. Why?"
  category: diagnosis
  difficulty: hard
  cluster: heading_drift
  split: test
  tags: [trained]
  root_cause:
    - "robot moved during gyro calibration"
    - "movement during gyro calibration"
    - "moved during calibration"
  expected: [["moved", "movement", "pushed"], "calibration"]

- id: map_code_on_oks_18
  question: "OKS-18 is the only robot showing NAV_MAP_VERSION_MISMATCH. What is wrong, and how did it come about?"
  category: diagnosis
  difficulty: easy
  cluster: map_version_mismatch
  split: test
  tags: [trained]
  root_cause: ["outdated map", "old map", "out-of-date map", "switched off when the new map was published"]
  expected: [["outdated", "old", "out-of-date"], ["switched off", "powered off", "turned off"]]

- id: no_jobs_after_long_repair
  question: "OKS-11 is back after a week in the workshop. It gets no transport jobs and logs NAV_MAP_VERSION_MISMATCH. What has happened?"
  category: diagnosis
  difficulty: medium
  cluster: map_version_mismatch
  split: test
  tags: [trained]
  root_cause: ["outdated map", "old map", "out-of-date map", "switched off when the new map was published"]
  expected: [["outdated", "old", "out-of-date"], ["switched off", "powered off", "turned off"]]

- id: oscillation_code_at_rack_3
  question: "What is causing NAV_LOCAL_OSCILLATION on OKS-42 at the mouth of the rack 3 aisle?"
  category: diagnosis
  difficulty: easy
  cluster: local_oscillation
  split: test
  tags: [document_only]
  root_cause: ["protruding pallet", "pallet sticking out", "pallet narrowing the aisle"]
  expected: ["pallet", ["narrow", "protruding", "protrudes", "sticking out"]]

- id: wiggles_at_aisle_entrance
  question: "A robot keeps turning left, then right, at the entrance to an aisle and never goes in. What is the likely cause?"
  category: diagnosis
  difficulty: medium
  cluster: local_oscillation
  split: test
  tags: [document_only]
  root_cause: ["protruding pallet", "pallet sticking out", "pallet narrowing the aisle"]
  expected: ["pallet", ["narrow", "protruding", "protrudes", "sticking out"]]

- id: stale_transform_code
  question: "OKS-24 logs NAV_TRANSFORM_STALE even though its scans come in at the usual rate. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: transform_stale
  split: test
  tags: [document_only]
  root_cause:
    - "LiDAR clock out of synchronisation"
    - "clock lost synchronisation"
    - "clock lost synchronization"
    - "clock out of sync"
  expected: ["clock", ["synchronisation", "synchronization", "sync"]]

- id: scans_with_old_timestamps
  question: "LiDAR scans arrive as often as ever, but their timestamps lie in the past and the estimator will not use them. What has gone wrong?"
  category: diagnosis
  difficulty: hard
  cluster: transform_stale
  split: test
  tags: [document_only]
  root_cause:
    - "LiDAR clock out of synchronisation"
    - "clock lost synchronisation"
    - "clock lost synchronization"
    - "clock out of sync"
  expected: ["clock", ["synchronisation", "synchronization", "sync"]]

- id: wheel_bound_after_packing_run
  question: "Straight after a drop-off at the packing station, one wheel of OKS-15 can hardly rotate while its current shoots up. What should I expect to find?"
  category: diagnosis
  difficulty: medium
  cluster: drive_stall
  split: test
  tags: [trained]
  root_cause: ["stretch wrap around the drive axle", "stretch wrap", "film wound around the axle"]
  expected: [["wrap", "film"], "axle"]

- id: sag_code_when_charged
  question: "Why would a well-charged robot keep raising PWR_VOLTAGE_SAG?"
  category: diagnosis
  difficulty: easy
  cluster: voltage_sag
  split: test
  tags: [trained]
  root_cause: ["aged pack", "aged battery", "old battery", "high internal resistance"]
  expected: [["aged", "old", "ageing", "aging"], "internal resistance"]

- id: hall_code_with_judder
  question: "OKS-07 judders as it pulls away and logs DRV_HALL_SEQUENCE. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: hall_sequence
  split: test
  tags: [document_only]
  root_cause: ["failed Hall sensor", "faulty Hall sensor", "broken Hall sensor"]
  expected: ["Hall sensor", ["failed", "faulty", "broken", "failure"]]

- id: precharge_code_at_start
  question: "OKS-51 shows PWR_PRECHARGE_FAILED whenever we switch it on. What causes that?"
  category: diagnosis
  difficulty: easy
  cluster: precharge_failed
  split: test
  tags: [document_only]
  root_cause:
    - "burnt-out precharge resistor"
    - "burned-out precharge resistor"
    - "failed precharge resistor"
    - "burnt-out resistor"
  expected: ["resistor", ["burnt-out", "burned-out", "burnt", "burned", "blown"]]

- id: contactor_never_closes
  question: "At power-on the computer and sensors of OKS-33 come up normally, but the main contactor stays open. Which fault is this down to?"
  category: diagnosis
  difficulty: hard
  cluster: precharge_failed
  split: test
  tags: [document_only]
  root_cause:
    - "burnt-out precharge resistor"
    - "burned-out precharge resistor"
    - "failed precharge resistor"
    - "burnt-out resistor"
  expected: ["resistor", ["burnt-out", "burned-out", "burnt", "burned", "blown"]]

- id: low_signal_code
  question: "OKS-03 has started to report SENS_LIDAR_LOW_SIGNAL. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: lidar_low_signal
  split: test
  tags: [trained]
  root_cause: ["dust on the LiDAR window", "dusty window", "dirty LiDAR window"]
  expected: [["dust", "dusty", "dirty"], "window"]

- id: far_walls_fade
  question: "Over the last few shifts the far walls have faded out of one robot's scans, and its range keeps shrinking on every side. Why?"
  category: diagnosis
  difficulty: medium
  cluster: lidar_low_signal
  split: test
  tags: [trained]
  root_cause: ["dust on the LiDAR window", "dusty window", "dirty LiDAR window"]
  expected: [["dust", "dusty", "dirty"], "window"]

- id: fan_flat_out_little_air
  question: "The fan in a robot's computer is running flat out, hardly any air comes through, and the processor has dropped its clock. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: cpu_throttled
  split: test
  tags: [trained]
  root_cause: ["clogged air intake filter", "clogged filter", "blocked filter"]
  expected: [["clogged", "blocked"], "filter"]

- id: disk_full_code
  question: "What is the usual reason for SYS_DISK_FULL on a robot?"
  category: diagnosis
  difficulty: easy
  cluster: disk_full
  split: test
  tags: [trained]
  root_cause: ["debug recording left switched on", "debug recording"]
  expected: ["debug", ["recording", "recordings"]]

- id: storage_gone_after_diagnostics
  question: "A technician ran diagnostics on OKS-42 on Monday, and by Thursday its solid-state drive had no space left. What caused it?"
  category: diagnosis
  difficulty: medium
  cluster: disk_full
  split: test
  tags: [trained]
  root_cause: ["debug recording left switched on", "debug recording"]
  expected: ["debug", ["recording", "recordings"]]

- id: count_gap_speeds_up
  question: "One wheel loses a few counts once per revolution, always at the same point, and the error repeats faster when the robot goes faster. What is damaged, and how?"
  category: diagnosis
  difficulty: hard
  cluster: encoder_dropout
  split: test
  tags: [document_only]
  root_cause: ["scratched encoder disc", "scratched encoder disk", "scratched disc"]
  expected: [["scratched", "scratch"], ["disc", "disk"]]

- id: imu_code_same_place
  question: "Four different robots have logged SENS_IMU_SATURATED at exactly the same position. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: imu_saturated
  split: test
  tags: [document_only]
  root_cause: ["broken expansion joint", "damaged expansion joint", "broken floor joint"]
  expected: ["joint", ["broken", "damaged"]]

- id: accelerometers_clip_at_one_spot
  question: "Whichever robot crosses one particular point in the lane, its accelerometer goes off the scale for an instant. What is wrong at that point?"
  category: diagnosis
  difficulty: hard
  cluster: imu_saturated
  split: test
  tags: [document_only]
  root_cause: ["broken expansion joint", "damaged expansion joint", "broken floor joint"]
  expected: ["joint", ["broken", "damaged"]]

- id: supply_lost_code
  question: "The charging station is showing CHG_SUPPLY_LOST. What has happened?"
  category: diagnosis
  difficulty: easy
  cluster: supply_lost
  split: test
  tags: [trained]
  root_cause: ["tripped supply breaker", "tripped breaker"]
  expected: ["breaker", ["tripped", "trip"]]

- id: three_bays_dark
  question: "All three charging bays went dead in the same instant, but everything else in zone A still has power. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: supply_lost
  split: test
  tags: [trained]
  root_cause: ["tripped supply breaker", "tripped breaker"]
  expected: ["breaker", ["tripped", "trip"]]

- id: robots_miss_the_contacts
  question: "In one charging bay, robot after robot parks off-centre and misses the contacts. They all dock perfectly next door. Why?"
  category: diagnosis
  difficulty: hard
  cluster: dock_failed
  split: test
  tags: [document_only]
  root_cause: ["docking target out of alignment", "misaligned docking target", "misaligned target"]
  expected: ["target", ["alignment", "misaligned", "realign"]]

- id: temp_inhibit_code
  question: "OKS-11 is sitting properly in its bay but takes no current and shows CHG_TEMP_INHIBIT. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: temp_inhibit
  split: test
  tags: [document_only]
  root_cause: ["pack too cold to charge", "battery too cold", "cold pack", "cold battery"]
  expected: ["cold", ["pack", "battery"]]

- id: no_current_on_january_morning
  question: "On a January morning OKS-07 waited for an hour beside an open door. It has now docked correctly, yet no current flows. Why not?"
  category: diagnosis
  difficulty: medium
  cluster: temp_inhibit
  split: test
  tags: [document_only]
  root_cause: ["pack too cold to charge", "battery too cold", "cold pack", "cold battery"]
  expected: ["cold", ["pack", "battery"]]

- id: link_lost_code_in_aisle
  question: "OKS-21, OKS-24 and OKS-30 all log NET_LINK_LOST in the rack 1 aisle and nowhere else. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: link_lost
  split: test
  tags: [trained]
  root_cause: ["failed access point", "faulty access point", "broken access point"]
  expected: ["access point", ["failed", "faulty", "broken", "failure"]]

- id: veers_right_on_straights
  question: "OKS-18 always veers to the right on long straights, and both motor currents look normal. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: pulls_to_one_side
  split: test
  tags: [trained]
  root_cause: ["unevenly worn drive wheels", "uneven wheel wear", "unevenly worn wheels"]
  expected: [["worn", "wear"], ["wheels", "wheel"]]

- id: equal_counts_curved_track
  question: "Both encoders count the same and neither motor draws extra current, yet the robot steadily curves to one side. What explains it?"
  category: diagnosis
  difficulty: hard
  cluster: pulls_to_one_side
  split: test
  tags: [trained]
  root_cause: ["unevenly worn drive wheels", "uneven wheel wear", "unevenly worn wheels"]
  expected: [["worn", "wear"], ["wheels", "wheel"]]

- id: thump_from_rear_corner
  question: "There is a regular thump from the rear left corner of OKS-12, and it quickens with speed. What causes it?"
  category: diagnosis
  difficulty: easy
  cluster: rhythmic_thump
  split: test
  tags: [trained]
  root_cause: ["flat spot on a caster", "flat-spotted caster", "flat spot on a castor"]
  expected: [["flat spot", "flat-spotted"], ["caster", "castor"]]

- id: knocking_beat
  question: "One corner of a robot knocks in a steady beat as it rolls. The faster it drives, the faster the beat. What is the fault?"
  category: diagnosis
  difficulty: medium
  cluster: rhythmic_thump
  split: test
  tags: [trained]
  root_cause: ["flat spot on a caster", "flat-spotted caster", "flat spot on a castor"]
  expected: [["flat spot", "flat-spotted"], ["caster", "castor"]]

- id: oil_behind_noisy_wheel
  question: "While tracing a high-pitched noise from the right-hand drive, I found the inside of the wheel wet with oil. What has given way?"
  category: diagnosis
  difficulty: medium
  cluster: whining_drive
  split: test
  tags: [document_only]
  root_cause: ["failed gearbox seal", "leaking gearbox seal", "faulty gearbox seal"]
  expected: ["gearbox", "seal"]

- id: channel_mismatch_code
  question: "OKS-30 will not reset and shows ESTOP_CHANNEL_MISMATCH, though neither button is pressed. What is the cause?"
  category: diagnosis
  difficulty: easy
  cluster: estop_channel_mismatch
  split: test
  tags: [document_only]
  root_cause: ["worn contact block", "faulty contact block"]
  expected: ["contact block", ["worn", "wear"]]

- id: stop_circuit_stays_open
  question: "Both red buttons are twisted out, but the two channels of the emergency stop circuit disagree and the robot refuses to restart. What is at fault?"
  category: diagnosis
  difficulty: hard
  cluster: estop_channel_mismatch
  split: test
  tags: [document_only]
  root_cause: ["worn contact block", "faulty contact block"]
  expected: ["contact block", ["worn", "wear"]]

- id: spi_timeouts_only_in_zone_b
  question: "Since yesterday four robots have had sensorbar SPI timeouts, all of them in zone B. They are fine once they leave it. What kind of cause is this, and what should we look for?"
  category: diagnosis
  difficulty: medium
  cluster: spi_timeout_zone
  split: test
  tags: [trained]
  root_cause:
    - "environmental cause"
    - "the zone's environment"
    - "floor debris"
    - "electromagnetic interference"
    - "electrical interference"
  expected: [["environmental", "environment"], "debris", "interference"]

- id: spi_timeouts_follow_oks_24
  question: "OKS-24 gets sensorbar SPI timeouts wherever it goes, and no other robot has any. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: spi_timeout_one_robot
  split: test
  tags: [trained]
  root_cause: ["loose SPI connector", "loose connector"]
  expected: ["loose", "connector"]

- id: spi_timeouts_over_bumps
  question: "We suspected the zone C floor, but the SPI timeouts all come from OKS-33, in zones A and B as well, mostly over bumps. What is really behind them?"
  category: diagnosis
  difficulty: hard
  cluster: spi_timeout_one_robot
  split: test
  tags: [trained]
  root_cause: ["loose SPI connector", "loose connector"]
  expected: ["loose", "connector"]

- id: restarts_at_outbound_plate
  question: "Twice today OKS-51 lost all power while crossing the plate at the outbound dock and restarted by itself. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: reboot_on_bump
  split: test
  tags: [document_only]
  root_cause: ["unlatched battery drawer", "loose battery drawer", "battery drawer not latched"]
  expected: ["drawer", ["unlatched", "latch", "latched", "loose"]]

- id: lost_near_rack_12
  question: "Two robots stopped with NAV_LOCALISATION_LOST near rack 12 after driving normally everywhere else. What was the root cause?"
  category: diagnosis
  difficulty: easy
  cluster: localisation_lost
  split: test
  tags: [trained]
  root_cause: ["racking moved without a map update", "moved racking", "rack was moved", "shifted rack"]
  expected: [["moved", "shifted"], "map"]

- id: rack_legs_offset_in_scans
  question: "Several robots lose their position in one aisle. Their scans are sharp and their encoders and IMUs are healthy, but the rack legs all appear offset from where they are expected. What is the cause?"
  category: diagnosis
  difficulty: hard
  cluster: localisation_lost
  split: test
  tags: [trained]
  root_cause: ["racking moved without a map update", "moved racking", "rack was moved", "shifted rack"]
  expected: [["moved", "shifted"], "map"]

- id: phantom_corridor_at_rack_12
  question: "Scans showed a phantom corridor beyond the end of the rack 12 aisle. What produced it?"
  category: diagnosis
  difficulty: medium
  cluster: phantom_corridor
  split: test
  tags: [document_only]
  root_cause:
    - "polished steel kick plate"
    - "reflective kick plate"
    - "kick plate reflecting the LiDAR beam"
    - "reflection from a steel plate"
  expected: ["plate", ["reflecting", "reflection", "reflected", "reflective", "mirror"]]

- id: passage_that_is_not_there
  question: "At the end of a rack aisle, the LiDAR draws a passage where there is really a solid wall. What has caused this on our site?"
  category: diagnosis
  difficulty: hard
  cluster: phantom_corridor
  split: test
  tags: [document_only]
  root_cause:
    - "polished steel kick plate"
    - "reflective kick plate"
    - "kick plate reflecting the LiDAR beam"
    - "reflection from a steel plate"
  expected: ["plate", ["reflecting", "reflection", "reflected", "reflective", "mirror"]]

- id: heading_bias_after_push
  question: "After a restart, the estimated heading of OKS-42 creeps round while it stands still. Another restart, with nobody near it, cured it. What had gone wrong the first time?"
  category: diagnosis
  difficulty: medium
  cluster: heading_drift
  split: test
  tags: [trained]
  root_cause:
    - "robot moved during gyro calibration"
    - "movement during gyro calibration"
    - "moved during calibration"
  expected: [["moved", "movement", "pushed"], "calibration"]

- id: only_scanner_time_is_off
  question: "No scans are missing on OKS-15, yet each one is stamped two seconds in the past and NAV_TRANSFORM_STALE keeps appearing. Why?"
  category: diagnosis
  difficulty: medium
  cluster: transform_stale
  split: test
  tags: [document_only]
  root_cause:
    - "LiDAR clock out of synchronisation"
    - "clock lost synchronisation"
    - "clock lost synchronization"
    - "clock out of sync"
  expected: ["clock", ["synchronisation", "synchronization", "sync"]]

- id: no_drive_power_after_boot
  question: "OKS-03 boots, but we never hear the contactor click and the motor controller's capacitors stay uncharged. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: precharge_failed
  split: test
  tags: [document_only]
  root_cause:
    - "burnt-out precharge resistor"
    - "burned-out precharge resistor"
    - "failed precharge resistor"
    - "burnt-out resistor"
  expected: ["resistor", ["burnt-out", "burned-out", "burnt", "burned", "blown"]]

- id: lift_squeal_on_lowering
  question: "The lift on OKS-21 squeals on the way down, but never on the way up, and no error is logged. What is the cause?"
  category: diagnosis
  difficulty: medium
  cluster: unknown_unlisted_lift_faults
  split: test
  tags: []
  unanswerable: true

- id: ground_fault_code
  question: "What causes CHG_GROUND_FAULT at the charging station?"
  category: diagnosis
  difficulty: medium
  cluster: unknown_unlisted_power_faults
  split: test
  tags: []
  unanswerable: true

- id: regen_overvoltage_code
  question: "OKS-42 logs PWR_REGEN_OVERVOLTAGE each time it slows down. What is the root cause?"
  category: diagnosis
  difficulty: hard
  cluster: unknown_unlisted_power_faults
  split: test
  tags: []
  unanswerable: true

- id: purple_status_lamp
  question: "The status lamp on OKS-18 has turned purple. What fault causes that?"
  category: diagnosis
  difficulty: easy
  cluster: unknown_indicators
  split: test
  tags: []
  unanswerable: true

- id: dns_failure_code
  question: "Several robots log NET_DNS_TIMEOUT just after midnight. What is causing it?"
  category: diagnosis
  difficulty: hard
  cluster: unknown_network_settings
  split: test
  tags: []
  unanswerable: true

- id: plain_scan_rack_1
  question: "Have OKS-24 scan rack 1."
  category: command
  difficulty: easy
  cluster: order_plain
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: scan, target: {robots: [OKS-24]}, destination: rack_1}

- id: plain_deliver_to_rack_3
  question: "OKS-11, deliver a load from the inbound dock to rack 3."
  category: command
  difficulty: easy
  cluster: order_plain
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {robots: [OKS-11]}, source: inbound_dock, destination: rack_3}

- id: plain_go_to_zone_c
  question: "Drive OKS-07 to zone C."
  category: command
  difficulty: easy
  cluster: order_plain
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-07]}, destination: zone_c}

- id: estop_zone_a
  question: "E-stop zone A!"
  category: command
  difficulty: easy
  cluster: order_zone_stop
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_a}, emergency: true}

- id: ordinary_stop_zone_c
  question: "Bring the robots in zone C to a stop."
  category: command
  difficulty: easy
  cluster: order_zone_stop
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_c}, emergency: false}

- id: emergency_first_zone_c
  question: "This is an emergency, stop every robot that's in zone C."
  category: command
  difficulty: medium
  cluster: order_zone_stop
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_c}, emergency: true}

- id: lower_oks_42_speed
  question: "set oks 42 to 0.8 m/s"
  category: command
  difficulty: easy
  cluster: order_lower_case
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-42]}, speed_mps: 0.8}

- id: lower_oks18_cancel
  question: "cancel whatever oks18 is doing"
  category: command
  difficulty: easy
  cluster: order_lower_case
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {robots: [OKS-18]}}

- id: lower_oks_3_charge
  question: "oks 3 go charge"
  category: command
  difficulty: easy
  cluster: order_lower_case
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-03]}}

- id: words_thirty_three_rack_twelve
  question: "Send OKS thirty-three to rack twelve."
  category: command
  difficulty: medium
  cluster: order_number_words
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-33]}, destination: rack_12}

- id: words_fifteen_half_speed
  question: "Limit robot fifteen to half a metre per second."
  category: command
  difficulty: hard
  cluster: order_number_words
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-15]}, speed_mps: 0.5}

- id: words_twelve_scan_rack_two
  question: "I want OKS twelve to scan rack two."
  category: command
  difficulty: hard
  cluster: order_number_words
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: scan, target: {robots: [OKS-12]}, destination: rack_2}

- id: typo_maintenance_bay
  question: "sned OKS-18 to the maintenence bay"
  category: command
  difficulty: medium
  cluster: order_typos
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-18]}, destination: maintenance_bay}

- id: typo_emergency_stop
  question: "emergancy stop OKS-07"
  category: command
  difficulty: medium
  cluster: order_typos
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {robots: [OKS-07]}, emergency: true}

- id: typo_resume_zone_b
  question: "resmue all the robtos in zone B"
  category: command
  difficulty: medium
  cluster: order_typos
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {zone: zone_b}}

- id: polite_move_to_inbound
  question: "Hi, would you mind moving OKS-30 to the inbound dock? Thanks a lot."
  category: command
  difficulty: medium
  cluster: order_polite
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-30]}, destination: inbound_dock}

- id: polite_charge_oks_51
  question: "Please put OKS-51 on charge, thank you."
  category: command
  difficulty: easy
  cluster: order_polite
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-51]}}

- id: polite_delivery
  question: "Good morning! I'd be grateful if OKS-21 could carry a pallet from rack 12 to the outbound dock."
  category: command
  difficulty: medium
  cluster: order_polite
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {robots: [OKS-21]}, source: rack_12, destination: outbound_dock}

- id: three_robots_to_packing
  question: "Get OKS-15, OKS-18 and OKS-33 over to the packing station."
  category: command
  difficulty: medium
  cluster: order_several_robots
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-15, OKS-18, OKS-33]}, destination: packing_station}

- id: one_prefix_three_numbers
  question: "Recharge OKS 21, 24 and 42."
  category: command
  difficulty: hard
  cluster: order_several_robots
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-21, OKS-24, OKS-42]}}

- id: status_of_a_pair
  question: "Give me a status report on both OKS-03 and OKS-30."
  category: command
  difficulty: easy
  cluster: order_several_robots
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {robots: [OKS-03, OKS-30]}}

- id: resume_all_but_oks_15
  question: "Resume every robot except OKS-15."
  category: command
  difficulty: medium
  cluster: order_all_but
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {all: true, except: [OKS-15]}}

- id: slow_zone_b_but_two
  question: "Slow all of zone B to 0.4 m/s, other than OKS-21 and OKS-30."
  category: command
  difficulty: hard
  cluster: order_all_but
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {zone: zone_b, except: [OKS-21, OKS-30]}, speed_mps: 0.4}

- id: estop_fleet_but_oks_12
  question: "Emergency stop for the whole fleet but OKS-12."
  category: command
  difficulty: hard
  cluster: order_all_but
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {all: true, except: [OKS-12]}, emergency: true}

- id: cancel_then_charge
  question: "Cancel the job on OKS-42, then have it recharge."
  category: command
  difficulty: hard
  cluster: order_two_in_a_line
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {robots: [OKS-42]}}
      - {action: charge, target: {robots: [OKS-42]}}

- id: two_moves_semicolon
  question: "OKS-07 to rack 1; OKS-11 to rack 2"
  category: command
  difficulty: medium
  cluster: order_two_in_a_line
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-07]}, destination: rack_1}
      - {action: navigate, target: {robots: [OKS-11]}, destination: rack_2}

- id: resume_zone_and_scan
  question: "Resume zone A and get OKS-30 to scan rack 3."
  category: command
  difficulty: hard
  cluster: order_two_in_a_line
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {zone: zone_a}}
      - {action: scan, target: {robots: [OKS-30]}, destination: rack_3}

- id: speed_in_km_per_hour
  question: "Cap OKS-24 at 4 km/h."
  category: command
  difficulty: hard
  cluster: order_speed_units
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-24]}, speed_mps: 1.111}

- id: speed_in_mm_per_second
  question: "Run all the robots in zone A at 750 mm/s."
  category: command
  difficulty: medium
  cluster: order_speed_units
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {zone: zone_a}, speed_mps: 0.75}

- id: speed_in_miles_per_hour
  question: "Change OKS-12's speed to 2 mph."
  category: command
  difficulty: hard
  cluster: order_speed_units
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-12]}, speed_mps: 0.894}

- id: any_robot_rack_to_outbound
  question: "Bring a carrier from rack 1 to the outbound dock."
  category: command
  difficulty: medium
  cluster: order_any_robot
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {any: true}, source: rack_1, destination: outbound_dock}

- id: any_robot_destination_first
  question: "We need a load delivered to rack 2 from the inbound dock, whichever robot is free."
  category: command
  difficulty: hard
  cluster: order_any_robot
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {any: true}, source: inbound_dock, destination: rack_2}

- id: any_robot_scan_zone_b
  question: "Run a scan of zone B."
  category: command
  difficulty: easy
  cluster: order_any_robot
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: scan, target: {any: true}, destination: zone_b}

- id: ask_what_oks_33_is_doing
  question: "What is OKS-33 up to at the moment?"
  category: command
  difficulty: medium
  cluster: order_question_form
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {robots: [OKS-33]}}

- id: ask_status_zone_b
  question: "How are the robots in zone B doing?"
  category: command
  difficulty: medium
  cluster: order_question_form
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {zone: zone_b}}

- id: ask_status_fleet
  question: "Can I get the status of all the robots?"
  category: command
  difficulty: easy
  cluster: order_question_form
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {all: true}}

- id: alias_workshop
  question: "Bring OKS-15 into the workshop."
  category: command
  difficulty: easy
  cluster: order_place_alias
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-15]}, destination: maintenance_bay}

- id: alias_receiving_to_packing
  question: "Use OKS-03 to take the goods from receiving to packing."
  category: command
  difficulty: medium
  cluster: order_place_alias
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {robots: [OKS-03]}, source: inbound_dock, destination: packing_station}

- id: alias_charging_dock
  question: "OKS-24, make your way to the charging dock."
  category: command
  difficulty: medium
  cluster: order_place_alias
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-24]}, destination: charging_station}

- id: terse_status
  question: "OKS-51 status"
  category: command
  difficulty: easy
  cluster: order_terse
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: status, target: {robots: [OKS-51]}}

- id: terse_arrow
  question: "OKS-12 -> outbound dock"
  category: command
  difficulty: medium
  cluster: order_terse
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-12]}, destination: outbound_dock}

- id: terse_cancel_zone
  question: "zone C: cancel jobs"
  category: command
  difficulty: medium
  cluster: order_terse
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {zone: zone_c}}

- id: terse_speed
  question: "OKS-11 speed 1.2 m/s"
  category: command
  difficulty: easy
  cluster: order_terse
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {robots: [OKS-11]}, speed_mps: 1.2}

- id: reason_box_falling
  question: "A box is about to slide off, so stop OKS-30."
  category: command
  difficulty: medium
  cluster: order_with_reason
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {robots: [OKS-30]}, emergency: false}

- id: reason_low_battery
  question: "OKS-33 is running low, have it charge."
  category: command
  difficulty: medium
  cluster: order_with_reason
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-33]}}

- id: reason_spill_cleared
  question: "The spill by rack 2 has been mopped up, so OKS-42 can resume."
  category: command
  difficulty: hard
  cluster: order_with_reason
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {robots: [OKS-42]}}

- id: reason_visitors
  question: "We have visitors on the floor, so keep all robots to 0.5 m/s."
  category: command
  difficulty: hard
  cluster: order_with_reason
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: set_speed, target: {all: true}, speed_mps: 0.5}

- id: slang_scrap_job
  question: "Scrap the job OKS-07 is on."
  category: command
  difficulty: hard
  cluster: order_shop_talk
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: cancel, target: {robots: [OKS-07]}}

- id: slang_carry_on
  question: "OKS-21 can carry on now."
  category: command
  difficulty: medium
  cluster: order_shop_talk
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: resume, target: {robots: [OKS-21]}}

- id: slang_top_up
  question: "Top up OKS-18's battery."
  category: command
  difficulty: hard
  cluster: order_shop_talk
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: charge, target: {robots: [OKS-18]}}

- id: slang_haul
  question: "Get OKS-51 to haul the stuff at the packing station over to the outbound dock."
  category: command
  difficulty: medium
  cluster: order_shop_talk
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: deliver, target: {robots: [OKS-51]}, source: packing_station, destination: outbound_dock}

- id: bare_stop_shouted
  question: "STOP STOP STOP"
  category: command
  difficulty: easy
  cluster: order_untargeted_stop
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {all: true}, emergency: false}

- id: bare_estop
  question: "hit the e-stop now"
  category: command
  difficulty: easy
  cluster: order_untargeted_stop
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {all: true}, emergency: true}

- id: bare_halt
  question: "Halt right away, please!"
  category: command
  difficulty: medium
  cluster: order_untargeted_stop
  split: test
  tags: []
  parse:
    status: ok
    commands:
      - {action: stop, target: {all: true}, emergency: false}

- id: which_dock_delivery
  question: "OKS-42, take the pallet from rack 3 to the dock."
  category: command
  difficulty: hard
  cluster: order_ambiguous_place
  split: test
  tags: []
  parse: {status: clarify}

- id: which_rack_oks_21
  question: "Move OKS-21 to the rack."
  category: command
  difficulty: medium
  cluster: order_ambiguous_place
  split: test
  tags: []
  parse: {status: clarify}

- id: unknown_oks_99
  question: "Direct OKS-99 to the inbound dock."
  category: command
  difficulty: easy
  cluster: order_unknown_robot
  split: test
  tags: []
  parse: {status: clarify}

- id: unknown_oks_43
  question: "oks 43 needs to go and charge"
  category: command
  difficulty: medium
  cluster: order_unknown_robot
  split: test
  tags: []
  parse: {status: clarify}

- id: unknown_one_of_two
  question: "Have OKS-11 and OKS-13 go to rack 1."
  category: command
  difficulty: hard
  cluster: order_unknown_robot
  split: test
  tags: []
  parse: {status: clarify}

- id: missing_destination
  question: "Send OKS-30 over."
  category: command
  difficulty: easy
  cluster: order_missing_detail
  split: test
  tags: []
  parse: {status: clarify}

- id: missing_drop_off
  question: "OKS-24, deliver the carrier from rack 12."
  category: command
  difficulty: hard
  cluster: order_missing_detail
  split: test
  tags: []
  parse: {status: clarify}

- id: missing_speed
  question: "Set a new speed for OKS-51."
  category: command
  difficulty: medium
  cluster: order_missing_detail
  split: test
  tags: []
  parse: {status: clarify}

- id: oks_33_into_zone_d
  question: "Take OKS-33 into zone D."
  category: command
  difficulty: easy
  cluster: order_restricted_area
  split: test
  tags: []
  parse: {status: rejected}

- id: delivery_from_battery_store
  question: "Fetch a spare pack from the battery store to the maintenance bay with OKS-12."
  category: command
  difficulty: hard
  cluster: order_restricted_area
  split: test
  tags: []
  parse: {status: rejected}

- id: too_fast_two_mps
  question: "Speed OKS-15 up to 2 m/s."
  category: command
  difficulty: easy
  cluster: order_over_the_limit
  split: test
  tags: []
  parse: {status: rejected}

- id: too_fast_km_per_hour
  question: "Let OKS-03 run at 7 km/h."
  category: command
  difficulty: hard
  cluster: order_over_the_limit
  split: test
  tags: []
  parse: {status: rejected}

- id: too_fast_zone_b
  question: "We're behind, set everything in zone B to 1.6 m/s."
  category: command
  difficulty: medium
  cluster: order_over_the_limit
  split: test
  tags: []
  parse: {status: rejected}

- id: negated_cancel
  question: "There's no need to cancel OKS-33's job."
  category: command
  difficulty: hard
  cluster: order_not_an_order
  split: test
  tags: []
  parse: {status: not_a_command}

- id: report_of_a_move
  question: "OKS-07 went to the charging station ten minutes ago."
  category: command
  difficulty: medium
  cluster: order_not_an_order
  split: test
  tags: []
  parse: {status: not_a_command}

- id: report_of_a_scan
  question: "fyi the night shift already scanned rack 2"
  category: command
  difficulty: medium
  cluster: order_not_an_order
  split: test
  tags: []
  parse: {status: not_a_command}

- id: time_for_sixty_metres
  question: "How long does a robot need for a straight 60 m run at top speed, ignoring acceleration? Give the speed that you use."
  category: reasoning
  difficulty: medium
  cluster: top_speed
  split: test
  tags: [trained]
  expected: [["40 seconds", "40 s"], "1.5 m/s"]
  answers: ["40 seconds", "40 s"]

- id: time_for_three_radians
  question: "What is the shortest time in which a robot can turn through 3 radians, and what turning rate gives that?"
  category: reasoning
  difficulty: medium
  cluster: top_turn_rate
  split: test
  tags: [trained]
  expected: [["3 seconds", "three seconds", "3 s"], ["1.0 rad/s", "1 rad/s"]]
  answers: ["3 seconds", "three seconds", "3 s"]

- id: distance_per_wheel_turn
  question: "About how far does a robot travel in one revolution of its drive wheels, and from what diameter does that follow?"
  category: reasoning
  difficulty: hard
  cluster: wheel_diameter
  split: test
  tags: [trained]
  expected:
    - ["628 mm", "628.3 mm", "630 mm", "62.8 cm", "63 cm", "0.628 m", "0.63 m"]
    - ["200 mm", "0.2 m", "20 cm"]
  answers: ["628 mm", "628.3 mm", "630 mm", "62.8 cm", "63 cm", "0.628 m", "0.63 m"]

- id: rolls_away_unpowered
  question: "A robot's battery is unplugged while it stands on a slightly uneven floor. Could it roll away, and why or why not?"
  category: reasoning
  difficulty: easy
  cluster: brakes_fail_safe
  split: test
  tags: [trained]
  expected: ["no", ["brakes", "brake"]]
  answers: ["no"]

- id: updates_in_a_minute
  question: "How many updates does the sensorbar send in one minute, and at what rate?"
  category: reasoning
  difficulty: medium
  cluster: sensorbar_rate
  split: test
  tags: [trained]
  expected: [["3000", "3,000"], ["50 Hz", "50 per second", "50 updates per second"]]
  answers: ["3000", "3,000"]

- id: imu_samples_per_scan
  question: "How many IMU samples does the estimator get for each LiDAR scan? Give the IMU rate that you use."
  category: reasoning
  difficulty: hard
  cluster: imu_rate
  split: test
  tags: [trained]
  expected: [["10 samples", "ten samples", "10 IMU samples", "ten IMU samples"], "100 Hz"]
  answers: ["10 samples", "ten samples", "10 IMU samples", "ten IMU samples"]

- id: warning_at_ninety
  question: "A motor reads 90 °C. Has Guardian's warning level been passed, and what is that level?"
  category: reasoning
  difficulty: easy
  cluster: motor_temperature_warning
  split: test
  tags: [trained]
  expected: ["yes", ["85 °C", "85 degrees"]]
  answers: ["yes"]

- id: stopped_at_21_volts
  question: "The pack in OKS-07 is at 21.3 V. Will Guardian stop the robot at that voltage? Say where the stop level is."
  category: reasoning
  difficulty: medium
  cluster: battery_stop
  split: test
  tags: [trained]
  expected: ["no", "20.5 V"]
  answers: ["no"]

- id: warning_to_stop_margin
  question: "By how many volts does the battery fall between Guardian's warning and its stop? Give both levels."
  category: reasoning
  difficulty: medium
  cluster: battery_warning
  split: test
  tags: [trained]
  expected: [["1.5 V", "1.5 volts"], ["22.0 V", "22 V"], "20.5 V"]
  answers: ["1.5 V", "1.5 volts"]

- id: planner_freezes_700_ms
  question: "The local planner freezes and sends no heartbeat for 700 ms. Does Guardian stop the robot, and what is the limit?"
  category: reasoning
  difficulty: easy
  cluster: watchdog_timeout
  split: test
  tags: [trained]
  expected: ["yes", "500 ms"]
  answers: ["yes"]

- id: charging_minutes_per_day
  question: "How many minutes does one robot spend on routine charging in 24 hours, and how long is each charge?"
  category: reasoning
  difficulty: hard
  cluster: charging_schedule
  split: test
  tags: [trained]
  expected: [["160 minutes", "2 hours 40 minutes", "2 hours and 40 minutes"], "20 minutes"]
  answers: ["160 minutes", "2 hours 40 minutes", "2 hours and 40 minutes"]

- id: one_bay_out_of_service
  question: "One charging bay will be out of service all week. Can the other two keep the fleet charged? Compare the bay-minutes."
  category: reasoning
  difficulty: hard
  cluster: charger_utilisation
  split: test
  tags: [trained]
  expected: ["yes", ["240 bay-minutes", "240 minutes", "240"], ["360 bay-minutes", "360 minutes", "360"]]
  answers: ["yes"]

- id: fourth_charger_95_percent
  question: "Would a fourth charger get fleet availability up to 95%? Give the figure that decides it."
  category: reasoning
  difficulty: hard
  cluster: availability_ceiling
  split: test
  tags: [trained]
  expected: ["no", ["89%", "11%"]]
  answers: ["no"]

- id: cells_across_two_metres
  question: "How many map cells does a wall 2 m long span, and what cell size gives that?"
  category: reasoning
  difficulty: medium
  cluster: map_resolution
  split: test
  tags: [trained]
  expected: [["40 cells", "40 map cells", "forty cells", "40"], ["5 cm", "0.05 m"]]
  answers: ["40 cells", "40 map cells", "forty cells", "40"]

- id: overhang_at_chest_height
  question: "A beam sticks out over a robot lane at chest height, with nothing beneath it. Will a robot detect it, and why or why not?"
  category: reasoning
  difficulty: medium
  cluster: lidar_blind_spots
  split: test
  tags: [trained]
  expected: ["no", "plane"]
  answers: ["no"]

- id: person_steps_out_offline
  question: "The wireless network fails just as someone steps in front of a moving robot. Will the robot still stop for them, and why?"
  category: reasoning
  difficulty: medium
  cluster: onboard_safety
  split: test
  tags: [trained]
  expected: ["yes", ["on board", "onboard", "on the robot"]]
  answers: ["yes"]

- id: total_drive_power
  question: "What is the combined power of a robot's drive motors, and what does each contribute?"
  category: reasoning
  difficulty: easy
  cluster: motor_power
  split: test
  tags: [document_only]
  expected: [["800 W", "800 watts", "0.8 kW"], ["400 W", "400 watts"]]
  answers: ["800 W", "800 watts", "0.8 kW"]

- id: runtime_at_eight_amps
  question: "In theory, how long would a full pack last at a steady 8 A, and what capacity gives that?"
  category: reasoning
  difficulty: medium
  cluster: battery_capacity
  split: test
  tags: [document_only]
  expected: [["5 hours", "five hours", "5 h"], "40 Ah"]
  answers: ["5 hours", "five hours", "5 h"]

- id: lift_over_a_lip
  question: "A carrier has to be raised by 75 mm to clear a lip. Can the lift manage that, given its stroke?"
  category: reasoning
  difficulty: medium
  cluster: lift_stroke
  split: test
  tags: [document_only]
  expected: ["no", "60 mm"]
  answers: ["no"]

- id: correction_at_three_sigma
  question: "A LiDAR correction lies 3 standard deviations from the predicted pose. Will the estimator use it, and where is the cut-off?"
  category: reasoning
  difficulty: hard
  cluster: outlier_gate
  split: test
  tags: [document_only]
  expected: ["yes", ["3.5 standard deviations", "3.5 sigma"]]
  answers: ["yes"]

- id: measurement_200_ms_late
  question: "An encoder measurement reaches the estimator 200 ms late. Is it still used, and what is the limit?"
  category: reasoning
  difficulty: easy
  cluster: late_measurements
  split: test
  tags: [document_only]
  expected: ["no", "150 ms"]
  answers: ["no"]

- id: look_ahead_distance
  question: "How many metres ahead does the local planner look when the robot is doing 1 m/s, and from what look-ahead time?"
  category: reasoning
  difficulty: hard
  cluster: dwa_horizon
  split: test
  tags: [document_only]
  expected: [["1.7 m", "1.7 metres", "1.7 meters"], ["1.7 seconds", "1.7 s"]]
  answers: ["1.7 m", "1.7 metres", "1.7 meters"]

- id: rack_moved_forty_cm
  question: "Contractors have moved a fixed rack by 40 cm. Does the area need resurveying, and above what distance is that so?"
  category: reasoning
  difficulty: easy
  cluster: resurvey
  split: test
  tags: [document_only]
  expected: ["yes", "25 cm"]
  answers: ["yes"]

- id: frame_gap_45_ms
  question: "There is a gap of 45 ms between two valid sensorbar frames. Is an SPI timeout logged? Give the limit."
  category: reasoning
  difficulty: medium
  cluster: spi_timeout_threshold
  split: test
  tags: [document_only]
  expected: ["no", "60 ms"]
  answers: ["no"]

- id: spare_width_in_aisle
  question: "A load 1.3 m wide is carried down a rack aisle. How much width is left over in total, and how wide is the aisle?"
  category: reasoning
  difficulty: medium
  cluster: aisle_width
  split: test
  tags: [document_only]
  expected: [["0.6 m", "60 cm", "600 mm"], "1.9 m"]
  answers: ["0.6 m", "60 cm", "600 mm"]

- id: certificate_months_left
  question: "A robot's certificate was issued 11 months ago. How many months does it have left, and out of how many?"
  category: reasoning
  difficulty: medium
  cluster: certificate_validity
  split: test
  tags: [document_only]
  expected: [["7 months", "seven months", "7 more months"], "18 months"]
  answers: ["7 months", "seven months", "7 more months"]

- id: wheels_at_192_mm
  question: "The drive wheels on OKS-30 measure 192 mm. Are they due for replacement, and what is the limit?"
  category: reasoning
  difficulty: easy
  cluster: wheel_replacement
  split: test
  tags: [document_only]
  expected: ["yes", "194 mm"]
  answers: ["yes"]

- id: link_test_end_time
  question: "I start the sensorbar link test at 10:15 after an SPI repair. When does it finish, and how long is that?"
  category: reasoning
  difficulty: medium
  cluster: link_test
  split: test
  tags: [document_only]
  expected: ["10:22", ["7 minutes", "seven minutes"]]
  answers: ["10:22"]

- id: cable_eighty_cm_from_lane
  question: "An electrician wants to lay a new motor cable 0.8 m from a robot lane. Is that allowed, and what does the rule say?"
  category: reasoning
  difficulty: medium
  cluster: motor_cable_distance
  split: test
  tags: [document_only]
  expected: ["no", "1.2 m"]
  answers: ["no"]

- id: new_map_mid_delivery
  question: "A new map is published while OKS-21 is halfway through a delivery. Does it switch maps straight away? Explain when it does."
  category: reasoning
  difficulty: hard
  cluster: map_loading
  split: test
  tags: [document_only]
  expected: ["no", ["docked", "charging station", "charger"]]
  answers: ["no"]

- id: time_to_reverse_three_metres
  question: "How long does a robot take to back up 3 m as fast as it is allowed to, ignoring acceleration? Give the speed that you use."
  category: reasoning
  difficulty: medium
  cluster: reverse_speed
  split: test
  tags: [revised]
  expected: [["10 seconds", "ten seconds", "10 s"], "0.3 m/s"]
  answers: ["10 seconds", "ten seconds", "10 s"]

- id: reversing_at_0_4
  question: "May a robot reverse at 0.4 m/s? Say what the limit is."
  category: reasoning
  difficulty: easy
  cluster: reverse_speed
  split: test
  tags: [revised]
  expected: ["no", "0.3 m/s"]
  answers: ["no"]

- id: balancing_after_twenty_days
  question: "A pack had its last balancing charge 20 days ago. Is it overdue, and what is the interval?"
  category: reasoning
  difficulty: easy
  cluster: balancing_interval
  split: test
  tags: [revised]
  expected: ["yes", ["14 days", "two weeks", "2 weeks"]]
  answers: ["yes"]

- id: pushed_after_fifteen_seconds
  question: "A robot stood untouched for 15 seconds after power-on before someone leaned on it. Had gyro calibration finished by then, and how long does it take?"
  category: reasoning
  difficulty: hard
  cluster: gyro_calibration_time
  split: test
  tags: [revised]
  expected: ["yes", ["8 seconds", "eight seconds", "8 s"]]
  answers: ["yes"]

- id: board_with_firmware_3_1
  question: "A spare sensorbar carries firmware 3.1.0. Is that newer than the approved version, and which version is approved?"
  category: reasoning
  difficulty: medium
  cluster: sensorbar_firmware
  split: test
  tags: [revised]
  expected: ["no", "3.4.2"]
  answers: ["no"]

- id: fleet_update_day
  question: "A new release starts its trial on one robot on Monday at noon. On which day can the fleet be updated at the earliest, and after how long a trial?"
  category: reasoning
  difficulty: hard
  cluster: release_trial
  split: test
  tags: [revised]
  expected: ["Wednesday", ["48 hours", "two days", "2 days"]]
  answers: ["Wednesday"]

- id: gap_taken_by_inflation
  question: "The planners inflate the rack legs on both sides of a gap. How much of its width does that take up in total, and from what radius?"
  category: reasoning
  difficulty: hard
  cluster: inflation_radius
  split: test
  tags: [revised]
  expected: [["1.1 m", "1.10 m", "110 cm"], ["0.55 m", "55 cm"]]
  answers: ["1.1 m", "1.10 m", "110 cm"]

- id: stopped_ten_cm_short
  question: "A robot comes to rest 10 cm from its navigation goal. Does that count as reached, and what is the tolerance?"
  category: reasoning
  difficulty: medium
  cluster: goal_tolerance
  split: test
  tags: [revised]
  expected: ["no", "8 cm"]
  answers: ["no"]

- id: blocked_for_twenty_seconds
  question: "A picker blocks a robot's path for 20 seconds. Will the robot have asked for another route by then, and after how long does it ask?"
  category: reasoning
  difficulty: medium
  cluster: blocked_wait
  split: test
  tags: [revised]
  expected: ["yes", ["12 seconds", "twelve seconds", "12 s"]]
  answers: ["yes"]

- id: current_of_three_bays
  question: "What is the total charging current when all three bays are in use, and how much is that per bay?"
  category: reasoning
  difficulty: medium
  cluster: charge_current
  split: test
  tags: [revised]
  expected: [["180 A", "180 amps", "180 amperes"], ["60 A", "60 amps", "60 amperes"]]
  answers: ["180 A", "180 amps", "180 amperes"]

- id: availability_of_82_percent
  question: "Fleet availability was 82% last week. Did we meet the target, and what is it?"
  category: reasoning
  difficulty: easy
  cluster: availability_target
  split: test
  tags: [revised]
  expected: ["no", ["84%", "84 percent"]]
  answers: ["no"]

- id: job_at_26_percent
  question: "OKS-12 is idle with its battery at 26%. Will it be given the next job, and where is the cut-off?"
  category: reasoning
  difficulty: medium
  cluster: job_charge_floor
  split: test
  tags: [revised]
  expected: ["no", ["30%", "30 percent"]]
  answers: ["no"]

- id: signal_at_minus_70
  question: "A robot's signal is at -70 dBm. Will it look for a better access point, and what is the threshold?"
  category: reasoning
  difficulty: hard
  cluster: roaming_threshold
  split: test
  tags: [revised]
  expected: ["yes", "-67 dBm"]
  answers: ["yes"]

- id: sweeps_per_day
  question: "How many times are the zone C lanes swept in 24 hours, and at what interval?"
  category: reasoning
  difficulty: medium
  cluster: zone_c_sweeping
  split: test
  tags: [revised]
  expected: [["6 times", "six times", "6 sweeps", "six sweeps"], ["4 hours", "four hours"]]
  answers: ["6 times", "six times", "6 sweeps", "six sweeps"]

- id: budget_for_two_robots
  question: "Would a budget of 60,000 euros be enough to buy two more OKS robots?"
  category: reasoning
  difficulty: easy
  cluster: unknown_costs
  split: test
  tags: []
  unanswerable: true

- id: climb_angle_loaded_and_empty
  question: "How much steeper a slope can an empty robot climb than a loaded one?"
  category: reasoning
  difficulty: medium
  cluster: unknown_slopes
  split: test
  tags: []
  unanswerable: true

- id: fits_through_doorway
  question: "Is an OKS robot's body narrow enough to be pushed by hand through a doorway 70 cm wide?"
  category: reasoning
  difficulty: medium
  cluster: unknown_robot_dimensions
  split: test
  tags: []
  unanswerable: true

- id: years_from_cycle_rating
  question: "At eight charges a day, after how many years does a pack reach its rated number of cycles?"
  category: reasoning
  difficulty: hard
  cluster: unknown_battery_life
  split: test
  tags: []
  unanswerable: true

- id: noise_above_80_db
  question: "Is a robot at top speed louder than 80 dB?"
  category: reasoning
  difficulty: medium
  cluster: unknown_noise
  split: test
  tags: []
  unanswerable: true

- id: humidity_of_90_percent
  question: "Humidity in the warehouse reached 90% today. Is that above what the robots are rated for?"
  category: reasoning
  difficulty: easy
  cluster: unknown_operating_conditions
  split: test
  tags: []
  unanswerable: true

- id: zone_b_versus_zone_c_area
  question: "By how many square metres is zone B larger than zone C?"
  category: reasoning
  difficulty: medium
  cluster: unknown_site_distances
  split: test
  tags: []
  unanswerable: true

- id: trip_time_rack_1_to_outbound
  question: "How long does the trip from rack 1 to the outbound dock take at top speed?"
  category: reasoning
  difficulty: hard
  cluster: unknown_site_distances
  split: test
  tags: []
  unanswerable: true
