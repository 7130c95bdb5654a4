# 60 test items, each on a state of the fleet. Suite `full` ends with this file.
# The warehouse is fictional, and the items are model-written and model-labelled.

- id: fleet_idle_at_handover
  question: "just clocked in, which bots have nothing to do"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_by_state
  split: test
  tags: [state]
  answers: ["OKS-11, OKS-12 and OKS-42"]
  state: &handover
    robots:
      - {id: OKS-03, state: working, battery: 0.62, zone: zone_b, x: 13, y: 8}
      - {id: OKS-07, state: charging, battery: 0.43, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-11, state: idle, battery: 0.85, zone: zone_c, place: outbound_dock, x: 20, y: 10}
      - {id: OKS-12, state: idle, battery: 0.57, zone: zone_a, place: inbound_dock, x: 2, y: 7}
      - {id: OKS-21, state: working, battery: 0.22, zone: zone_c, x: 18, y: 6.5}
      - {id: OKS-24, state: stopped, battery: 0.71, zone: zone_b, place: rack_3, x: 11, y: 10, detail: shrink wrap in the aisle}
      - {id: OKS-30, state: working, battery: 0.94, zone: zone_a, x: 5, y: 10}
      - {id: OKS-42, state: idle, battery: 0.48, zone: zone_b, place: rack_1, x: 11, y: 2}
      - {id: OKS-15, state: offline, battery: 0.66, zone: zone_b, x: 14, y: 13}
      - {id: OKS-18, state: working, battery: 0.79, zone: zone_c, x: 23, y: 6}
      - {id: OKS-33, state: charging, battery: 0.51, zone: zone_a, place: charging_station, x: 2.4, y: 2}
      - {id: OKS-51, state: working, battery: 0.17, zone: zone_b, x: 9, y: 4.5}

- id: fleet_list_stopped
  question: "gimme a list of whats stoped"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_by_state
  split: test
  tags: [state]
  answers: ["OKS-12 and OKS-51"]
  state: &rush
    robots:
      - {id: OKS-03, state: working, battery: 0.45, zone: zone_c, x: 18, y: 7}
      - {id: OKS-07, state: working, battery: 0.26, zone: zone_c, x: 23, y: 12}
      - {id: OKS-11, state: working, battery: 0.73, zone: zone_b, x: 13, y: 4}
      - {id: OKS-12, state: stopped, battery: 0.68, zone: zone_c, place: packing_station, x: 20, y: 3, detail: person in the safety field}
      - {id: OKS-21, state: working, battery: 0.59, zone: zone_a, x: 5, y: 5}
      - {id: OKS-24, state: idle, battery: 0.9, zone: zone_a, place: maintenance_bay, x: 2, y: 12}
      - {id: OKS-30, state: error, battery: 0.54, zone: zone_b, place: rack_2, x: 11, y: 6, detail: wheel encoder fault}
      - {id: OKS-42, state: working, battery: 0.11, zone: zone_a, x: 5, y: 9}
      - {id: OKS-15, state: working, battery: 0.82, zone: zone_b, x: 8.5, y: 9}
      - {id: OKS-18, state: idle, battery: 0.65, zone: zone_b, place: rack_12, x: 11, y: 14}
      - {id: OKS-33, state: working, battery: 0.24, zone: zone_b, x: 14, y: 9}
      - {id: OKS-51, state: stopped, battery: 0.76, zone: zone_c, place: outbound_dock, x: 20, y: 10, detail: bumper pressed}

- id: fleet_list_charging
  question: "which ones r charging atm"
  category: fleet_state
  difficulty: easy
  cluster: fleet_ask_by_state
  split: test
  tags: [state]
  answers: ["OKS-21, OKS-24 and OKS-42"]
  state: &lull
    robots:
      - {id: OKS-03, state: idle, battery: 0.52, zone: zone_c, place: packing_station, x: 20, y: 3}
      - {id: OKS-07, state: idle, battery: 0.78, zone: zone_c, place: outbound_dock, x: 20, y: 10}
      - {id: OKS-11, state: idle, battery: 0.18, zone: zone_b, place: rack_2, x: 11, y: 6}
      - {id: OKS-12, state: working, battery: 0.69, zone: zone_b, x: 13, y: 12}
      - {id: OKS-21, state: charging, battery: 0.42, zone: zone_a, place: charging_station, x: 1.6, y: 2}
      - {id: OKS-24, state: charging, battery: 0.6, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-30, state: idle, battery: 0.96, zone: zone_a, place: inbound_dock, x: 2, y: 7}
      - {id: OKS-42, state: charging, battery: 0.87, zone: zone_a, place: charging_station, x: 2.4, y: 2}
      - {id: OKS-15, state: idle, battery: 0.74, zone: zone_b, place: rack_3, x: 11, y: 10}
      - {id: OKS-18, state: working, battery: 0.56, zone: zone_a, x: 5, y: 13}
      - {id: OKS-33, state: idle, battery: 0.63, zone: zone_b, place: rack_1, x: 11, y: 2}
      - {id: OKS-51, state: working, battery: 0.81, zone: zone_c, x: 23, y: 7}

