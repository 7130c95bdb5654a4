# 60 test items, each on a state of the fleet. Suite `full` ends with this file.
# The warehouse is fictional, and the items are model-written and model-labelled.

- id: state_who_is_stopped
  question: "which robots are stopped at the moment?"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_state
  split: test
  tags: [state]
  answers: ["OKS-03, OKS-21 and OKS-42"]
  state: &jam
    robots:
      - {id: OKS-03, state: stopped, battery: 0.74, zone: zone_b}
      - {id: OKS-07, state: working, battery: 0.58, zone: zone_a}
      - {id: OKS-11, state: idle, battery: 0.12, zone: zone_a, place: maintenance_bay}
      - {id: OKS-12, state: offline, battery: 0.44, zone: zone_a}
      - {id: OKS-21, state: stopped, battery: 0.69, zone: zone_b, place: rack_1}
      - {id: OKS-24, state: working, battery: 0.83, zone: zone_c}
      - {id: OKS-30, state: idle, battery: 0.77, zone: zone_c, place: packing_station}
      - {id: OKS-42, state: stopped, battery: 0.55, zone: zone_b, place: rack_2}
      - {id: OKS-15, state: working, battery: 0.08, zone: zone_b}
      - {id: OKS-18, state: charging, battery: 0.66, zone: zone_a, place: charging_station}
      - {id: OKS-33, state: working, battery: 0.91, zone: zone_c}
      - {id: OKS-51, state: working, battery: 0.49, zone: zone_c}

- id: state_who_is_free
  question: "anyone free right now"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_state
  split: test
  tags: [state]
  answers: ["OKS-07, OKS-21, OKS-15 and OKS-18"]
  state: &morning
    robots:
      - {id: OKS-03, state: charging, battery: 0.41, zone: zone_a, place: charging_station}
      - {id: OKS-07, state: idle, battery: 0.88, zone: zone_a, place: inbound_dock}
      - {id: OKS-11, state: working, battery: 0.67, zone: zone_b}
      - {id: OKS-12, state: working, battery: 0.72, zone: zone_a}
      - {id: OKS-21, state: idle, battery: 0.56, zone: zone_b, place: rack_3}
      - {id: OKS-24, state: working, battery: 0.19, zone: zone_b}
      - {id: OKS-30, state: stopped, battery: 0.63, zone: zone_b, place: rack_12}
      - {id: OKS-42, state: working, battery: 0.78, zone: zone_c}
      - {id: OKS-15, state: idle, battery: 0.93, zone: zone_c, place: packing_station}
      - {id: OKS-18, state: idle, battery: 0.47, zone: zone_c, place: outbound_dock}
      - {id: OKS-33, state: error, battery: 0.52, zone: zone_c, detail: drive motor overheated}
      - {id: OKS-51, state: working, battery: 0.61, zone: zone_a}

- id: state_who_has_faults
  question: "got any bots showing a fault?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_state
  split: test
  tags: [state]
  answers: ["OKS-42 and OKS-18"]
  state: &night
    robots:
      - {id: OKS-03, state: idle, battery: 0.97, zone: zone_b, place: rack_1}
      - {id: OKS-07, state: idle, battery: 0.64, zone: zone_b, place: rack_12}
      - {id: OKS-11, state: charging, battery: 0.46, zone: zone_a, place: charging_station}
      - {id: OKS-12, state: charging, battery: 0.58, zone: zone_a, place: charging_station}
      - {id: OKS-21, state: idle, battery: 0.81, zone: zone_a, place: inbound_dock}
      - {id: OKS-24, state: idle, battery: 0.14, zone: zone_c, place: outbound_dock}
      - {id: OKS-30, state: working, battery: 0.14, zone: zone_c}
      - {id: OKS-42, state: error, battery: 0.7, zone: zone_a, place: maintenance_bay, detail: lidar blocked}
      - {id: OKS-15, state: working, battery: 0.53, zone: zone_b}
      - {id: OKS-18, state: error, battery: 0.62, zone: zone_b, detail: lift jammed}
      - {id: OKS-33, state: offline, battery: 0.75, zone: zone_c}
      - {id: OKS-51, state: working, battery: 0.86, zone: zone_a}

