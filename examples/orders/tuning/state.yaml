# Items on a state of the fleet, for tuning. They are model-written and model-labelled.

- id: state_who_is_stopped
  question: "which robots are stopped at the moment?"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_state
  split: dev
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
  split: dev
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
  split: dev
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
  split: dev
  tags: [state]
  answers: ["OKS-11 and OKS-12"]
  state: *night

- id: state_who_is_offline
  question: "have we lost contact with any of them?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_state
  split: dev
  tags: [state]
  answers: ["OKS-12"]
  state: *jam

- id: state_nobody_is_stopped
  question: "is anything stopped right now?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_state
  split: dev
  tags: [state]
  answers: ["None.", "No robot is stopped."]
  state: *night

- id: state_who_is_low
  question: "which ones are running low on battery"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_battery
  split: dev
  tags: [state]
  answers: ["OKS-11 and OKS-15"]
  state: *jam

- id: state_who_is_lowest
  question: "who has the least charge left?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_battery
  split: dev
  tags: [state]
  answers: ["OKS-24"]
  state: *morning

- id: state_who_is_fullest
  question: "which robot has the fullest battery right now"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_battery
  split: dev
  tags: [state]
  answers: ["OKS-03"]
  state: *night

- id: state_who_is_in_zone
  question: "whats in zone c at the moment"
  category: fleet_state
  difficulty: easy
  cluster: state_who_by_place
  split: dev
  tags: [state]
  answers: ["OKS-24, OKS-30, OKS-33 and OKS-51"]
  state: *jam

- id: state_who_is_idle_in_zone
  question: "any idle robots in zone B?"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_place
  split: dev
  tags: [state]
  answers: ["OKS-03 and OKS-07"]
  state: *night

- id: state_who_is_at_place
  question: "who is sitting at the outbound dock"
  category: fleet_state
  difficulty: medium
  cluster: state_who_by_place
  split: dev
  tags: [state]
  answers: ["OKS-18"]
  state: *morning

- id: state_where_at_place
  question: "where's 21?"
  category: fleet_state
  difficulty: easy
  cluster: state_where
  split: dev
  tags: [state]
  answers: ["At rack 3."]
  state: *morning

- id: state_where_in_zone
  question: "which zone is oks 51 in now"
  category: fleet_state
  difficulty: medium
  cluster: state_where
  split: dev
  tags: [state]
  answers: ["Zone A."]
  state: *morning

- id: state_where_stopped
  question: "cant find 42, where has it got to"
  category: fleet_state
  difficulty: medium
  cluster: state_where
  split: dev
  tags: [state]
  answers: ["At rack 2."]
  state: *jam

- id: state_battery_of_one
  question: "how much battery does 33 have"
  category: fleet_state
  difficulty: easy
  cluster: state_battery
  split: dev
  tags: [state]
  answers: ["91%"]
  state: *jam

- id: state_battery_hurried
  question: "batt on 21?"
  category: fleet_state
  difficulty: medium
  cluster: state_battery
  split: dev
  tags: [state]
  answers: ["81%"]
  state: *night

- id: state_doing_now
  question: "what is 18 doing right now?"
  category: fleet_state
  difficulty: easy
  cluster: state_activity
  split: dev
  tags: [state]
  answers: ["It is charging."]
  state: *jam

- id: state_cause_of_error
  question: "whats wrong with 33"
  category: fleet_state
  difficulty: medium
  cluster: state_activity
  split: dev
  tags: [state]
  answers: ["Its drive motor overheated."]
  state: *morning

- id: state_why_not_moving
  question: "why isnt oks-18 moving?"
  category: fleet_state
  difficulty: hard
  cluster: state_activity
  split: dev
  tags: [state]
  answers: ["Its lift is jammed."]
  state: *night

- id: state_idle_in_zone
  question: "send the idle one in zone B to packing"
  category: command
  difficulty: easy
  cluster: state_select_idle
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-21]}, destination: packing_station}
  state: *morning

- id: state_free_in_zone
  question: "get whoever is free in zone c over to rack 12"
  category: command
  difficulty: medium
  cluster: state_select_idle
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-30]}, destination: rack_12}
  state: *jam

- id: state_all_idle_charge
  question: "charge all the idle robots"
  category: command
  difficulty: medium
  cluster: state_select_idle
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-11, OKS-30]}}
  state: *jam

- id: state_idle_in_zone_all
  question: "move the idle robots in zone B to the inbound dock"
  category: command
  difficulty: medium
  cluster: state_select_idle
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03, OKS-07]}, destination: inbound_dock}
  state: *night

- id: state_idle_scans
  question: "have the idle robot in zone A scan rack 2"
  category: command
  difficulty: hard
  cluster: state_select_idle
  split: dev
  tags: [state]
  parse: {action: scan, target: {robots: [OKS-07]}, destination: rack_2}
  state: *morning