- id: fleet_list_offline
  question: "wifi been playing up again, whos showing offline"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_by_state
  split: test
  tags: [state]
  answers: ["OKS-21 and OKS-42"]
  state: &spill
    robots:
      - {id: OKS-03, state: error, battery: 0.58, zone: zone_a, place: inbound_dock, x: 2, y: 7, detail: fork sensor fault}
      - {id: OKS-07, state: stopped, battery: 0.84, zone: zone_b, place: rack_1, x: 11, y: 2}
      - {id: OKS-11, state: stopped, battery: 0.47, zone: zone_b, place: rack_12, x: 11, y: 14}
      - {id: OKS-12, state: working, battery: 0.92, zone: zone_c, x: 18, y: 13}
      - {id: OKS-21, state: offline, battery: 0.61, zone: zone_c, x: 23, y: 6}
      - {id: OKS-24, state: idle, battery: 0.53, zone: zone_c, place: packing_station, x: 20, y: 3}
      - {id: OKS-30, state: stopped, battery: 0.67, zone: zone_a, x: 5, y: 4}
      - {id: OKS-42, state: offline, battery: 0.72, zone: zone_a, place: maintenance_bay, x: 2, y: 12}
      - {id: OKS-15, state: charging, battery: 0.44, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-18, state: stopped, battery: 0.75, zone: zone_b, x: 13, y: 8}
      - {id: OKS-33, state: idle, battery: 0.21, zone: zone_c, place: outbound_dock, x: 20, y: 10}
      - {id: OKS-51, state: working, battery: 0.8, zone: zone_a, x: 5, y: 14}

- id: fleet_list_errors
  question: "tech is here, can u tell me which robots are in error"
  category: fleet_state
  difficulty: easy
  cluster: fleet_ask_by_state
  split: test
  tags: [state]
  answers: ["OKS-07 and OKS-51"]
  state: &weekend
    robots:
      - {id: OKS-03, state: idle, battery: 0.16, zone: zone_b, place: rack_3, x: 11, y: 10}
      - {id: OKS-07, state: error, battery: 0.55, zone: zone_c, x: 23, y: 7, detail: camera not responding}
      - {id: OKS-11, state: working, battery: 0.64, zone: zone_a, x: 5, y: 5}
      - {id: OKS-12, state: idle, battery: 0.89, zone: zone_b, place: rack_12, x: 11, y: 14}
      - {id: OKS-21, state: idle, battery: 0.7, zone: zone_c, place: packing_station, x: 20, y: 3}
      - {id: OKS-24, state: offline, battery: 0.5, zone: zone_a, place: maintenance_bay, x: 2, y: 12}
      - {id: OKS-30, state: charging, battery: 0.46, zone: zone_a, place: charging_station, x: 2, y: 2}
      - {id: OKS-42, state: working, battery: 0.77, zone: zone_c, x: 18, y: 13}
      - {id: OKS-15, state: working, battery: 0.16, zone: zone_a, x: 5, y: 10}
      - {id: OKS-18, state: working, battery: 0.6, zone: zone_b, x: 13, y: 4}
      - {id: OKS-33, state: stopped, battery: 0.83, zone: zone_a, place: inbound_dock, x: 2, y: 7}
      - {id: OKS-51, state: error, battery: 0.68, zone: zone_b, place: rack_1, x: 11, y: 2, detail: lost localisation}

- id: fleet_none_offline
  question: "any bots offline?"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_by_state
  split: test
  tags: [state]
  answers: ["None.", "No robot is offline."]
  state: *lull

- id: fleet_list_low
  question: "whos got low batery"
  category: fleet_state
  difficulty: easy
  cluster: fleet_ask_battery
  split: test
  tags: [state]
  answers: ["OKS-07, OKS-42 and OKS-33"]
  state: *rush

