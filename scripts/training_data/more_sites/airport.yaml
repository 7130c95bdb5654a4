sections:
  - title: "Tractor data sheet: Weights and towing"
    text: "The Skua is a driverless baggage tractor that weighs 3,400 kg with its battery and 2,650 kg without it. It may tow 9,000 kg on dry pavement, 7,000 kg on wet pavement and 4,500 kg on snow. A train may have up to five open carts or up to three container dollies, but the two kinds are never mixed. An open cart weighs 450 kg empty and takes 900 kg of bags. A container dolly weighs 700 kg empty and takes a container of up to 1,500 kg."
    questions:
      - ["skua weight minus battery", "The Skua is a driverless baggage tractor that weighs 3,400 kg with its battery and 2,650 kg without it."]
      - ["How many dollies can go in one train, and how heavy a container does each take?", "A train may have up to three container dollies. A container dolly weighs 700 kg empty and takes a container of up to 1,500 kg."]
      - ["The pavement is wet and my train comes to 7,800 kg. Can a Skua pull it?", "A Skua may tow 7,000 kg on wet pavement. A train of 7,800 kg is more than 7,000 kg, so no, it cannot."]
      - ["total weight of a full open cart?", "An open cart weighs 450 kg empty and takes 900 kg of bags. Full, it weighs 450 + 900 = 1,350 kg."]
  - title: "Airside driving rules: Speeds and clearances"
    text: "On the perimeter road a Skua may travel at 24 km/h solo and 18 km/h with a train. The limit is 13 km/h in the baggage tunnel, 7 km/h in the sorting hall and 4 km/h inside the red line of an aircraft stand. The tractor keeps 3 m from a parked fuselage and 6 m from a fuel bowser. It stays 55 m behind any aircraft whose beacon is flashing, because jet blast can overturn an empty cart. The gap between two moving trains is never less than 11 m."
    questions:
      - ["tunnel speed limit", "The limit is 13 km/h in the baggage tunnel, 7 km/h in the sorting hall and 4 km/h inside the red line of an aircraft stand."]
      - ["Why do the tractors hang so far back from a plane with its beacon on?", "The tractor stays 55 m behind any aircraft whose beacon is flashing, because jet blast can overturn an empty cart."]
      - ["How fast may a Skua go on the perimeter road with carts behind it, and how much room does it leave to the next train?", "On the perimeter road a Skua may travel at 18 km/h with a train. The gap between two moving trains is never less than 11 m."]
      - ["Is a Skua allowed to pass 8 m from a fuel bowser?", "The tractor keeps 6 m from a fuel bowser. A distance of 8 m is more than 6 m, so yes, it is allowed."]
  - title: "Tractor data sheet: Traction battery"
    text: "An 80 V lithium titanate battery holds 42 kWh, of which 36 kWh can be used. The tractor consumes 6 kWh per hour when towing, 4 kWh per hour when running solo and 1 kWh per hour when waiting on a stand. It stops accepting new flights at 28% charge and abandons its current flight at 9%. A separate 24 V gel battery keeps the beacon and radio alive for 7 hours after shutdown. The traction battery is inspected every 900 operating hours, and the gel battery is changed every 30 months."
    questions:
      - ["At what level will a tractor give up on the flight it is already serving?", "The tractor stops accepting new flights at 28% charge and abandons its current flight at 9%."]
      - ["How much energy do five hours of towing use?", "The tractor consumes 6 kWh per hour when towing. Five hours use 5 × 6 = 30 kWh."]
      - ["What does the gel battery power, and how often is it renewed?", "A separate 24 V gel battery keeps the beacon and radio alive for 7 hours after shutdown. The gel battery is changed every 30 months."]
      - ["skua at 22% charge, will it take a new flight", "The tractor stops accepting new flights at 28% charge. A charge of 22% is below 28%, so no, it will not."]
  - title: "Energy supply: Masts and depot plugs"
    text: "Four overhead masts at Pier East deliver 90 kW each, while ten plugs in the depot deliver 11 kW each. At a mast, the tractor raises a roof arm against two copper rails and tops up for 8 minutes. Depot plugs are connected by hand, and only between 00:30 and 04:15. The roof arm stays folded in gusts above 38 knots, because a swaying mast would strike arcs on the rails. Carts may remain coupled at a mast, but they must be dropped in the cart park before the tractor enters the depot."
    questions:
      - ["How long does a quick boost at Pier East last?", "At a mast, the tractor raises a roof arm against two copper rails and tops up for 8 minutes."]
      - ["What power do all the masts deliver together?", "Four overhead masts at Pier East deliver 90 kW each. Together they deliver 4 × 90 = 360 kW."]
      - ["why wont the roof arm go up in strong wind", "The roof arm stays folded in gusts above 38 knots, because a swaying mast would strike arcs on the rails."]
      - ["When can the depot plugs be used, and what happens to the carts beforehand?", "Depot plugs are connected by hand, and only between 00:30 and 04:15. Carts must be dropped in the cart park before the tractor enters the depot."]
  - title: "Coupling handbook: Automatic jaw"
    text: "The rear jaw captures a drawbar eye lying between 280 mm and 390 mm above the pavement and up to 70 mm off centre. After a 32 mm bolt drops through the eye, the tractor proves the coupling by tugging forward with 1,200 N for 3 seconds. Coupling takes 40 seconds in all, whereas uncoupling takes 15 seconds. The jaw will not open on a slope steeper than 2%, because released carts could roll away. The bolt is scrapped when worn to 29 mm, and the jaw liner when worn to 4 mm."
    questions:
      - ["How does a Skua make sure that a cart is really attached?", "After a 32 mm bolt drops through the eye, the tractor proves the coupling by tugging forward with 1,200 N for 3 seconds."]
      - ["A drawbar eye sits 340 mm off the ground. Can the jaw catch it?", "The rear jaw captures a drawbar eye lying between 280 mm and 390 mm above the pavement. A height of 340 mm is within that range, so yes, it can."]
      - ["At what size is the coupling bolt thrown away?", "The bolt is scrapped when worn to 29 mm, and the jaw liner when worn to 4 mm."]
      - ["How long does it take to drop a train, and how steep may the ground be for that?", "Uncoupling takes 15 seconds. The jaw will not open on a slope steeper than 2%, because released carts could roll away."]
  - title: "Guidance handbook: Finding position"
    text: "Outdoors, two satellite antennas mounted 1.4 m apart give the tractor its position to within 3 cm, using corrections from a base station on the fire station roof. In the tunnel, where satellites are hidden, it reads transponders buried every 12 m and is accurate to 8 cm. In the sorting hall it follows ceiling reflectors and is accurate to 5 cm. Under an aircraft wing it follows the painted stand line, because the wing reflects satellite signals. With no position source at all, it may continue for 26 m before it halts."
    questions:
      - ["How far can a tractor carry on when it has nothing to locate itself by?", "With no position source at all, the tractor may continue for 26 m before it halts."]
      - ["What guides a Skua in the tunnel, and what guides it in the sorting hall?", "In the tunnel, where satellites are hidden, it reads transponders buried every 12 m. In the sorting hall it follows ceiling reflectors."]
      - ["What makes the tractor switch to the painted line beneath a wing?", "Under an aircraft wing it follows the painted stand line, because the wing reflects satellite signals."]
      - ["A tractor has gone ten transponder spacings along the tunnel. How far is that?", "In the tunnel the tractor reads transponders buried every 12 m. Ten spacings make 10 × 12 = 120 m."]
  - title: "Running gear: Tyres and air brakes"
    text: "The front tyres are inflated to 6.5 bar and the rear tyres to 8.2 bar. A front tyre is changed at 3 mm of tread, but a rear tyre is changed at 5 mm because it carries the towing force. A compressor fills a 35 litre reservoir that feeds the cart brakes through a yellow hose. The compressor starts at 6.8 bar and cuts out at 8.8 bar, and the tractor will not move off with less than 5.4 bar in the reservoir. Water is drained from the reservoir every Thursday."
    questions:
      - ["back tyre pressure?", "The front tyres are inflated to 6.5 bar and the rear tyres are inflated to 8.2 bar."]
      - ["The air reservoir reads 6.0 bar. Is that enough to set off?", "The tractor will not move off with less than 5.4 bar in the reservoir. A reading of 6.0 bar is above 5.4 bar, so yes, it is enough."]
      - ["How big is the air reservoir, and when is it drained?", "A compressor fills a 35 litre reservoir that feeds the cart brakes through a yellow hose. Water is drained from the reservoir every Thursday."]
      - ["A rear tyre has 12 mm of tread. How much more can wear off before it is changed?", "A rear tyre is changed at 5 mm of tread. That leaves 12 - 5 = 7 mm to wear."]
  - title: "Turnaround procedure: Serving a stand"
    text: "A tractor waits in the green box until the aircraft is chocked and its beacon has been off for 45 seconds. The loading foreman then calls it in with a wrist tag, which works from up to 20 m away. The train stops 1.2 m from a belt loader or 0.4 m from a container lift. Transfer bags ride in the first cart so that they can be unloaded first at the connections belt, and priority bags ride in the second. Handlers are allowed 6 minutes to fill each cart and 4 minutes to empty it."
    questions:
      - ["wrist tag range?", "The loading foreman calls the tractor in with a wrist tag, which works from up to 20 m away."]
      - ["How long is allowed for loading four carts, one after another?", "Handlers are allowed 6 minutes to fill each cart. Four carts take 4 × 6 = 24 minutes."]
      - ["What is the reason for putting transfer bags at the front of the train?", "Transfer bags ride in the first cart so that they can be unloaded first at the connections belt."]
      - ["What must happen before a tractor leaves the green box, and how near to a belt loader does it pull up?", "A tractor waits in the green box until the aircraft is chocked and its beacon has been off for 45 seconds. The train stops 1.2 m from a belt loader."]
  - title: "Weather procedure: Wind, fog and lightning"
    text: "Empty carts may not be towed in winds above 33 knots, and loaded carts may not be towed above 47 knots. When visibility falls below 350 m, the tractors halve their speed and stop using taxiway crossings. Below 75 m of visibility, all outdoor driving ends. Lightning within 8 km clears the handlers from the stands, and the tractors then shelter their trains under Pier West. Work resumes 17 minutes after the last strike, but after a wind stop it resumes only on the word of the apron controller."
    questions:
      - ["It is blowing 40 knots. Can the empties still be towed back?", "Empty carts may not be towed in winds above 33 knots. A wind of 40 knots is above 33 knots, so no, they cannot."]
      - ["How thick must fog be for the tractors to stop running outside altogether?", "When visibility falls below 350 m, the tractors halve their speed. Below 75 m of visibility, all outdoor driving ends."]
      - ["Where do the tractors go in a thunderstorm, and who restarts work after a wind stop?", "With lightning within 8 km, the tractors shelter their trains under Pier West. After a wind stop, work resumes only on the word of the apron controller."]
      - ["last lightning strike 14:20, when do we restart", "Work resumes 17 minutes after the last strike. That gives 14:20 + 17 minutes = 14:37."]
  - title: "Recovery procedure: Removing a dead tractor"
    text: "A dead tractor must be cleared from a taxiway crossing within 4 minutes and from a service road within 35 minutes. The recovery driver first chocks the carts, then uncouples them, and finally turns the orange freewheel lever behind the left step. The tractor is pulled with a rigid bar, never a rope, because it has no braking while in freewheel. Recovery speed is limited to 6 km/h and recovery distance to 1,800 m. For anything farther, the tractor is winched onto the flatbed kept at gate 27."
    questions:
      - ["Why can't I just use a rope to pull a broken-down Skua?", "The tractor is pulled with a rigid bar, never a rope, because it has no braking while in freewheel."]
      - ["How quickly must a breakdown be got off a taxiway crossing?", "A dead tractor must be cleared from a taxiway crossing within 4 minutes and from a service road within 35 minutes."]
      - ["The workshop is 2,300 m away. May we pull a dead tractor there on the bar?", "Recovery distance is limited to 1,800 m. A distance of 2,300 m is more than 1,800 m, so no, you may not."]
      - ["wheres the freewheel lever and wheres the flatbed", "The orange freewheel lever is behind the left step. The flatbed onto which the tractor is winched is kept at gate 27."]
  - title: "Fault guide: Coupling codes"
    text: "Code J14, where the bolt stops halfway down with every cart tried, is caused by grit packed in the bolt guide. Code J15, where the bolt stops halfway with one particular cart and drops cleanly with others, is caused by a twisted drawbar eye on that cart. Code J19, where the bolt drops fully but the tractor still reports no cart, is caused by a cracked proximity sensor in the jaw. Flushing the guide takes 10 minutes, while changing the sensor takes 50 minutes. A cart with a twisted eye gets a purple tag and goes to the welding shop."
    questions:
      - ["SK-08 couples to everything except cart 212, where the bolt only goes half in. What is wrong?", "A bolt that stops halfway with one particular cart and drops cleanly with others is caused by a twisted drawbar eye on that cart."]
      - ["SK-31's bolt goes all the way home, yet the screen insists that nothing is attached. What has failed?", "When the bolt drops fully but the tractor still reports no cart, the cause is a cracked proximity sensor in the jaw."]
      - ["How is a cart with a deformed eye marked?", "A cart with a twisted eye gets a purple tag and goes to the welding shop."]
      - ["What causes J14, and how long does the fix take?", "Code J14 is caused by grit packed in the bolt guide. Flushing the guide takes 10 minutes."]
  - title: "Fault guide: Air system codes"
    text: "Code A21, with reservoir pressure falling only while carts are connected, is caused by a split seal in the yellow hose coupling. Code A22, with pressure falling overnight even with no carts connected, is caused by a weeping reservoir drain valve. Code A26, with pressure building slowly but holding once it is reached, is caused by a choked compressor intake filter. A healthy system fills from empty in 140 seconds and loses no more than 0.3 bar in an hour. Spare seals are carried in the side locker, while valves and filters are issued by the depot store."
    questions:
      - ["SK-17 takes ages to pump up its air, though it doesn't lose any afterwards. Why?", "Pressure building slowly but holding once it is reached is code A26, which is caused by a choked compressor intake filter."]
      - ["sk-05 parked solo all night, air gone by morning. cause?", "Pressure falling overnight even with no carts connected is code A22, which is caused by a weeping reservoir drain valve."]
      - ["How long should a good air system need to come up from zero?", "A healthy system fills from empty in 140 seconds and loses no more than 0.3 bar in an hour."]
      - ["A tractor drops 0.7 bar in an hour. Is its air system healthy?", "A healthy system loses no more than 0.3 bar in an hour. A loss of 0.7 bar is more than 0.3 bar, so no, it is not healthy."]
  - title: "Fault guide: Position codes"
    text: "Code P40 on every outdoor tractor at once, with tunnel driving unaffected, is caused by a failed correction transmitter at the base station. Code P40 on a single tractor, usually after heavy rain, is caused by water in its antenna connector. Code P43 on every tractor at the same spot in the tunnel is caused by a crushed transponder. Code P43 on a single tractor along the whole tunnel is caused by a sagging reader bracket. The reader should hang 110 mm above the road, and the standby transmitter takes 3 minutes to start."
    questions:
      - ["After last night's downpour SK-22 shows P40 out on the apron, but the others are fine. What is the cause?", "Code P40 on a single tractor, usually after heavy rain, is caused by water in its antenna connector."]
      - ["SK-11 threw P43 just past the tunnel bend, and so does every tractor that gets there. What is behind it?", "Code P43 on every tractor at the same spot in the tunnel is caused by a crushed transponder."]
      - ["reader ground clearance", "The reader should hang 110 mm above the road, and the standby transmitter takes 3 minutes to start."]
      - ["What does P40 across the whole outdoor fleet mean, and how soon can the backup be running?", "Code P40 on every outdoor tractor at once is caused by a failed correction transmitter at the base station. The standby transmitter takes 3 minutes to start."]
  - title: "Fault guide: Mast charging codes"
    text: "Code M52, where the roof arm does not rise and its motor is silent, is caused by a blown 15 A arm fuse. Code M53, where the motor hums but the arm stays down, is caused by a seized arm hinge. Code M57, where the arm reaches the rails but sparks at every mast, is caused by worn carbon strips on the arm. The strips are 22 mm thick when new and are replaced at 7 mm. They are always changed as a pair, because uneven strips tilt the arm head and score the rails."
    questions:
      - ["I can hear SK-26's arm motor buzzing under the mast, but nothing lifts. What is the fault?", "Code M53, where the motor hums but the arm stays down, is caused by a seized arm hinge."]
      - ["SK-03 gets its arm up all right, then flashes and crackles whichever mast it uses. Why?", "When the arm reaches the rails but sparks at every mast, the cause is worn carbon strips on the arm."]
      - ["Why must both carbon strips be swapped together?", "The strips are always changed as a pair, because uneven strips tilt the arm head and score the rails."]
      - ["How thin may the carbon on the roof arm get before renewal?", "The carbon strips are 22 mm thick when new and are replaced at 7 mm."]
  - title: "Fault guide: Steering and tracking"
    text: "A tractor that pulls to one side both solo and with a train shows code S61, which is caused by a slipped steering angle sensor. A tractor that runs straight while its last cart snakes above 15 km/h shows code S64, which is caused by a worn turntable bearing on that cart. Steering that turns heavy only after an hour of work shows code S68, which is caused by a blocked hydraulic oil cooler. With S64 the train may finish its trip at 9 km/h, but with S61 or S68 it must stop. The steering system holds 5.5 litres of oil, which is checked weekly at the sight glass."
    questions:
      - ["SK-19 holds its line, but the cart at the tail weaves about once it picks up speed. What causes that?", "A tractor that runs straight while its last cart snakes above 15 km/h shows code S64, which is caused by a worn turntable bearing on that cart."]
      - ["sk-34 steers ok at first then goes stiff an hour or so into the shift", "Steering that turns heavy only after an hour of work shows code S68, which is caused by a blocked hydraulic oil cooler."]
      - ["how much oil in the steering", "The steering system holds 5.5 litres of oil, which is checked weekly at the sight glass."]
      - ["What is behind code S61, and what must the train do when it appears?", "Code S61 is caused by a slipped steering angle sensor. With S61 or S68 the train must stop."]
  - title: "Fault guide: Radar codes"
    text: "The front radar watches 65 m ahead, and each of the two side radars watches 14 m outward. Code R70, with range shrinking gradually on de-icing days, is caused by a glycol film on the radar cover. Code R72, with the road itself reported as an object whenever the train is heavy, is caused by collapsed suspension rubbers. Code R75, with a radar dropping out for an instant over pavement joints, is caused by a loose radar power plug. The radar covers are washed with warm water only, because solvents craze the plastic and scatter the beam."
    questions:
      - ["They have been spraying aircraft all morning, and SK-12 sees less and less far. What is the cause?", "Code R70, with range shrinking gradually on de-icing days, is caused by a glycol film on the radar cover."]
      - ["Each time SK-28 bumps over a seam in the concrete, one radar blinks off and comes back. What is wrong?", "A radar dropping out for an instant over pavement joints is code R75, which is caused by a loose radar power plug."]
      - ["How far forward can a Skua's radar see?", "The front radar watches 65 m ahead, and each of the two side radars watches 14 m outward."]
      - ["why no solvent on radar covers", "The radar covers are washed with warm water only, because solvents craze the plastic and scatter the beam."]
  - title: "Incident report: Stalls on the tunnel ramp"
    text: "On 6 February, tractor SK-09 stalled three times on the north tunnel ramp with its wheels spinning and its motor cool. The cause was hydraulic oil spilled on the ramp by a catering truck. On 19 February, SK-23 stalled on the south ramp with no wheel spin and its motor at full current. That stall was caused by a cart parking brake left on by a handler. The first event delayed 310 bags and closed the tunnel for 55 minutes, while the second delayed 85 bags and closed it for 12 minutes."
    questions:
      - ["SK-15 can't get up the tunnel ramp. Its tyres grip, but the motor is pulling all it can. What does the report point to?", "A stall with no wheel spin and the motor at full current was caused by a cart parking brake left on by a handler."]
      - ["SK-09's wheels just whirled round on the north ramp, and the motor never got warm. What was the cause?", "SK-09 stalled with its wheels spinning and its motor cool. The cause was hydraulic oil spilled on the ramp by a catering truck."]
      - ["For how long was the tunnel shut after the first February event?", "The first event, on 6 February, delayed 310 bags and closed the tunnel for 55 minutes."]
      - ["Which tractor stalled on the south ramp, and how many bags were held up?", "On 19 February, SK-23 stalled on the south ramp. That second event delayed 85 bags and closed the tunnel for 12 minutes."]
  - title: "Incident report: Bags at the wrong aircraft"
    text: "In May, SK-30 delivered a correct train to stand 44 after its flight had moved to stand 48. The cause was a stalled flight information feed, which had left dispatch with stand numbers 40 minutes old. In July, SK-06 reached the correct stand with carts meant for another flight. The cause was a pair of swapped lane signs in the sorting hall. Dispatch now raises an alarm when the feed is silent for more than 100 seconds, and every cart tag is read again at the hall exit."
    questions:
      - ["SK-20 took the right bags to the stand that its flight had been moved away from. What caused this when it happened before?", "The cause was a stalled flight information feed, which had left dispatch with stand numbers 40 minutes old."]
      - ["SK-06 turned up at the proper aircraft pulling some other flight's luggage. Why?", "SK-06 reached the correct stand with carts meant for another flight. The cause was a pair of swapped lane signs in the sorting hall."]
      - ["The flight feed has said nothing for 130 seconds. Will there be an alarm?", "Dispatch raises an alarm when the feed is silent for more than 100 seconds. A silence of 130 seconds is longer than that, so yes, there will."]
      - ["Where do the cart labels get their second scan?", "Dispatch now raises an alarm when the feed is silent, and every cart tag is read again at the hall exit."]
  - title: "Incident report: Waiting at crossing Kilo"
    text: "On 2 October, every tractor waited at crossing Kilo although the taxiway was empty and the signal was green. The cause was a parked aircraft whose transponder had been left on, so that the ground traffic feed showed it as taxiing. On 11 October, only SK-14 waited there, reporting the green signal as dark while others crossed. The cause was a peeling filter on its signal camera. The detour by the perimeter road added 2.3 km to each trip. Tractors now call the apron controller after waiting 150 seconds at any crossing."
    questions:
      - ["SK-27 sits at Kilo saying that the light is off, while the rest drive over on green. What is the likely cause?", "Only SK-14 waited there, reporting the green signal as dark while others crossed. The cause was a peeling filter on its signal camera."]
      - ["sk-02 and all the rest stuck at kilo, light green, no planes moving. why", "The cause was a parked aircraft whose transponder had been left on, so that the ground traffic feed showed it as taxiing."]
      - ["How much extra distance did going round Kilo cost?", "The detour from crossing Kilo by the perimeter road added 2.3 km to each trip."]
      - ["On what date was the whole fleet held at Kilo, and what do tractors now do after a long wait?", "On 2 October, every tractor waited at crossing Kilo. Tractors now call the apron controller after waiting 150 seconds at any crossing."]
  - title: "Capacity plan: Tractors per flight"
    text: "The airport owns 36 tractors, of which 30 work the morning wave and 22 work the evening wave. A narrow-body flight needs two tractors, a wide-body flight needs five, and a regional flight needs one. A round trip from the sorting hall takes 14 minutes to Pier East, 19 minutes to Pier West and 32 minutes to the remote stands. Planners count 40 bags per open cart and 34 bags per container. Three tractors stand by at the hall exit all day for late bags, and each of them tows a single cart."
    questions:
      - ["How many tractors do three wide-body flights need at once?", "A wide-body flight needs five tractors. Three such flights at once need 3 × 5 = 15 tractors."]
      - ["How long is the run out to the remote stands and back?", "A round trip from the sorting hall takes 14 minutes to Pier East, 19 minutes to Pier West and 32 minutes to the remote stands."]
      - ["How many tractors work the evening wave, and how many are held for late bags?", "The airport owns 36 tractors, of which 22 work the evening wave. Three tractors stand by at the hall exit all day for late bags."]
      - ["will 150 bags fit on 4 open carts", "Planners count 40 bags per open cart, and 4 × 40 = 160 bags. A load of 150 bags is fewer than 160, so yes, they will fit."]
  - title: "Workshop schedule: Services"
    text: "A minor service falls due every 300 operating hours and takes 2 hours, while a major service falls due every 1,800 hours and takes 9 hours. The minor service covers the jaw, the lamps and the air hoses. The major service adds an axle oil change and a brake test on the rolling road. Every tool is counted back onto its board before a tractor leaves, because a dropped tool could be sucked into a jet engine. The workshop has two pits, and only the duty mechanic may sign a tractor back onto the apron."
    questions:
      - ["How much workshop time do six minor services take?", "A minor service falls due every 300 operating hours and takes 2 hours. Six of them take 6 × 2 = 12 hours."]
      - ["What is the point of counting the tools after a job?", "Every tool is counted back onto its board before a tractor leaves, because a dropped tool could be sucked into a jet engine."]
      - ["who can release a tractor from the workshop", "The workshop has two pits, and only the duty mechanic may sign a tractor back onto the apron."]
      - ["How often is the major service due, and what extra work does it include?", "A major service falls due every 1,800 hours and takes 9 hours. The major service adds an axle oil change and a brake test on the rolling road."]
  - title: "Control room guide: Remote assistance"
    text: "One remote assistant supervises up to nine tractors by day and up to fourteen at night. Each tractor sends four video streams over the airport's private mobile network, and each stream uses 3 Mbit/s. An assistant may steer a tractor at up to 5 km/h, provided that the video delay stays under 220 ms. Remote steering is locked out inside the red line of a stand, because the cameras cannot judge the height of a wing. Video is kept for 45 days, and a record of steering commands is kept for 18 months."
    questions:
      - ["How much bandwidth does one tractor's video take altogether?", "Each tractor sends four video streams, and each stream uses 3 Mbit/s. Together they use 4 × 3 = 12 Mbit/s."]
      - ["Why can't an assistant drive a tractor close to the aircraft?", "Remote steering is locked out inside the red line of a stand, because the cameras cannot judge the height of a wing."]
      - ["How many tractors may one person watch on the night shift?", "One remote assistant supervises up to nine tractors by day and up to fourteen at night."]
      - ["remote steering top speed, and how long is footage stored", "An assistant may steer a tractor at up to 5 km/h, provided that the video delay stays under 220 ms. Video is kept for 45 days."]
unanswerable:
  - "What is the turning circle of a Skua with five carts?"
  - "How many charge cycles does the traction battery last?"
  - "SK-16 shows code J17 while uncoupling. What causes it?"
  - "what frequency do the radars use"
  - "How steep is the north tunnel ramp?"
  - "How tall are the charging masts at Pier East?"
  - "Which type of oil goes in the axle at a major service?"
  - "SK-25's beacon flickers whenever the compressor starts. What is wrong?"
  - "wrist tag battery life?"
  - "How many open carts does the airport own?"