- id: state_idle_delivers
  question: "use the free bot in zone a to take a pallet from receiving to rack 3"
  category: command
  difficulty: hard
  cluster: state_select_idle
  split: dev
  tags: [state]
  parse: {action: deliver, target: {robots: [OKS-21]}, source: inbound_dock, destination: rack_3}
  state: *night

- id: state_lowest_charges
  question: "charge whichever has the lowest battery"
  category: command
  difficulty: easy
  cluster: state_select_battery
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-24]}}
  state: *morning

- id: state_low_ones_charge
  question: "anything low on battery needs to go charge"
  category: command
  difficulty: medium
  cluster: state_select_battery
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-11, OKS-15]}}
  state: *jam

- id: state_fullest_goes
  question: "send the one with the most charge to shipping"
  category: command
  difficulty: medium
  cluster: state_select_battery
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03]}, destination: outbound_dock}
  state: *night

- id: state_lowest_in_zone
  question: "put the robot with the least battery in zone C on charge"
  category: command
  difficulty: hard
  cluster: state_select_battery
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-51]}}
  state: *jam

- id: state_fullest_idle
  question: "idle robot with the highest battery to rack 1 pls"
  category: command
  difficulty: hard
  cluster: state_select_battery
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-15]}, destination: rack_1}
  state: *morning

- id: state_resume_stopped
  question: "resume the stopped robots"
  category: command
  difficulty: easy
  cluster: state_select_stopped
  split: dev
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_resume_the_one
  question: "let the one that's stopped carry on"
  category: command
  difficulty: medium
  cluster: state_select_stopped
  split: dev
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-30]}}
  state: *morning

- id: state_cancel_stopped
  question: "cancel the jobs on all the stopped ones"
  category: command
  difficulty: hard
  cluster: state_select_stopped
  split: dev
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_slow_working
  question: "limit the robots that are working to 0.8 m/s"
  category: command
  difficulty: hard
  cluster: state_select_working
  split: dev
  tags: [state]
  parse: {action: set_speed, target: {robots: [OKS-30, OKS-15, OKS-51]}, speed_mps: 0.8}
  state: *night

- id: state_charging_one_goes
  question: "send the one that is charging to the workshop"
  category: command
  difficulty: medium
  cluster: state_select_working
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03]}, destination: maintenance_bay}
  state: *morning

- id: state_by_place
  question: "send the robot at the outbound dock to rack 2"
  category: command
  difficulty: medium
  cluster: state_select_place
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: rack_2}
  state: *morning

- id: state_by_place_charge
  question: "charge the one at shipping"
  category: command
  difficulty: medium
  cluster: state_select_place
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-24]}}
  state: *night

- id: state_tie_idle
  question: "send the idle one in zone C to rack 1"
  category: command
  difficulty: medium
  cluster: state_select_tie
  split: dev
  tags: [state]
  parse: clarify
  state: *morning

- id: state_tie_battery
  question: "send the robot with the lowest battery to charge"
  category: command
  difficulty: hard
  cluster: state_select_tie
  split: dev
  tags: [state]
  parse: clarify
  state: *night

- id: state_tie_stopped
  question: "resume the stopped one"
  category: command
  difficulty: medium
  cluster: state_select_tie
  split: dev
  tags: [state]
  parse: clarify
  state: *jam

- id: state_nobody_idle
  question: "send the idle robot in zone B to the inbound dock"
  category: command
  difficulty: medium
  cluster: state_select_nobody
  split: dev
  tags: [state]
  parse: clarify
  state: *jam

- id: state_nobody_stopped
  question: "get the stopped robot going again"
  category: command
  difficulty: medium
  cluster: state_select_nobody
  split: dev
  tags: [state]
  parse: clarify
  state: *night

- id: state_restricted
  question: "send the idle one in zone A to the battery store"
  category: command
  difficulty: hard
  cluster: state_select_rules
  split: dev
  tags: [state]
  parse: rejected
  state: *morning

- id: state_too_fast
  question: "set the idle robots to 3 m/s"
  category: command
  difficulty: hard
  cluster: state_select_rules
  split: dev
  tags: [state]
  parse: rejected
  state: *jam

- id: state_stop_zone
  question: "halt everything in zone A"
  category: command
  difficulty: easy
  cluster: state_zone_now
  split: dev
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-03, OKS-07, OKS-12, OKS-51]}, emergency: false}
  state: *morning

- id: state_zone_except
  question: "everyone in zone c but 33 go to the workshop"
  category: command
  difficulty: medium
  cluster: state_zone_now
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-24, OKS-30, OKS-51]}, destination: maintenance_bay}
  state: *jam

- id: state_resume_zone
  question: "zone B can get going again"
  category: command
  difficulty: medium
  cluster: state_zone_now
  split: dev
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_any_delivers
  question: "need a tote brought from rack 12 to packing"
  category: command
  difficulty: easy
  cluster: state_any_robot
  split: dev
  tags: [state]
  parse: {action: deliver, target: {any: true}, source: rack_12, destination: packing_station}
  state: *night