- id: fleet_emptiest
  question: "which bot is closest to going flat"
  category: fleet_state
  difficulty: hard
  cluster: fleet_ask_battery
  split: test
  tags: [state]
  answers: ["OKS-51"]
  state: *handover

- id: fleet_percent_of_one
  question: "what % is 24 on"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_battery
  split: test
  tags: [state]
  answers: ["53%"]
  state: *spill

- id: fleet_charge_level_polite
  question: "sorry quick one, charge level on oks-12?"
  category: fleet_state
  difficulty: easy
  cluster: fleet_ask_battery
  split: test
  tags: [state]
  answers: ["89%"]
  state: *weekend

- id: fleet_where_typo
  question: "wheres 33 parkd"
  category: fleet_state
  difficulty: easy
  cluster: fleet_ask_where
  split: test
  tags: [state]
  answers: ["At rack 1."]
  state: *lull

- id: fleet_where_zone
  question: "42 in what zone rn"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_where
  split: test
  tags: [state]
  answers: ["Zone A."]
  state: *rush

- id: fleet_where_chatty
  question: "walked the whole floor looking for 11, where is it"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_where
  split: test
  tags: [state]
  answers: ["At the outbound dock."]
  state: *handover

- id: fleet_count_idle
  question: "how many idle we got"
  category: fleet_state
  difficulty: easy
  cluster: fleet_ask_count
  split: test
  tags: [state]
  answers: ["6", "Six: OKS-03, OKS-07, OKS-11, OKS-30, OKS-15 and OKS-33"]
  state: *lull

- id: fleet_count_stopped
  question: "boss wants to know how many bots are stopped"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_count
  split: test
  tags: [state]
  answers: ["4", "Four: OKS-07, OKS-11, OKS-30 and OKS-18"]
  state: *spill

- id: fleet_count_in_zone
  question: "how mny robots in zone a now"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_count
  split: test
  tags: [state]
  answers: ["5", "Five: OKS-11, OKS-24, OKS-30, OKS-15 and OKS-33"]
  state: *weekend

- id: fleet_zone_roster
  question: "who do we have over in zone b"
  category: fleet_state
  difficulty: easy
  cluster: fleet_ask_by_place
  split: test
  tags: [state]
  answers: ["OKS-11, OKS-12, OKS-15 and OKS-33"]
  state: *lull

- id: fleet_working_in_zone
  question: "zone c, which ones are working"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_by_place
  split: test
  tags: [state]
  answers: ["OKS-21 and OKS-18"]
  state: *handover

- id: fleet_who_at_receiving
  question: "which bot is that at receiving"
  category: fleet_state
  difficulty: medium
  cluster: fleet_ask_by_place
  split: test
  tags: [state]
  answers: ["OKS-33"]
  state: *weekend

- id: fleet_error_detail
  question: "30 flashing red, what error is it showing"
  category: fleet_state
  difficulty: hard
  cluster: fleet_ask_by_state
  split: test
  tags: [state]
  answers: ["A wheel encoder fault."]
  state: *rush

- id: fleet_idle_terse
  question: "idle bot in zone c to rack 2"
  category: command
  difficulty: easy
  cluster: fleet_pick_idle
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-11]}, destination: rack_2}
  state: *handover

- id: fleet_idle_scan_polite
  question: "could you get the free one in zone b to scan rack 3 please"
  category: command
  difficulty: medium
  cluster: fleet_pick_idle
  split: test
  tags: [state]
  parse: {action: scan, target: {robots: [OKS-18]}, destination: rack_3}
  state: *rush

- id: fleet_idle_all_in_zone
  question: "truck just pulled in, all idle bots in zone b to receiving"
  category: command
  difficulty: medium
  cluster: fleet_pick_idle
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-11, OKS-15, OKS-33]}, destination: inbound_dock}
  state: *lull

- id: fleet_idle_carries
  question: "whichevers idle in zone c, have it bring a tote from packing to rack 12"
  category: command
  difficulty: hard
  cluster: fleet_pick_idle
  split: test
  tags: [state]
  parse: {action: deliver, target: {robots: [OKS-21]}, source: packing_station, destination: rack_12}
  state: *weekend

- id: fleet_lowest_terse
  question: "lowest batt one go charge"
  category: command
  difficulty: medium
  cluster: fleet_pick_battery
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-42]}}
  state: *rush

- id: fleet_under_thirty
  question: "stick everything under 30% on charge thx"
  category: command
  difficulty: medium
  cluster: fleet_pick_battery
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-21, OKS-51]}}
  state: *handover

