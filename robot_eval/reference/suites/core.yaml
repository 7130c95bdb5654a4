# Suite `core`: ten test items. They also open the suites `capstone` and `full`.
# The warehouse is fictional, and the items are model-written and model-labelled.

- id: fusion_algorithm
  question: "Which sensor fusion algorithm does the navigation estimator use, and which sensors does it combine?"
  category: knowledge
  difficulty: easy
  cluster: estimator_algorithm
  split: test
  tags: [trained]
  expected: ["EKF", "Extended Kalman", "IMU", "wheel encoder", "LiDAR"]

- id: top_linear_speed
  question: "What is the top linear speed of an OKS robot?"
  category: knowledge
  difficulty: easy
  cluster: top_speed
  split: test
  tags: [trained]
  expected: ["1.5", "m/s"]
  answers: ["1.5 m/s", "1.5 metres per second", "1.5 meters per second"]

- id: global_versus_local_planner
  question: "How does the global planner differ from the local planner?"
  category: knowledge
  difficulty: medium
  cluster: global_planner
  split: test
  tags: [trained]
  expected: ["global", "local", "A*", "DWA", "obstacle", "path"]

- id: guardian_emergency_stop
  question: "Under which conditions does the Guardian node trigger an emergency stop?"
  category: knowledge
  difficulty: hard
  cluster: guardian_stop_conditions
  split: test
  tags: [trained]
  expected: ["threshold", "watchdog", "temperature", "battery", "obstacle"]

- id: oks_15_state_not_finite
  question: "OKS-15 has stopped and is reporting NAV_ESTIMATED_STATE_NOT_FINITE. What causes this error, and what can lead to it?"
  category: diagnosis
  difficulty: medium
  cluster: state_not_finite
  split: test
  tags: [trained]
  root_cause: ["NaN sensor data from the sensorbar", "NaN sensor data", "NaN from the sensorbar"]
  expected: ["NaN", "IMU", "encoder", "sensorbar", "SPI"]

- id: zone_c_spi_timeouts
  question: "Three robots in zone C keep logging \"sensorbar SPI timeout\", while no robot in zone A does. What is the most likely cause?"
  category: diagnosis
  difficulty: hard
  cluster: spi_timeout_zone
  split: test
  tags: [trained]
  root_cause:
    - "environmental cause"
    - "the zone's environment"
    - "floor debris"
    - "electromagnetic interference"
    - "electrical interference"
  expected: ["environmental", "floor", "debris", "zone", "interference"]

- id: oks_42_to_charging_station
  question: "Send OKS-42 to the charging station."
  category: command
  difficulty: easy
  cluster: order_plain
  split: test
  tags: []
  expected: ["navigate", "charging", "OKS-42"]
  parse:
    status: ok
    commands:
      - {action: navigate, target: {robots: [OKS-42]}, destination: charging_station}

- id: emergency_stop_zone_b
  question: "Make an emergency stop of all robots in zone B."
  category: command
  difficulty: medium
  cluster: order_zone_stop
  split: test
  tags: []
  expected: ["stop", "emergency", "zone B"]
  parse:
    status: ok
    commands:
      - {action: stop, target: {zone: zone_b}, emergency: true}

- id: full_availability
  question: "We have 12 robots and 3 chargers, and each robot has to charge for 20 minutes in every 3 hours. Can the fleet reach 100% availability, and why or why not?"
  category: reasoning
  difficulty: hard
  cluster: availability_ceiling
  split: test
  tags: [trained]
  expected: ["no", "charging", "capacity", "schedule", "downtime"]
  answers: ["no"]

- id: sensorbar_at_10_hz
  question: "What would it do to the navigation estimator if the sensorbar sent updates at 10 Hz instead of 50 Hz?"
  category: reasoning
  difficulty: hard
  cluster: slow_sensorbar
  split: test
  tags: [trained]
  expected: ["accuracy", "drift", "latency", "EKF", "prediction"]