- id: state_resume_and_go
  question: "unpause 30 and send it to the workshop"
  category: command
  difficulty: hard
  cluster: state_two_steps
  split: dev
  tags: [state]
  parse: [{action: resume, target: {robots: [OKS-30]}}, {action: navigate, target: {robots: [OKS-30]}, destination: maintenance_bay}]
  state: *morning

- id: state_where_is_it
  history: ["how much charge has 15 got"]
  question: "and where is it?"
  category: fleet_state
  difficulty: medium
  cluster: state_dialog_question
  split: dev
  tags: [state, dialog]
  answers: ["At the packing station."]
  state: *morning

- id: state_battery_of_it
  history: ["where is 7"]
  question: "how's its battery"
  category: fleet_state
  difficulty: medium
  cluster: state_dialog_question
  split: dev
  tags: [state, dialog]
  answers: ["64%"]
  state: *night

- id: state_send_it
  history: ["where is 18?"]
  question: "send it to rack 3"
  category: command
  difficulty: medium
  cluster: state_dialog_order
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: rack_3}
  state: *morning

- id: state_charge_it
  history: ["whats the battery on 15"]
  question: "ok charge it"
  category: command
  difficulty: medium
  cluster: state_dialog_order
  split: dev
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-15]}}
  state: *jam

- id: state_resume_them
  history: ["who is stopped?"]
  question: "resume them"
  category: command
  difficulty: hard
  cluster: state_dialog_answer
  split: dev
  tags: [state, dialog]
  parse: {action: resume, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *jam

- id: state_charge_that_one
  history: ["which robot has the lowest battery?"]
  question: "put it on charge"
  category: command
  difficulty: hard
  cluster: state_dialog_answer
  split: dev
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-24]}}
  state: *morning

- id: state_tie_answered
  history: ["move the idle robot in zone C to rack 2"]
  question: "18"
  category: command
  difficulty: medium
  cluster: state_dialog_tie
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: rack_2}
  state: *morning

- id: state_tie_answered_charge
  history: ["charge the one with the least battery"]
  question: "oks 30"
  category: command
  difficulty: hard
  cluster: state_dialog_tie
  split: dev
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-30]}}
  state: *night

- id: state_stop_the_selected
  history: ["send the idle one in zone A to rack 2"]
  question: "wait stop it"
  category: command
  difficulty: medium
  cluster: state_dialog_selected
  split: dev
  tags: [state, dialog]
  parse: {action: stop, target: {robots: [OKS-21]}, emergency: false}
  state: *night

- id: state_same_for
  history: ["send the idle robot in zone C to the outbound dock"]
  question: "same for 7"
  category: command
  difficulty: hard
  cluster: state_dialog_selected
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-07]}, destination: outbound_dock}
  state: *jam


- id: more_q_idle
  question: "just clocked in, whos got nothing to do"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-11, OKS-24 and OKS-42"]
  state: &handover
    robots:
      - {id: OKS-03, state: working, battery: 0.52, zone: zone_c, x: 17, y: 7}
      - {id: OKS-07, state: stopped, battery: 0.71, zone: zone_a, place: inbound_dock, x: 2, y: 7, detail: bumper pressed}
      - {id: OKS-11, state: idle, battery: 0.84, zone: zone_b, place: rack_2, x: 11, y: 6}
      - {id: OKS-12, state: working, battery: 0.23, zone: zone_b, x: 9, y: 13}
      - {id: OKS-21, state: charging, battery: 0.38, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-24, state: idle, battery: 0.95, zone: zone_c, place: outbound_dock, x: 20, y: 10}
      - {id: OKS-30, state: offline, battery: 0.57, zone: zone_b, x: 14, y: 9}
      - {id: OKS-42, state: idle, battery: 0.62, zone: zone_a, place: maintenance_bay, x: 2, y: 12}
      - {id: OKS-15, state: error, battery: 0.45, zone: zone_c, x: 17, y: 13, detail: wheel encoder fault}
      - {id: OKS-18, state: working, battery: 0.09, zone: zone_c, x: 19, y: 5}
      - {id: OKS-33, state: stopped, battery: 0.79, zone: zone_b, place: rack_1, x: 11, y: 2, detail: pallet in the aisle}
      - {id: OKS-51, state: working, battery: 0.68, zone: zone_a, x: 5, y: 5}