- id: state_who_is_charging
  question: "whos on charge"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_state
  split: test
  tags: [state]
  answers: ["OKS-11 and OKS-12"]
  state: *night

- id: state_who_is_offline
  question: "have we lost contact with any of them?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_state
  split: test
  tags: [state]
  answers: ["OKS-12"]
  state: *jam

- id: state_nobody_is_stopped
  question: "is anything stopped right now?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_state
  split: test
  tags: [state]
  answers: ["None.", "No robot is stopped."]
  state: *night

- id: state_who_is_low
  question: "which ones are running low on battery"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_battery
  split: test
  tags: [state]
  answers: ["OKS-11 and OKS-15"]
  state: *jam

- id: state_who_is_lowest
  question: "who has the least charge left?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_battery
  split: test
  tags: [state]
  answers: ["OKS-24"]
  state: *morning

- id: state_who_is_fullest
  question: "which robot has the fullest battery right now"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_battery
  split: test
  tags: [state]
  answers: ["OKS-03"]
  state: *night

- id: state_who_is_in_zone
  question: "whats in zone c at the moment"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_place
  split: test
  tags: [state]
  answers: ["OKS-24, OKS-30, OKS-33 and OKS-51"]
  state: *jam

- id: state_who_is_idle_in_zone
  question: "any idle robots in zone B?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_place
  split: test
  tags: [state]
  answers: ["OKS-03 and OKS-07"]
  state: *night

- id: state_who_is_at_place
  question: "who is sitting at the outbound dock"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_place
  split: test
  tags: [state]
  answers: ["OKS-18"]
  state: *morning

- id: state_where_at_place
  question: "where's 21?"
  category: fleet_state
  difficulty: easy
  cluster: state_where
  split: test
  tags: [state]
  answers: ["At rack 3."]
  state: *morning

- id: state_where_in_zone
  question: "which zone is oks 51 in now"
  category: fleet_state
  difficulty: medium
  cluster: state_where
  split: test
  tags: [state]
  answers: ["Zone A."]
  state: *morning

- id: state_where_stopped
  question: "cant find 42, where has it got to"
  category: fleet_state
  difficulty: medium
  cluster: state_where
  split: test
  tags: [state]
  answers: ["At rack 2."]
  state: *jam

- id: state_battery_of_one
  question: "how much battery does 33 have"
  category: fleet_state
  difficulty: easy
  cluster: state_battery
  split: test
  tags: [state]
  answers: ["91%"]
  state: *jam

- id: state_battery_hurried
  question: "batt on 21?"
  category: fleet_state
  difficulty: medium
  cluster: state_battery
  split: test
  tags: [state]
  answers: ["81%"]
  state: *night

- id: state_doing_now
  question: "what is 18 doing right now?"
  category: fleet_state
  difficulty: easy
  cluster: state_activity
  split: test
  tags: [state]
  answers: ["It is charging."]
  state: *jam

- id: state_cause_of_error
  question: "whats wrong with 33"
  category: fleet_state
  difficulty: medium
  cluster: state_activity
  split: test
  tags: [state]
  answers: ["Its drive motor overheated."]
  state: *morning

- id: state_why_not_moving
  question: "why isnt oks-18 moving?"
  category: fleet_state
  difficulty: hard
  cluster: state_activity
  split: test
  tags: [state]
  answers: ["Its lift is jammed."]
  state: *night

- id: state_idle_in_zone
  question: "send the idle one in zone B to packing"
  category: command
  difficulty: easy
  cluster: state_select_idle
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-21]}, destination: packing_station}
  state: *morning

- id: state_free_in_zone
  question: "get whoever is free in zone c over to rack 12"
  category: command
  difficulty: medium
  cluster: state_select_idle
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-30]}, destination: rack_12}
  state: *jam

- id: state_all_idle_charge
  question: "charge all the idle robots"
  category: command
  difficulty: medium
  cluster: state_select_idle
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-11, OKS-30]}}
  state: *jam