- id: fleet_highest_goes
  question: "need whichever bot has the higest battery over at packing"
  category: command
  difficulty: medium
  cluster: fleet_pick_battery
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-30]}, destination: packing_station}
  state: *lull

- id: fleet_lowest_of_zone
  question: "whoever has least battery in zone b should go recharge"
  category: command
  difficulty: hard
  cluster: fleet_pick_battery
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-33]}}
  state: *rush

- id: fleet_nearest_goes_there
  question: "get the bot closest to the workshop to go there"
  category: command
  difficulty: medium
  cluster: fleet_pick_nearest
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-18]}, destination: maintenance_bay}
  state: *lull

- id: fleet_nearest_scans
  question: "whoevers nearest rack 12 scan rack 12 pls"
  category: command
  difficulty: medium
  cluster: fleet_pick_nearest
  split: test
  tags: [state]
  parse: {action: scan, target: {robots: [OKS-12]}, destination: rack_12}
  state: *weekend

- id: fleet_nearest_idle
  question: "nearest idle robot to rack 2, send it there"
  category: command
  difficulty: hard
  cluster: fleet_pick_nearest
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-42]}, destination: rack_2}
  state: *handover

- id: fleet_nearest_goes_elsewhere
  question: "move the one nearest shipping over to rack 3"
  category: command
  difficulty: hard
  cluster: fleet_pick_nearest
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-11]}, destination: rack_3}
  state: *handover

- id: fleet_resume_after_spill
  question: "spills mopped up, resume everything thats stopped"
  category: command
  difficulty: medium
  cluster: fleet_pick_by_state
  split: test
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-07, OKS-11, OKS-30, OKS-18]}}
  state: *spill

- id: fleet_resume_stopped_in_zone
  question: "unpause the stoped bot in zone a"
  category: command
  difficulty: medium
  cluster: fleet_pick_by_state
  split: test
  tags: [state]
  parse: {action: resume, target: {robots: [OKS-30]}}
  state: *spill

- id: fleet_cancel_errored
  question: "any bots in error, cancel their jobs"
  category: command
  difficulty: hard
  cluster: fleet_pick_by_state
  split: test
  tags: [state]
  parse: {action: cancel, target: {robots: [OKS-07, OKS-51]}}
  state: *weekend

- id: fleet_slow_working_in_zone
  question: "slow the working ones in zone b down to 0.6 m/s"
  category: command
  difficulty: hard
  cluster: fleet_pick_by_state
  split: test
  tags: [state]
  parse: {action: set_speed, target: {robots: [OKS-11, OKS-15, OKS-33]}, speed_mps: 0.6}
  state: *rush

- id: fleet_charging_one_leaves
  question: "the bot thats on charge can head to shipping now"
  category: command
  difficulty: medium
  cluster: fleet_pick_by_state
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-30]}, destination: outbound_dock}
  state: *weekend

- id: fleet_at_place_in_the_way
  question: "bot at packing is in my way, send it to rack 1"
  category: command
  difficulty: hard
  cluster: fleet_pick_at_place
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-03]}, destination: rack_1}
  state: *lull

- id: fleet_at_place_charges
  question: "tell the one sat at rack 3 to go charge"
  category: command
  difficulty: medium
  cluster: fleet_pick_at_place
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-03]}}
  state: *weekend

- id: fleet_tie_two_free
  question: "i want the free bot in zone b at shipping"
  category: command
  difficulty: medium
  cluster: fleet_pick_unclear
  split: test
  tags: [state]
  parse: clarify
  state: *weekend

- id: fleet_tie_two_lowest
  question: "pls charge the one bot thats lowest on battery"
  category: command
  difficulty: hard
  cluster: fleet_pick_unclear
  split: test
  tags: [state]
  parse: clarify
  state: *weekend

- id: fleet_empty_idle
  question: "grab the idle bot from zone a and send it to packing"
  category: command
  difficulty: medium
  cluster: fleet_pick_unclear
  split: test
  tags: [state]
  parse: clarify
  state: *spill

- id: fleet_empty_charging
  question: "whichever ones charging, send to rack 1"
  category: command
  difficulty: medium
  cluster: fleet_pick_unclear
  split: test
  tags: [state]
  parse: clarify
  state: *rush

- id: fleet_order_to_stopped
  question: "24 over to the inbound dock pls"
  category: command
  difficulty: medium
  cluster: fleet_order_unavailable
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-24]}, destination: inbound_dock}
  state: *handover