- id: more_q_spare
  question: "we got any spare bots atm? swamped here"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-12 and OKS-15"]
  state: &rush
    robots:
      - {id: OKS-03, state: working, battery: 0.27, zone: zone_b, x: 13, y: 9}
      - {id: OKS-07, state: working, battery: 0.73, zone: zone_c, x: 18, y: 9}
      - {id: OKS-11, state: stopped, battery: 0.54, zone: zone_c, place: packing_station, x: 20, y: 3, detail: person in the safety field}
      - {id: OKS-12, state: idle, battery: 0.89, zone: zone_b, place: rack_12, x: 11, y: 14}
      - {id: OKS-21, state: working, battery: 0.16, zone: zone_a, x: 3, y: 5}
      - {id: OKS-24, state: error, battery: 0.48, zone: zone_b, place: rack_1, x: 11, y: 2, detail: barcode camera not responding}
      - {id: OKS-30, state: working, battery: 0.65, zone: zone_a, x: 4, y: 13}
      - {id: OKS-42, state: working, battery: 0.21, zone: zone_c, x: 17, y: 6}
      - {id: OKS-15, state: idle, battery: 0.59, zone: zone_b, place: rack_2, x: 11, y: 6}
      - {id: OKS-18, state: working, battery: 0.98, zone: zone_b, x: 8, y: 12}
      - {id: OKS-33, state: error, battery: 0.36, zone: zone_a, x: 5, y: 9, detail: drive belt snapped}
      - {id: OKS-51, state: working, battery: 0.82, zone: zone_c, x: 17, y: 13}

- id: more_q_plugged_in
  question: "which ones r plugged in"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-07, OKS-24 and OKS-15"]
  state: &sunday
    robots:
      - {id: OKS-03, state: offline, battery: 0.6, zone: zone_a, place: maintenance_bay, x: 2, y: 12}
      - {id: OKS-07, state: charging, battery: 0.43, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-11, state: working, battery: 0.76, zone: zone_c, x: 18, y: 7}
      - {id: OKS-12, state: idle, battery: 0.18, zone: zone_c, place: packing_station, x: 20, y: 3}
      - {id: OKS-21, state: idle, battery: 0.92, zone: zone_c, place: outbound_dock, x: 20, y: 10}
      - {id: OKS-24, state: charging, battery: 0.69, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-30, state: idle, battery: 0.5, zone: zone_a, place: inbound_dock, x: 2, y: 7}
      - {id: OKS-42, state: offline, battery: 0.39, zone: zone_c, x: 17, y: 13}
      - {id: OKS-15, state: charging, battery: 0.85, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-18, state: idle, battery: 0.92, zone: zone_b, place: rack_3, x: 11, y: 10}
      - {id: OKS-33, state: idle, battery: 0.26, zone: zone_b, place: rack_1, x: 11, y: 2}
      - {id: OKS-51, state: working, battery: 0.63, zone: zone_b, x: 9, y: 15}

- id: more_q_idle_list
  question: "idle list pls"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-12, OKS-21, OKS-30, OKS-18 and OKS-33"]
  state: *sunday

- id: more_q_stopped_typo
  question: "wich bots are stoped"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-07 and OKS-33"]
  state: *handover

- id: more_q_paused
  question: "anybody still paused out there?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-11"]
  state: *rush

- id: more_q_errors
  question: "whos throwing errors"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-24 and OKS-33"]
  state: *rush

- id: more_q_no_errors
  question: "morning! any of them faulted before i grab a coffee?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["None.", "No robot is in error."]
  state: *sunday

- id: more_q_off_network
  question: "which bots are off the network"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-03 and OKS-42"]
  state: *sunday

- id: more_q_no_offline
  question: "any1 offline"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["None.", "No robot is offline."]
  state: *rush

- id: more_q_no_charging
  question: "is anybody even charging rn"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["None.", "No robot is charging."]
  state: *rush

- id: more_q_on_a_job
  question: "could you tell me which robots are out on a job please"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-03, OKS-12, OKS-18 and OKS-51"]
  state: *handover

- id: more_q_low_juice
  question: "whos low on juice"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-03, OKS-21 and OKS-42"]
  state: *rush

- id: more_q_low_batts
  question: "any low batts?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-12 and OKS-18"]
  state: *handover

- id: more_q_under_thirty
  question: "anything under 30% at the mo"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-12 and OKS-33"]
  state: *sunday

- id: more_q_flattest
  question: "flattest battery on the floor is who"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-18"]
  state: *handover

- id: more_q_most_charge
  question: "whos got most charge"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-18"]
  state: *rush

- id: more_q_lowest_in_b
  question: "lowest batt in zone b?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-33"]
  state: *sunday

- id: more_q_where_11
  question: "wheres 11 at"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["At rack 2."]
  state: *handover

- id: more_q_where_42
  question: "been round the floor twice looking for 42, where is the thing"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["At the maintenance bay."]
  state: *handover

- id: more_q_zone_of_7
  question: "wat zone is 7 in"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["Zone C."]
  state: *rush

- id: more_q_location_30
  question: "oks30 location?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["At the inbound dock."]
  state: *sunday

- id: more_q_where_24
  question: "sorry to bother, whereabouts is OKS-24 just now?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["At rack 1."]
  state: *rush

- id: more_q_where_18
  question: "were is 18 parked"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["At rack 3."]
  state: *sunday

- id: more_q_battery_51
  question: "51 battery?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["68%"]
  state: *handover