- id: state_idle_in_zone_all
  question: "move the idle robots in zone B to the inbound dock"
  category: command
  difficulty: medium
  cluster: state_select_idle
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03, OKS-07]}, destination: inbound_dock}
  state: *night

- id: state_idle_scans
  question: "have the idle robot in zone A scan rack 2"
  category: command
  difficulty: hard
  cluster: state_select_idle
  split: test
  tags: [state]
  parse: {action: scan, target: {robots: [OKS-07]}, destination: rack_2}
  state: *morning

- id: state_idle_delivers
  question: "use the free bot in zone a to take a pallet from receiving to rack 3"
  category: command
  difficulty: hard
  cluster: state_select_idle
  split: test
  tags: [state]
  parse: {action: deliver, target: {robots: [OKS-21]}, source: inbound_dock, destination: rack_3}
  state: *night

- id: state_lowest_charges
  question: "charge whichever has the lowest battery"
  category: command
  difficulty: easy
  cluster: state_select_battery
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-24]}}
  state: *morning

- id: state_low_ones_charge
  question: "anything low on battery needs to go charge"
  category: command
  difficulty: medium
  cluster: state_select_battery
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-11, OKS-15]}}
  state: *jam

- id: state_fullest_goes
  question: "send the one with the most charge to shipping"
  category: command
  difficulty: medium
  cluster: state_select_battery
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03]}, destination: outbound_dock}
  state: *night

- id: state_lowest_in_zone
  question: "put the robot with the least battery in zone C on charge"
  category: command
  difficulty: hard
  cluster: state_select_battery
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-51]}}
  state: *jam

- id: state_fullest_idle
  question: "idle robot with the highest battery to rack 1 pls"
  category: command
  difficulty: hard
  cluster: state_select_battery
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-15]}, destination: rack_1}
  state: *morning

- id: state_resume_stopped
  question: "resume the stopped robots"
  category: command
  difficulty: easy
  cluster: state_select_stopped
  split: test
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_resume_the_one
  question: "let the one that's stopped carry on"
  category: command
  difficulty: medium
  cluster: state_select_stopped
  split: test
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-30]}}
  state: *morning

- id: state_cancel_stopped
  question: "cancel the jobs on all the stopped ones"
  category: command
  difficulty: hard
  cluster: state_select_stopped
  split: test
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_slow_working
  question: "limit the robots that are working to 0.8 m/s"
  category: command
  difficulty: hard
  cluster: state_select_working
  split: test
  tags: [state]
  parse: {action: set_speed, target: {robots: [OKS-30, OKS-15, OKS-51]}, speed_mps: 0.8}
  state: *night

- id: state_charging_one_goes
  question: "send the one that is charging to the workshop"
  category: command
  difficulty: medium
  cluster: state_select_working
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03]}, destination: maintenance_bay}
  state: *morning

- id: state_by_place
  question: "send the robot at the outbound dock to rack 2"
  category: command
  difficulty: medium
  cluster: state_select_place
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: rack_2}
  state: *morning

- id: state_by_place_charge
  question: "charge the one at shipping"
  category: command
  difficulty: medium
  cluster: state_select_place
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-24]}}
  state: *night

- id: state_tie_idle
  question: "send the idle one in zone C to rack 1"
  category: command
  difficulty: medium
  cluster: state_select_tie
  split: test
  tags: [state]
  parse: clarify
  state: *morning

- id: state_tie_battery
  question: "send the robot with the lowest battery to charge"
  category: command
  difficulty: hard
  cluster: state_select_tie
  split: test
  tags: [state]
  parse: clarify
  state: *night

- id: state_tie_stopped
  question: "resume the stopped one"
  category: command
  difficulty: medium
  cluster: state_select_tie
  split: test
  tags: [state]
  parse: clarify
  state: *jam

- id: state_nobody_idle
  question: "send the idle robot in zone B to the inbound dock"
  category: command
  difficulty: medium
  cluster: state_select_nobody
  split: test
  tags: [state]
  parse: clarify
  state: *jam

- id: state_nobody_stopped
  question: "get the stopped robot going again"
  category: command
  difficulty: medium
  cluster: state_select_nobody
  split: test
  tags: [state]
  parse: clarify
  state: *night