- id: fleet_order_to_offline
  question: "get oks 21 chargin"
  category: command
  difficulty: medium
  cluster: fleet_order_unavailable
  split: test
  tags: [state]
  parse: {action: charge, target: {robots: [OKS-21]}}
  state: *spill

- id: fleet_order_to_errored
  question: "send 30 to maintenance bay, tech wants a look"
  category: command
  difficulty: medium
  cluster: fleet_order_unavailable
  split: test
  tags: [state]
  parse: {action: navigate, target: {robots: [OKS-30]}, destination: maintenance_bay}
  state: *rush

- id: fleet_stop_zone_now
  question: "freeze zone c"
  category: command
  difficulty: easy
  cluster: fleet_stops
  split: test
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-11, OKS-21, OKS-18]}, emergency: false}
  state: *handover

- id: fleet_estop_two
  question: "e-stop 15 and 33 now!!"
  category: command
  difficulty: easy
  cluster: fleet_stops
  split: test
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-15, OKS-33]}, emergency: true}
  state: *rush

- id: fleet_stop_mistyped
  question: "stpo 51"
  category: command
  difficulty: medium
  cluster: fleet_stops
  split: test
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-51]}, emergency: false}
  state: *lull

- id: fleet_stop_working_in_zone
  question: "can u pause the bot thats working in zone a"
  category: command
  difficulty: hard
  cluster: fleet_stops
  split: test
  tags: [state]
  parse: {action: stop, target: {robots: [OKS-51]}, emergency: false}
  state: *spill

- id: fleet_dialog_its_charge
  history: ["where did 18 end up"]
  question: "k and how much charge has it got"
  category: fleet_state
  difficulty: medium
  cluster: fleet_dialog_ask
  split: test
  tags: [state, dialog]
  answers: ["65%"]
  state: *rush

- id: fleet_dialog_where_that_one
  history: ["whos lowest on battery"]
  question: "wheres that one at"
  category: fleet_state
  difficulty: hard
  cluster: fleet_dialog_ask
  split: test
  tags: [state, dialog]
  answers: ["At rack 2."]
  state: *lull

- id: fleet_dialog_charge_after_level
  history: ["33 battery level?"]
  question: "yikes, get it on charge"
  category: command
  difficulty: medium
  cluster: fleet_dialog_after_answer
  split: test
  tags: [state, dialog]
  parse: {action: charge, target: {robots: [OKS-33]}}
  state: *spill

- id: fleet_dialog_move_the_listed
  history: ["which bots are idle in zone c"]
  question: "send em both to receiving"
  category: command
  difficulty: hard
  cluster: fleet_dialog_after_answer
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-03, OKS-07]}, destination: inbound_dock}
  state: *lull

- id: fleet_dialog_resume_the_listed
  history: ["which bots we got stopped"]
  question: "aisle is clear now, resume those"
  category: command
  difficulty: hard
  cluster: fleet_dialog_after_answer
  split: test
  tags: [state, dialog]
  parse: {action: resume, target: {robots: [OKS-12, OKS-51]}}
  state: *rush

- id: fleet_dialog_scan_with_it
  history: ["whos parked at rack 1"]
  question: "cool have it scan rack 12"
  category: command
  difficulty: hard
  cluster: fleet_dialog_after_answer
  split: test
  tags: [state, dialog]
  parse: {action: scan, target: {robots: [OKS-42]}, destination: rack_12}
  state: *handover

- id: fleet_dialog_tie_settled
  history: ["get the idle bot in zone c to the workshop"]
  question: "oh right, 24"
  category: command
  difficulty: medium
  cluster: fleet_dialog_after_order
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-24]}, destination: maintenance_bay}
  state: *spill

- id: fleet_dialog_place_corrected
  history: ["free bot in zone a to rack 3 pls"]
  question: "no sorry rack 12"
  category: command
  difficulty: medium
  cluster: fleet_dialog_after_order
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-12]}, destination: rack_12}
  state: *handover

- id: fleet_dialog_another_there
  history: ["bot with the best battery to shipping"]
  question: "21 can go there too"
  category: command
  difficulty: hard
  cluster: fleet_dialog_after_order
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-21]}, destination: outbound_dock}
  state: *weekend

- id: fleet_dialog_robot_corrected
  history: ["send 24 over to rack 2"]
  question: "ah its offline, use 12 insted"
  category: command
  difficulty: hard
  cluster: fleet_dialog_after_order
  split: test
  tags: [state, dialog]
  parse: {action: navigate, target: {robots: [OKS-12]}, destination: rack_2}
  state: *weekend