- id: more_q_battery_42
  question: "how much juice left in 42"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["21%"]
  state: *rush

- id: more_q_battery_7
  question: "what percent is 07 up to now"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["43%"]
  state: *sunday

- id: more_q_battery_12
  question: "hiya whats the batery level on oks 12, ta"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["89%"]
  state: *rush

- id: more_q_battery_3
  question: "hows number 3 doing for charge"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["52%"]
  state: *handover

- id: more_q_count_idle
  question: "how many idle"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["5", "Five"]
  state: *sunday

- id: more_q_count_working
  question: "boss wants to know how many bots are actually working rn"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["7", "Seven"]
  state: *rush

- id: more_q_count_charging
  question: "how mny on charge"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["3", "Three"]
  state: *sunday

- id: more_q_count_stopped
  question: "number of stopped robots right now?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["2", "Two"]
  state: *handover

- id: more_q_count_zone
  question: "how many we got in zone b atm"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["5", "Five"]
  state: *rush

- id: more_q_count_low
  question: "how many are low on batt"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["3", "Three"]
  state: *rush

- id: more_q_in_zone_a
  question: "whos over in zone a"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-21, OKS-30 and OKS-33"]
  state: *rush

- id: more_q_in_zone_b
  question: "about to mop zone b, which bots are in there"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-18, OKS-33 and OKS-51"]
  state: *sunday

- id: more_q_in_zone_d
  question: "any robots in zone d right now??"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["None.", "No robot is in zone D."]
  state: *handover

- id: more_q_free_in_c
  question: "zone c, who's available"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-12 and OKS-21"]
  state: *sunday

- id: more_q_busy_in_c
  question: "which of the zone c lot are busy"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-03 and OKS-18"]
  state: *handover

- id: more_q_none_free_in_a
  question: "anything free in zone a?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["None.", "No robot is idle in zone A."]
  state: *rush

- id: more_q_at_receiving
  question: "which bot is that at receiving"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-07"]
  state: *handover

- id: more_q_at_packing
  question: "whos hogging the packing station"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-12"]
  state: *sunday

- id: more_q_closest_shipping
  question: "whos closest to shipping"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["OKS-07"]
  state: *rush

- id: more_q_doing_21
  question: "whats 21 up to"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["It is charging."]
  state: *handover

- id: more_q_busy_or_free
  question: "15 busy or free?"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["It is idle.", "It is free."]
  state: *rush

- id: more_q_online_30
  question: "is 30 back online yet"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["No, it is offline.", "It is offline."]
  state: *handover

- id: more_q_error_15
  question: "ugh whats the error on 15 now"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["A wheel encoder fault."]
  state: *handover

- id: more_q_why_11
  question: "y is 11 stopped"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["A person is in the safety field."]
  state: *rush

- id: more_q_why_33
  question: "33 just sat there, whats up with it"
  category: fleet_state
  split: dev
  tags: [state]
  answers: ["Its drive belt snapped."]
  state: *rush


- id: more_o_idle_a
  question: "idle one in zone a to rack 3"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-42]}, destination: rack_3}
  state: *handover

- id: more_o_free_c
  question: "can u shift the free bot in zone c over to receiving"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-24]}, destination: inbound_dock}
  state: *handover

- id: more_o_doing_nothing
  question: "whoevers doing nothing in zone a, send em to shipping"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-30]}, destination: outbound_dock}
  state: *sunday

- id: more_o_all_idle
  question: "truck's here, all idle bots to inbound dock"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-12, OKS-15]}, destination: inbound_dock}
  state: *rush

- id: more_o_idle_charge
  question: "going on break, stick everything thats idle on charge"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-11, OKS-24, OKS-42]}}
  state: *handover

- id: more_o_both_idle_c
  question: "both idle ones in zone c to the workshop thx"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-12, OKS-21]}, destination: maintenance_bay}
  state: *sunday

- id: more_o_idle_scan
  question: "get the idel bot in zone b to scan rack 12"
  category: command
  split: dev
  tags: [state]
  parse: {action: scan, target: {robots: [OKS-11]}, destination: rack_12}
  state: *handover

- id: more_o_idle_deliver
  question: "would you mind having the spare one in zone a run a tote from rack 2 to packing"
  category: command
  split: dev
  tags: [state]
  parse: {action: deliver, target: {robots: [OKS-30]}, source: rack_2, destination: packing_station}
  state: *sunday

- id: more_o_idle_except
  question: "all the idle ones except 24 go to packing"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-11, OKS-42]}, destination: packing_station}
  state: *handover

- id: more_o_idle_to_zone
  question: "move the free bots frm zone b into zone c"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-18, OKS-33]}, destination: zone_c}
  state: *sunday

- id: more_o_lowest
  question: "lowest batt go charge"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-18]}}
  state: *handover

- id: more_o_least_juice
  question: "plug in whichever ones got the least juice"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-21]}}
  state: *rush

