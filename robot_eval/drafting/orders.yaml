# How orders are worded. The suite takes `test`, and the training data and phrasebook take `train`.
built_in:
  navigate:
    test: ["have {target} drive over to {destination}", "{target} is wanted at {destination}", "route {target} to {destination} for me"]
    train: ["send {target} to {destination}", "{target}, go to {destination}", "move {target} to {destination} please", "I need {target} at {destination}", "{target} to {destination}"]
  charge:
    test: ["get {target} recharged", "{target} should go and charge now"]
    train: ["charge {target}", "top up {target} please", "{target}, recharge"]
  deliver:
    test: ["have {target} carry a load from {source} over to {destination}", "{target} should collect at {source} and drop off at {destination}"]
    train: ["{target}, deliver from {source} to {destination}", "use {target} to take the goods from {source} to {destination}", "delivery for {target}: from {source} to {destination}"]
  scan:
    test: ["get {target} to do a scan at {destination}", "{target} should inspect {destination} now"]
    train: ["{target}, scan {destination}", "scan {destination} with {target}", "please have {target} survey {destination}"]
  set_speed:
    test: ["limit {target} to a speed of {speed_mps}", "{target} should drive at {speed_mps} from now on"]
    train: ["set the speed of {target} to {speed_mps}", "{target} speed {speed_mps}", "slow {target} to {speed_mps} please"]
  stop:
    test: ["halt {target} right now", "bring {target} to a standstill"]
    train: ["stop {target}", "{target}, freeze", "pause {target} please"]
  resume:
    test: ["let {target} carry on", "put {target} back to work"]
    train: ["resume {target}", "{target} can continue", "unpause {target} please"]
  cancel:
    test: ["abort whatever {target} is doing", "call off the job of {target}"]
    train: ["cancel the task of {target}", "{target}, cancel", "scrap the mission for {target} please"]
  status:
    test: ["give me a status report on {target}", "I want a sitrep for {target}"]
    train: ["status of {target}", "{target} status please", "check on {target}"]

# For a site's own actions. `verb` is the action's name or one of its `words`.
own:
  test: ["have {target} {verb} {fields} right away", "I would like {target} to {verb} {fields}"]
  train: ["{target}, {verb} {fields}", "tell {target} to {verb} {fields}", "{target} {verb} {fields} please"]
own_without_target:
  test: ["go ahead and {verb} {fields} right away", "I would like you to {verb} {fields}"]
  train: ["{verb} {fields}", "please {verb} {fields}", "now {verb} {fields}"]

# Lines that name the site's things and order nothing.
remarks:
  test: ["{robot} did well on the night shift", "somebody left a jacket at {place}"]
  train: ["{robot} was at {place} yesterday", "thanks, {robot} looks fine", "{place} is busy today", "I cleaned {robot} this morning"]

# For a field of free text.
texts: [stand clear, back in five minutes, good morning, mind the step]