- id: state_restricted
  question: "send the idle one in zone A to the battery store"
  category: command
  difficulty: hard
  cluster: state_select_rules
  split: test
  tags: [state]
  parse: rejected
  state: *morning

- id: state_too_fast
  question: "set the idle robots to 3 m/s"
  category: command
  difficulty: hard
  cluster: state_select_rules
  split: test
  tags: [state]
  parse: rejected
  state: *jam

- id: state_stop_zone
  question: "halt everything in zone A"
  category: command
  difficulty: easy
  cluster: state_zone_now
  split: test
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-03, OKS-07, OKS-12, OKS-51]}, emergency: false}
  state: *morning

- id: state_zone_except
  question: "everyone in zone c but 33 go to the workshop"
  category: command
  difficulty: medium
  cluster: state_zone_now
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-24, OKS-30, OKS-51]}, destination: maintenance_bay}
  state: *jam

- id: state_resume_zone
  question: "zone B can get going again"
  category: command
  difficulty: medium
  cluster: state_zone_now
  split: test
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_any_delivers
  question: "need a tote brought from rack 12 to packing"
  category: command
  difficulty: easy
  cluster: state_any_robot
  split: test
  tags: [state]
  parse: {action: deliver, target: {any: true}, source: rack_12, destination: packing_station}
  state: *night

- id: state_resume_and_go
  question: "unpause 30 and send it to the workshop"
  category: command
  difficulty: hard
  cluster: state_two_steps
  split: test
  tags: [state]
  parse: [{action: resume, target: {robots: [OKS-30]}}, {action: navigate, target: {robots: [OKS-30]}, destination: maintenance_bay}]
  state: *morning

- id: state_where_is_it
  history: ["how much charge has 15 got"]
  question: "and where is it?"
  category: fleet_state
  difficulty: medium
  cluster: state_dialog_question
  split: test
  tags: [state, dialog]
  answers: ["At the packing station."]
  state: *morning

- id: state_battery_of_it
  history: ["where is 7"]
  question: "how's its battery"
  category: fleet_state
  difficulty: medium
  cluster: state_dialog_question
  split: test
  tags: [state, dialog]
  answers: ["64%"]
  state: *night

- id: state_send_it
  history: ["where is 18?"]
  question: "send it to rack 3"
  category: command
  difficulty: medium
  cluster: state_dialog_order
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: rack_3}
  state: *morning

- id: state_charge_it
  history: ["whats the battery on 15"]
  question: "ok charge it"
  category: command
  difficulty: medium
  cluster: state_dialog_order
  split: test
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-15]}}
  state: *jam

- id: state_resume_them
  history: ["who is stopped?"]
  question: "resume them"
  category: command
  difficulty: hard
  cluster: state_dialog_answer
  split: test
  tags: [state, dialog]
  parse: {action: resume, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_charge_that_one
  history: ["which robot has the lowest battery?"]
  question: "put it on charge"
  category: command
  difficulty: hard
  cluster: state_dialog_answer
  split: test
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-24]}}
  state: *morning

- id: state_tie_answered
  history: ["move the idle robot in zone C to rack 2"]
  question: "18"
  category: command
  difficulty: medium
  cluster: state_dialog_tie
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: rack_2}
  state: *morning

- id: state_tie_answered_charge
  history: ["charge the one with the least battery"]
  question: "oks 30"
  category: command
  difficulty: hard
  cluster: state_dialog_tie
  split: test
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-30]}}
  state: *night

- id: state_stop_the_selected
  history: ["send the idle one in zone A to rack 2"]
  question: "wait stop it"
  category: command
  difficulty: medium
  cluster: state_dialog_selected
  split: test
  tags: [state, dialog]
  parse: {action: stop, target: {robots: [OKS-21]}, emergency: false}
  state: *night

- id: state_same_for
  history: ["send the idle robot in zone C to the outbound dock"]
  question: "same for 7"
  category: command
  difficulty: hard
  cluster: state_dialog_selected
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-07]}, destination: outbound_dock}
  state: *jam