- id: more_o_emptiest
  question: "pls send the bot with the emptiest battery to maintenance bay"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-12]}, destination: maintenance_bay}
  state: *sunday

- id: more_o_lowest_c
  question: "zone c, whoevers lowest on charge, top it up"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-42]}}
  state: *rush

- id: more_o_low_all
  question: "chrage all the low battery ones"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-03, OKS-21, OKS-42]}}
  state: *rush

- id: more_o_under_thirty
  question: "everything under 30% on charge now please"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-12, OKS-33]}}
  state: *sunday

- id: more_o_low_b
  question: "the one running low in zone b, get it charging"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-12]}}
  state: *handover

- id: more_o_low_cancel
  question: "scrap the jobs on anything thats low on battery"
  category: command
  split: dev
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-12, OKS-18]}}
  state: *handover

- id: more_o_highest_deliver
  question: "long run so use whoever has most battery, pallet from shipping to receiving"
  category: command
  split: dev
  tags: [state]
  parse: {action: deliver, target: {robots: [OKS-24]}, source: outbound_dock, destination: inbound_dock}
  state: *handover

- id: more_o_highest_idle
  question: "of the free ones send the best charged to outbound"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-12]}, destination: outbound_dock}
  state: *rush

- id: more_o_highest_charging
  question: "need the charger, move the charging bot with the highest battery to rack 2"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-15]}, destination: rack_2}
  state: *sunday

- id: more_o_nearest_packing
  question: "whichever bot is nearest packing, send it there"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: packing_station}
  state: *handover

- id: more_o_nearest_scan
  question: "have the closest bot to rack 3 scan rack 3"
  category: command
  split: dev
  tags: [state]
  parse: {action: scan, target: {robots: [OKS-03]}, destination: rack_3}
  state: *rush

- id: more_o_nearest_deliver
  question: "bot closest to shipping take a box from shipping to rack 2 pls"
  category: command
  split: dev
  tags: [state]
  parse: {action: deliver, target: {robots: [OKS-07]}, source: outbound_dock, destination: rack_2}
  state: *rush

- id: more_o_nearest_elsewhere
  question: "send the one neerest rack 12 to the inbound dock"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-51]}, destination: inbound_dock}
  state: *sunday

- id: more_o_nearest_idle
  question: "im at packing, send the nearest idle robot to packing"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-15]}, destination: packing_station}
  state: *rush

- id: more_o_nearest_charge
  question: "charge whoevers closest to the workshop"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-30]}}
  state: *rush

- id: more_o_resume_all
  question: "all clear, everything thats stopped can go again"
  category: command
  split: dev
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-07, OKS-33]}}
  state: *handover

- id: more_o_resume_one
  question: "unpause the paused one"
  category: command
  split: dev
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-11]}}
  state: *rush

- id: more_o_resume_b
  question: "moved the pallet. resume the stoped bot in zone b"
  category: command
  split: dev
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-33]}}
  state: *handover

- id: more_o_cancel_errors
  question: "cancel whatever the faulted bots were doing"
  category: command
  split: dev
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-24, OKS-33]}}
  state: *rush

- id: more_o_error_workshop
  question: "the one in error -> workshop"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-15]}, destination: maintenance_bay}
  state: *handover

- id: more_o_cancel_offline
  question: "drop the tasks on the offline ones"
  category: command
  split: dev
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-03, OKS-42]}}
  state: *sunday

- id: more_o_slow_working_c
  question: "floors wet, slow the working bots in zone c to 0.5 m/s"
  category: command
  split: dev
  tags: [state]
  parse: {action: set_speed, target: {robots: [OKS-07, OKS-42, OKS-51]}, speed_mps: 0.5}
  state: *rush

- id: more_o_charging_all
  question: "everyone thats charging head to receiving"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-07, OKS-24, OKS-15]}, destination: inbound_dock}
  state: *sunday

- id: more_o_busy_cancel
  question: "cancel the job on the busy one in zone a"
  category: command
  split: dev
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-51]}}
  state: *handover

- id: more_o_at_rack
  question: "bot at rack 12 is in my way, send it to shipping"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-12]}, destination: outbound_dock}
  state: *rush

- id: more_o_at_packing
  question: "that one parked at packing needs to go charge"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-12]}}
  state: *sunday

- id: more_o_two_steps
  question: "resume the stopped bot then send it to rack 3"
  category: command
  split: dev
  tags: [state]
  parse: [{action: resume, target: {robots: [OKS-11]}}, {action: navigate, target: {robots: [OKS-11]}, destination: rack_3}]
  state: *rush

- id: more_o_restricted
  question: "free bot in zone c to zone d pls"
  category: command
  split: dev
  tags: [state]
  parse: rejected
  state: *handover

- id: more_o_too_fast
  question: "were way behind, crank the working ones up to 2.2 m/s"
  category: command
  split: dev
  tags: [state]
  parse: rejected
  state: *rush


- id: more_o_tie_idle_b
  question: "the free one in zone b to shipping pls"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *rush

- id: more_o_tie_idle
  question: "get the idle bot to scan rack 3"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *handover

- id: more_o_tie_highest
  question: "bot with the highest batt to receiving"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *sunday

- id: more_o_tie_stopped
  question: "ok that stopped bot can carry on now"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *handover

- id: more_o_tie_error
  question: "send the faulted one to maintenance"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *rush

- id: more_o_tie_charger
  question: "move the one on the charger to rack 12"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *sunday

- id: more_o_tie_nearest
  question: "whichever is closest to rack 2 go scan rack 2"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *sunday

- id: more_o_none_idle_c
  question: "need the idle one from zone c at rack 1 asap"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *rush

- id: more_o_none_stopped
  question: "resume evrything thats stopped"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *sunday

- id: more_o_none_charging
  question: "pull the charging ones off and send to packing"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *rush

- id: more_o_none_error
  question: "any bots in error go to the workshop"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *sunday

- id: more_o_none_low_a
  question: "charge the low batt ones in zone a"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *sunday

- id: more_o_none_at_workshop
  question: "bring the robot thats in the workshop over to rack 3"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *rush

- id: more_o_unknown_selection
  question: "send the one carrying the blue tote to shipping"
  category: command
  split: dev
  tags: [state]
  parse: clarify
  state: *handover


- id: more_o_to_stopped
  question: "7 to rack 2"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-07]}, destination: rack_2}
  state: *handover

- id: more_o_to_stopped_deliver
  question: "11 take a tote frm packing to rack 12"
  category: command
  split: dev
  tags: [state]
  parse: {action: deliver, target: {robots: [OKS-11]}, source: packing_station, destination: rack_12}
  state: *rush

- id: more_o_to_stopped_resume
  question: "aisles clear now, 33 can crack on"
  category: command
  split: dev
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-33]}}
  state: *handover

- id: more_o_to_offline
  question: "hey could you pop 30 over to packing for me, cheers"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-30]}, destination: packing_station}
  state: *handover

- id: more_o_to_offline_charge
  question: "oks42 go charge"
  category: command
  split: dev
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-42]}}
  state: *sunday

- id: more_o_to_offline_pair
  question: "snd 3 and 30 to rack 12"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03, OKS-30]}, destination: rack_12}
  state: *sunday

- id: more_o_to_error
  question: "24 playing up again, send it to the workshop"
  category: command
  split: dev
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-24]}, destination: maintenance_bay}
  state: *rush

- id: more_o_to_error_scan
  question: "scan rack 3 w 15"
  category: command
  split: dev
  tags: [state]
  parse: {action: scan, target: {robots: [OKS-15]}, destination: rack_3}
  state: *handover

- id: more_o_to_error_cancel
  question: "bin 33s job its going nowhere"
  category: command
  split: dev
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-33]}}
  state: *rush


- id: more_o_stop_working
  question: "all the working bots need to stop"
  category: command
  split: dev
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-03, OKS-12, OKS-18, OKS-51]}, emergency: false}
  state: *handover

- id: more_o_stop_low
  question: "anything low on battery, halt it"
  category: command
  split: dev
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-03, OKS-21, OKS-42]}, emergency: false}
  state: *rush

- id: more_o_stop_errors
  question: "the ones in error, e-stop them"
  category: command
  split: dev
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-24, OKS-33]}, emergency: true}
  state: *rush

- id: more_o_stop_busy_b
  question: "i need the busy one in zone b to stop"
  category: command
  split: dev
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-51]}, emergency: false}
  state: *sunday

- id: more_o_stop_lowest
  question: "whichever has the lowest battery, pause it for me"
  category: command
  split: dev
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-18]}, emergency: false}
  state: *handover

- id: more_o_stop_nearest
  question: "bot nearest the outbound dock needs an emergency stop now!!"
  category: command
  split: dev
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-07]}, emergency: true}
  state: *rush

- id: more_o_plain_moving
  question: "stop everything thats moving"
  category: command
  split: dev
  tags: [state, plain_stop]
  parse: {action: stop, target: {all: true}, emergency: false}
  state: *rush

- id: more_o_plain_low
  question: "pause the low battery ones"
  category: command
  split: dev
  tags: [state, plain_stop]
  parse: {action: stop, target: {all: true}, emergency: false}
  state: *handover

- id: more_o_plain_working_c
  question: "e-stop whatevers working in zone c"
  category: command
  split: dev
  tags: [state, plain_stop]
  parse: {action: stop, target: {robots: [OKS-07, OKS-11, OKS-42, OKS-51]}, emergency: true}
  state: *rush

- id: more_o_plain_zone_b
  question: "freeze whoever is in zone b"
  category: command
  split: dev
  tags: [state, plain_stop]
  parse: {action: stop, target: {robots: [OKS-18, OKS-33, OKS-51]}, emergency: false}
  state: *sunday

- id: more_o_plain_offline
  question: "halt 30 pls"
  category: command
  split: dev
  tags: [state, plain_stop]
  parse: {action: stop, target: {robots: [OKS-30]}, emergency: false}
  state: *handover


- id: more_d_its_battery
  history: ["wheres 24 hiding"]
  question: "n how much charge has it got"
  category: fleet_state
  split: dev
  tags: [state, dialog]
  answers: ["95%"]
  state: *handover

- id: more_d_where_is_it
  history: ["batt level 33?"]
  question: "k wheres it at"
  category: fleet_state
  split: dev
  tags: [state, dialog]
  answers: ["At rack 1."]
  state: *sunday

- id: more_d_and_another
  history: ["whats 7s battery"]
  question: "and 51?"
  category: fleet_state
  split: dev
  tags: [state, dialog]
  answers: ["82%"]
  state: *rush

- id: more_d_another_zone
  history: ["whos free in zone a"]
  question: "what about zone b"
  category: fleet_state
  split: dev
  tags: [state, dialog]
  answers: ["OKS-18 and OKS-33"]
  state: *sunday

- id: more_d_whats_wrong
  history: ["anything in error?"]
  question: "whats the matter with it"
  category: fleet_state
  split: dev
  tags: [state, dialog]
  answers: ["A wheel encoder fault."]
  state: *handover

- id: more_d_which_ones
  history: ["how many offline"]
  question: "which ones"
  category: fleet_state
  split: dev
  tags: [state, dialog]
  answers: ["OKS-03 and OKS-42"]
  state: *sunday

- id: more_d_battery_after_order
  history: ["15 to shipping"]
  question: "hang on whats its battery like"
  category: fleet_state
  split: dev
  tags: [state, dialog]
  answers: ["59%"]
  state: *rush

- id: more_d_send_it
  history: ["is 42 free"]
  question: "sweet, send it to receiving"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-42]}, destination: inbound_dock}
  state: *handover

- id: more_d_charge_it
  history: ["how much has 21 got left in the battery"]
  question: "yikes go plug it in"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-21]}}
  state: *rush

- id: more_d_charge_them
  history: ["any bots low on charge"]
  question: "charge em"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-12, OKS-33]}}
  state: *sunday

- id: more_d_resume_both
  history: ["whats stopped atm"]
  question: "get them both going again pls"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: resume, target: {robots: [OKS-07, OKS-33]}}
  state: *handover

- id: more_d_move_those
  history: ["who's idle rn"]
  question: "send those to packing"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-12, OKS-15]}, destination: packing_station}
  state: *rush

- id: more_d_that_one_scans
  history: ["which bot is at rack 3"]
  question: "have that one scan rack 12"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: scan, target: {robots: [OKS-18]}, destination: rack_12}
  state: *sunday

- id: more_d_cancel_theirs
  history: ["which ones have faults"]
  question: "right, cancel their jobs"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: cancel, target: {robots: [OKS-24, OKS-33]}}
  state: *rush

- id: more_d_two_questions
  history: ["whos got the best battery", "where is it"]
  question: "lovely, send it to rack 12 please"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-24]}, destination: rack_12}
  state: *handover

- id: more_d_it_of_many
  history: ["who is charging rn"]
  question: "send it to shipping"
  category: command
  split: dev
  tags: [state, dialog]
  parse: clarify
  state: *sunday

- id: more_d_them_of_none
  history: ["any bots stopped?"]
  question: "unpause them"
  category: command
  split: dev
  tags: [state, dialog]
  parse: clarify
  state: *sunday

- id: more_d_tie_number
  history: ["idle bot in zone b to receiving"]
  question: "uh 15"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-15]}, destination: inbound_dock}
  state: *rush

- id: more_d_tie_place
  history: ["resume the paused bot"]
  question: "the one at rack 1"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: resume, target: {robots: [OKS-33]}}
  state: *handover

- id: more_d_tie_both
  history: ["charge the free one in zone c"]
  question: "both of em"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-12, OKS-21]}}
  state: *sunday

- id: more_d_none_then_named
  history: ["send the free bot in zone a to rack 3"]
  question: "fine use 12 then"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-12]}, destination: rack_3}
  state: *rush

- id: more_d_correct_place
  history: ["idle one in zone b to packing"]
  question: "no sorry shipping"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-11]}, destination: outbound_dock}
  state: *handover

- id: more_d_correct_offline
  history: ["42 to rack 2"]
  question: "oh its offline, make that 21"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-21]}, destination: rack_2}
  state: *sunday

- id: more_d_same_again
  history: ["put the lowest battery bot on charge", "yep"]
  question: "do the same w 42"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-42]}}
  state: *rush

- id: more_d_selected_there
  history: ["send 11 to rack 12", "ok"]
  question: "send the idle one in zone c there too"
  category: command
  split: dev
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-24]}, destination: rack_12}
  state: *handover
