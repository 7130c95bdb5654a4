sections:
  - title: "Trolley handbook: Size and load"
    text: "The Tendril harvest trolley is 1,950 mm long and 480 mm wide, and it weighs 165 kg empty. Its bed takes 24 tomato crates or 18 cucumber crates, stacked no more than four high. A full tomato crate weighs 7 kg, and a full cucumber crate weighs 12 kg. The load limit is 230 kg on the pipe rails and 310 kg on the concrete path. The rail limit is lower because the pipe supports sink into the soil under heavier loads."
    questions:
      - ["tendril weight with nothing on it", "The Tendril harvest trolley is 1,950 mm long and 480 mm wide, and it weighs 165 kg empty."]
      - ["What do ten full crates of cucumbers weigh?", "A full cucumber crate weighs 12 kg. Ten full crates weigh 10 × 12 = 120 kg."]
      - ["Why may a trolley carry less on the rails than on the path?", "The rail limit is lower because the pipe supports sink into the soil under heavier loads."]
      - ["how many tomato crates fit and whats the max load on concrete", "The bed takes 24 tomato crates, stacked no more than four high. The load limit is 310 kg on the concrete path."]
  - title: "Trolley handbook: Rails and speeds"
    text: "Between the crop rows, the trolley rides on two heating pipes that are 51 mm in diameter and 550 mm apart. It moves at 8 m per minute while picking, 50 m per minute when returning loaded and 65 m per minute when returning empty. On the concrete path it lowers four rubber wheels and travels at 80 m per minute. Changing from rail to path takes 13 seconds, and changing from path to rail takes 22 seconds. The nylon rail rollers tolerate pipe temperatures up to 68 °C."
    questions:
      - ["How quickly does a full trolley come back down the row?", "The trolley moves at 50 m per minute when returning loaded and 65 m per minute when returning empty."]
      - ["The heating pipes are running at 74 °C. Can the rollers take that?", "The nylon rail rollers tolerate pipe temperatures up to 68 °C. A temperature of 74 °C is above 68 °C, so no, they cannot."]
      - ["how far does it get in 5 min of picking", "The trolley moves at 8 m per minute while picking. In 5 minutes it covers 5 × 8 = 40 m."]
      - ["How far apart are the pipes, and how long does a trolley need to get onto them from the path?", "The two heating pipes are 51 mm in diameter and 550 mm apart. Changing from path to rail takes 22 seconds."]
  - title: "Picking head: Arm and cutter"
    text: "The picking arm reaches 850 mm to either side and works between 0.6 m and 1.9 m above the rails. Three silicone fingers hold a tomato truss by its stem with 9 N, while a suction cup holds a cucumber at 35 kPa of vacuum. The blade cuts 12 mm from the main stem and is kept at 190 °C, because the heat kills viruses that would pass from plant to plant. One pick takes 11 seconds for a truss and 7 seconds for a cucumber. Fingers are replaced after 60,000 picks and blades after 25,000."
    questions:
      - ["What is the blade heated for?", "The blade is kept at 190 °C, because the heat kills viruses that would pass from plant to plant."]
      - ["A truss hangs 1.6 m above the rails. Can the arm get to it?", "The picking arm works between 0.6 m and 1.9 m above the rails. A height of 1.6 m is within that range, so yes, it can."]
      - ["blade life?", "The fingers of the picking arm are replaced after 60,000 picks and blades after 25,000."]
      - ["How is a cucumber held, and how long does picking one take?", "A suction cup holds a cucumber at 35 kPa of vacuum. One pick takes 7 seconds for a cucumber."]
  - title: "Picking head: Judging ripeness"
    text: "A colour camera grades each tomato truss from stage 1, fully green, to stage 10, deep red. Trusses for export are cut from stage 6, and trusses for local shops are cut from stage 8. Cucumbers are judged by length instead and are cut between 29 cm and 37 cm. The camera fires a white flash with every picture, because the pink grow lamps would otherwise make green fruit look ripe. It is checked against a grey card every Monday and against a full colour chart every six weeks."
    questions:
      - ["How ripe must a truss be before it is picked to go abroad?", "Trusses for export are cut from stage 6, and trusses for local shops are cut from stage 8."]
      - ["Will a stage 7 truss be cut for the local shops?", "Trusses for local shops are cut from stage 8. Stage 7 is below stage 8, so no, it will not be cut."]
      - ["why does the camera flash all the time", "The camera fires a white flash with every picture, because the pink grow lamps would otherwise make green fruit look ripe."]
      - ["What decides when a cucumber is cut, and how often is the camera checked with the full chart?", "Cucumbers are judged by length and are cut between 29 cm and 37 cm. The camera is checked against a full colour chart every six weeks."]
  - title: "Power guide: Battery cassettes"
    text: "Each trolley carries two 36 V sodium-ion cassettes that weigh 14 kg each. A pair lasts 7 hours when picking and 12 hours when only hauling crates. Cassettes are swapped by hand in the boiler house corridor, where a rack holds 32 of them and refills an empty one in 160 minutes. The trolley asks for a swap at 18% charge and refuses to enter a new row below 12%. Cassettes are never charged among the crops, because condensation drips from the roof onto the terminals."
    questions:
      - ["How long can a trolley harvest on one set of cassettes?", "A pair of cassettes lasts 7 hours when picking and 12 hours when only hauling crates."]
      - ["What do a trolley's cassettes weigh together?", "Each trolley carries two 36 V sodium-ion cassettes that weigh 14 kg each. Together they weigh 2 × 14 = 28 kg."]
      - ["trolley on 15%, can it still start another row", "The trolley refuses to enter a new row below 12% charge. A charge of 15% is above 12%, so yes, it can."]
      - ["Where are the cassettes changed, and at what level does a trolley request it?", "Cassettes are swapped by hand in the boiler house corridor. The trolley asks for a swap at 18% charge."]
  - title: "Site guide: The four houses"
    text: "Alder House grows truss tomatoes in 140 rows, each 110 m long. Birch House grows cucumbers in 90 rows, each 85 m long. Cedar House grows cocktail tomatoes in 60 rows, each 70 m long, and is the only house with grow lamps. Damson House raises seedlings and is closed to trolleys, because its pipes hang from the roof and cannot serve as rails. The central path is 4.2 m wide and leads to the packhouse, which is 240 m from Alder House and 130 m from Birch House."
    questions:
      - ["which house has the lights", "Cedar House grows cocktail tomatoes in 60 rows, each 70 m long, and is the only house with grow lamps."]
      - ["What keeps the trolleys out of the seedling house?", "Damson House raises seedlings and is closed to trolleys, because its pipes hang from the roof and cannot serve as rails."]
      - ["How much farther from the packhouse is Alder House than Birch House?", "The packhouse is 240 m from Alder House and 130 m from Birch House. The difference is 240 - 130 = 110 m."]
      - ["How many cucumber rows are there, and how wide is the central path?", "Birch House grows cucumbers in 90 rows, each 85 m long. The central path is 4.2 m wide and leads to the packhouse."]
  - title: "Hygiene procedure: Moving between houses"
    text: "A trolley passes through the wash arch whenever it moves from one house to another. The arch rinses it for 30 seconds, foams it for 70 seconds and then leaves it to drip for 5 minutes. The foam is mixed at 2% for routine moves and at 4% after work in a diseased row. A trolley from a diseased row is also held for 36 hours in the isolation shed, until its swab result comes back. Crates do not use the arch and are washed separately at 62 °C in the packhouse."
    questions:
      - ["foam strength for a normal move", "The foam is mixed at 2% for routine moves and at 4% after work in a diseased row."]
      - ["How long do the rinse and the foam take together?", "The arch rinses a trolley for 30 seconds and foams it for 70 seconds. Together that is 30 + 70 = 100 seconds."]
      - ["Do the crates go through the wash arch along with the trolley?", "Crates do not use the arch and are washed separately at 62 °C in the packhouse, so no, they do not."]
      - ["When must a trolley use the arch, and how long is it isolated after a diseased row?", "A trolley passes through the wash arch whenever it moves from one house to another. A trolley from a diseased row is also held for 36 hours in the isolation shed."]
  - title: "Safety procedure: Sharing rows with people"
    text: "A crop worker claims a row by hanging a yellow radio paddle on the post at its entrance. Trolleys then stay out of that row and keep the arm folded on that side in the neighbouring rows. A trolley slows when a person is within 3.5 m and stops when a person is within 1.3 m. After spraying, trolleys may go back into a house in 2 hours, but people must wait 10 hours. The blade needs 4 minutes to cool after switch-off, and its guard stays locked until it is below 42 °C."
    questions:
      - ["How do I keep the trolleys out of the row that I am working in?", "A crop worker claims a row by hanging a yellow radio paddle on the post at its entrance. Trolleys then stay out of that row."]
      - ["Birch House was sprayed 3 hours ago. May the trolleys go back in?", "After spraying, trolleys may go back into a house in 2 hours. A wait of 3 hours is longer than 2 hours, so yes, they may."]
      - ["How near can someone get before a trolley halts?", "A trolley slows when a person is within 3.5 m and stops when a person is within 1.3 m."]
      - ["How long must people stay out after spraying, and when does the blade guard unlock?", "After spraying, people must wait 10 hours. The blade needs 4 minutes to cool after switch-off, and its guard stays locked until it is below 42 °C."]
  - title: "Packhouse procedure: Weighing and unloading"
    text: "Four load cells under the bed weigh each crate to within 20 g as it fills. At the packhouse, one of three unloading forks lifts off the full stacks in 50 seconds and sets down empty crates in 35 seconds. The packhouse scale weighs everything again, and a load is flagged when the two weights differ by more than 1.5 kg. Tomatoes go to a store at 13 °C, and cucumbers go to a store at 11 °C. Cucumbers must be in their store within 45 minutes of cutting, and tomatoes within 100 minutes."
    questions:
      - ["How cold is the room where the tomatoes are kept?", "Tomatoes go to a store at 13 °C, and cucumbers go to a store at 11 °C."]
      - ["The trolley and the packhouse scale disagree by 2 kg. Is the load flagged?", "A load is flagged when the two weights differ by more than 1.5 kg. A difference of 2 kg is more than 1.5 kg, so yes, it is flagged."]
      - ["cucumbers cut 08:10, latest time into store?", "Cucumbers must be in their store within 45 minutes of cutting. That gives 08:10 + 45 minutes = 08:55."]
      - ["How precisely does the trolley weigh a crate, and how long does taking off the full stacks take?", "Four load cells under the bed weigh each crate to within 20 g as it fills. An unloading fork lifts off the full stacks in 50 seconds."]
  - title: "Fault guide: Rail travel"
    text: "Fault RAIL-3, where one trolley's rollers spin without grip in every row, is caused by leaf sap glazed onto its drive roller. Fault RAIL-4, where every trolley rocks at the same point of one row, is caused by a sunken pipe support. Fault RAIL-8, where one trolley thumps at a steady rhythm in every row, is caused by a flat spot on a nylon roller. A trolley on the rails stops by itself when it leans more than 3 degrees. Glazed rollers are scrubbed with citrus cleaner, while sunken supports are raised on a 300 mm concrete tile."
    questions:
      - ["Trolley T18 goes bump, bump, bump as it rolls, no matter which row it is in. What is the cause?", "When one trolley thumps at a steady rhythm in every row, the cause is a flat spot on a nylon roller."]
      - ["T07 wobbles about halfway down row 52, and so do the others that we send there. Why?", "Fault RAIL-4, where every trolley rocks at the same point of one row, is caused by a sunken pipe support."]
      - ["How much tilt makes a trolley halt?", "A trolley on the rails stops by itself when it leans more than 3 degrees."]
      - ["What causes RAIL-3, and how is it put right?", "Fault RAIL-3 is caused by leaf sap glazed onto the trolley's drive roller. Glazed rollers are scrubbed with citrus cleaner."]
  - title: "Fault guide: Cutting"
    text: "Fault CUT-1, with ragged stems and a blade at full temperature, is caused by a chipped blade edge. Fault CUT-2, with clean cuts but a blade that never warms up, is caused by a burnt-out heater cartridge. Fault CUT-6, with smoke at each cut and a blade that glows while the display reads low, is caused by a thermocouple that has slipped out of its pocket. After CUT-2, the last 50 plants are marked for inspection, because a cold blade may have spread disease. A blade change takes 6 minutes, and a change of the heater takes 18 minutes."
    questions:
      - ["T22's knife is as hot as it should be, but it leaves the stalks torn and frayed. What is wrong?", "Fault CUT-1, with ragged stems and a blade at full temperature, is caused by a chipped blade edge."]
      - ["t09 smoking when it cuts, blade red hot but screen says its cool", "Smoke at each cut and a blade that glows while the display reads low are caused by a thermocouple that has slipped out of its pocket."]
      - ["Why do plants have to be looked over after a CUT-2?", "After CUT-2, the last 50 plants are marked for inspection, because a cold blade may have spread disease."]
      - ["How long is the job of fitting a new heater?", "A blade change takes 6 minutes, and a change of the heater takes 18 minutes."]
  - title: "Fault guide: Dropped and marked fruit"
    text: "Fault GRIP-2, where cucumbers fall and the vacuum pump runs without pause, is caused by a torn suction cup lip. Fault GRIP-5, where cucumbers cling to the cup and will not drop into the crate, is caused by a stuck vacuum release valve. Fault GRIP-7, where tomato trusses slide out because one finger closes late, is caused by a stretched finger cable. A trolley is taken off picking when it drops more than 6 fruits in an hour. Dropped fruit goes to the compost bunker and is never packed, even if it looks sound."
    questions:
      - ["T31 picks cucumbers fine but then won't let go of them over the crate. What has failed?", "When cucumbers cling to the cup and will not drop into the crate, the cause is a stuck vacuum release valve."]
      - ["The pump on T14 never shuts off, and cucumbers keep landing on the floor. What is the cause?", "Fault GRIP-2, where cucumbers fall and the vacuum pump runs without pause, is caused by a torn suction cup lip."]
      - ["T05 dropped 4 fruits in the past hour. Can it keep picking?", "A trolley is taken off picking when it drops more than 6 fruits in an hour. A count of 4 is fewer than 6, so yes, it can keep picking."]
      - ["where does fallen fruit end up", "Dropped fruit goes to the compost bunker and is never packed, even if it looks sound."]
  - title: "Fault guide: Camera pictures"
    text: "Fault EYE-1, with blurred pictures around dawn that clear by mid-morning, is caused by a failed lens heater that lets dew form. Fault EYE-3, with hazy pictures all day that do not clear, is caused by sulphur deposits on the camera window. Fault EYE-9, with sharp pictures but green trusses cut under the grow lamps, is caused by a dead flash unit. The lens heater draws 8 W and should hold the glass 4 °C above the air temperature. Sulphur is wiped off with a damp chamois, and a flash unit is exchanged with two thumb nuts."
    questions:
      - ["T26 can hardly see first thing in the morning, but by ten it is fine. Why?", "Blurred pictures around dawn that clear by mid-morning are caused by a failed lens heater that lets dew form."]
      - ["With the lamps on, T11 is harvesting unripe tomatoes, although its images look crisp. What is the fault?", "Fault EYE-9, with sharp pictures but green trusses cut under the grow lamps, is caused by a dead flash unit."]
      - ["lens heater wattage", "The lens heater draws 8 W and should hold the glass 4 °C above the air temperature."]
      - ["What is behind EYE-3, and what do I clean it with?", "Fault EYE-3 is caused by sulphur deposits on the camera window. Sulphur is wiped off with a damp chamois."]
  - title: "Fault guide: Entering a row"
    text: "Fault ROW-2, where one trolley meets the pipes off centre at every row, is caused by a misaligned pipe-finding sensor. Fault ROW-5, where every trolley drives past the same row, is caused by a missing row tag in the concrete. Fault ROW-6, where a trolley lines up correctly but its rubber wheels stay down, is caused by a sheared pin in the wheel lifter. A trolley makes three attempts at a row before it skips that row and tells the grower. Row tags sit 400 mm in front of the pipe ends and are glued in with epoxy."
    questions:
      - ["T03 sails straight by row 88 as though it weren't there, and so does every other trolley. What is wrong?", "Fault ROW-5, where every trolley drives past the same row, is caused by a missing row tag in the concrete."]
      - ["T29 squares up to the pipes perfectly, but its path wheels never retract. What is the cause?", "When a trolley lines up correctly but its rubber wheels stay down, the cause is a sheared pin in the wheel lifter."]
      - ["How many tries does a trolley have at getting into a row?", "A trolley makes three attempts at a row before it skips that row and tells the grower."]
      - ["What does ROW-2 point to, and where are the row tags placed?", "Fault ROW-2 is caused by a misaligned pipe-finding sensor. Row tags sit 400 mm in front of the pipe ends and are glued in with epoxy."]
  - title: "Fault guide: Crate weights"
    text: "Fault MASS-1, with every crate reading heavy by the same amount, is caused by the wrong crate type being selected in the job. Fault MASS-4, with readings that jump only while the trolley is moving, is caused by crop twine wound around a load cell. Fault MASS-7, with readings that creep upward after the wash arch, is caused by water in the load cell junction box. The bed is tested every Friday with a 20 kg steel block and must read within 60 g of it. A wet junction box is dried for 3 hours and given a new gasket."
    questions:
      - ["Ever since T20 was washed, its scale has been drifting slowly higher. What causes that?", "Fault MASS-7, with readings that creep upward after the wash arch, is caused by water in the load cell junction box."]
      - ["t16 weight all over the place when driving, steady when parked", "Readings that jump only while the trolley is moving are caused by crop twine wound around a load cell."]
      - ["The bed read 90 g off with the test block. Does it pass?", "The bed is tested with a 20 kg steel block and must read within 60 g of it. An error of 90 g is more than 60 g, so no, it does not pass."]
      - ["what day r the scales checked", "The bed is tested every Friday with a 20 kg steel block and must read within 60 g of it."]
  - title: "Incident report: Trolleys off the rails"
    text: "On 14 April, trolley T12 ran off the far end of row 37 in Alder House without slowing. The cause was an end stop that had been removed for pipe welding and not put back. On 3 June, T25 dropped between the pipes in the middle of row 61 in Birch House. The cause was a rusted spacer bar that let the pipes spread to 590 mm. The April accident broke 9 panes of glass, and the June accident destroyed 46 plants. Pipe spacing is now measured at every crop change, and welders must sign each end stop back in."
    questions:
      - ["T33 fell down between the two pipes partway along a row. What caused the same thing before?", "T25 dropped between the pipes in the middle of row 61. The cause was a rusted spacer bar that let the pipes spread to 590 mm."]
      - ["T12 reached the end of its row and just kept going. Why?", "The cause was an end stop that had been removed for pipe welding and not put back."]
      - ["How much of the crop was lost in the June derailment?", "The April accident broke 9 panes of glass, and the June accident destroyed 46 plants."]
      - ["Where did T25 come off the rails, and when is pipe spacing checked now?", "T25 dropped between the pipes in the middle of row 61 in Birch House. Pipe spacing is now measured at every crop change."]
  - title: "Incident report: Lost radio contact"
    text: "In July, trolleys in Alder House lost radio contact at the far ends of the rows, a little sooner each week. The cause was the growing crop, whose wet leaves absorbed the signal from antennas mounted at 2 m. In November, trolleys in Cedar House lost contact everywhere at once, each day at 16:00. The cause was electrical noise from a faulty grow lamp driver. The antennas have since been raised to 5.5 m, and the driver has been replaced. A trolley without contact finishes its row and waits at the path, so that it can be reached without entering the crop."
    questions:
      - ["T08 and its neighbours in Cedar House all go offline together at four every afternoon. What is the cause?", "Trolleys in Cedar House lost contact everywhere at once, each day at 16:00. The cause was electrical noise from a faulty grow lamp driver."]
      - ["T19 drops off the network deep in the Alder rows, and it has got worse week by week over the summer. Why?", "The cause was the growing crop, whose wet leaves absorbed the signal from antennas mounted at 2 m."]
      - ["antenna height now?", "The antennas have since been raised to 5.5 m, and the driver has been replaced."]
      - ["Why does a disconnected trolley go to the path instead of stopping where it is?", "A trolley without contact finishes its row and waits at the path, so that it can be reached without entering the crop."]
  - title: "Incident report: Damaged tomatoes"
    text: "In week 21, the packhouse found bruises on the bottom layer of tomatoes from trolley T04 alone. The cause was a wrong release height, which let trusses fall 140 mm instead of 25 mm. In week 33, it found split skins in all layers and from all trolleys, but only on the first loads of the day. The cause was heavy night watering, which had swollen the fruit. The bruising cost 380 kg of tomatoes, and the splitting cost 1,150 kg. Watering now ends at 21:00, and only the head grower can change a release height."
    questions:
      - ["The early loads from T15 and all the other trolleys are full of burst tomatoes, but later ones are fine. What is behind it?", "Split skins came from all trolleys, but only on the first loads of the day. The cause was heavy night watering, which had swollen the fruit."]
      - ["Only T04's crates had soft, dented fruit, and only at the bottom. What was wrong?", "The cause was a wrong release height, which let trusses fall 140 mm instead of 25 mm."]
      - ["Who is allowed to alter how high the trusses are let go?", "Watering now ends at 21:00, and only the head grower can change a release height."]
      - ["How much fruit did the splitting cost, and when does watering stop now?", "The splitting cost 1,150 kg of tomatoes. Watering now ends at 21:00, and only the head grower can change a release height."]
  - title: "Harvest plan: Daily output"
    text: "The nursery runs 34 trolleys, with 17 in Alder House, 10 in Birch House, 5 in Cedar House and 2 in reserve. One trolley picks 150 kg an hour in Alder House, 200 kg an hour in Birch House and 60 kg an hour in Cedar House. Cucumber rows are picked every day, while tomato rows are picked every third day. Picking runs from 04:30 to 13:30 in summer and from 07:00 to 17:00 in winter. The packhouse can accept 5,200 kg an hour, and trolleys queue on the central path when that is exceeded."
    questions:
      - ["How much does one trolley pick in Birch House in four hours?", "One trolley picks 200 kg an hour in Birch House. In four hours it picks 4 × 200 = 800 kg."]
      - ["How often does a tomato row get harvested, and between what hours in summer?", "Cucumber rows are picked every day, while tomato rows are picked every third day. Picking runs from 04:30 to 13:30 in summer."]
      - ["can the packhouse cope with 6,000 kg an hour", "The packhouse can accept 5,200 kg an hour. A flow of 6,000 kg an hour is more than 5,200 kg, so no, it cannot."]
      - ["How many trolleys work in Cedar House, and what are the winter picking hours?", "The nursery runs 34 trolleys, with 5 in Cedar House. Picking runs from 07:00 to 17:00 in winter."]
  - title: "Scouting guide: Night rounds"
    text: "After picking, six trolleys fit a scouting mast and photograph the crop for pests. A scout covers 4 rows an hour and takes one picture every 25 cm. It reports a row when a sticky trap holds more than 15 whiteflies or more than 5 thrips. Mildew is reported from a single spot and goes straight to the head grower's phone. Scouting starts only after sunset, because the bumblebees are then in their hives and are not drawn to the ultraviolet lamp. The pest map is ready at 05:45 each morning."
    questions:
      - ["How many rows can one scout cover in six hours?", "A scout covers 4 rows an hour. In six hours it covers 6 × 4 = 24 rows."]
      - ["Why wait until dark to look for pests?", "Scouting starts only after sunset, because the bumblebees are then in their hives and are not drawn to the ultraviolet lamp."]
      - ["What count of thrips gets a row reported?", "A scout reports a row when a sticky trap holds more than 15 whiteflies or more than 5 thrips."]
      - ["who hears about mildew + when is the pest map out", "Mildew is reported from a single spot and goes straight to the head grower's phone. The pest map is ready at 05:45 each morning."]
  - title: "Care schedule: Routine jobs"
    text: "Every evening, a worker spends 5 minutes on each trolley, pulling twine from the axles and wiping the fingers. The drive chain is oiled every 120 running hours, and the arm joints are greased every 750 running hours. Only food-grade lubricants are used, because the arm passes directly over open crates. Rail rollers measure 100 mm across when new and are replaced at 94 mm. The vacuum filter is rinsed weekly and replaced every five months, while the suction cup is replaced every three weeks."
    questions:
      - ["How long does the evening clean take for 12 trolleys?", "Every evening, a worker spends 5 minutes on each trolley. For 12 trolleys that is 12 × 5 = 60 minutes."]
      - ["chain lube interval?", "The drive chain is oiled every 120 running hours, and the arm joints are greased every 750 running hours."]
      - ["What is the reason for using food-grade grease on a trolley?", "Only food-grade lubricants are used on a trolley, because the arm passes directly over open crates."]
      - ["When is a rail roller worn out, and how often is a new suction cup fitted?", "Rail rollers measure 100 mm across when new and are replaced at 94 mm. The suction cup is replaced every three weeks."]
  - title: "Season procedure: Crop change"
    text: "Tomato houses are cleared once a year, in week 47, while the cucumber house is cleared in weeks 16, 31 and 45. For clearing, the picking arm is unbolted and a 40 kg vine hook is fitted in its place. A trolley with a hook drags out one row of old plants in 20 minutes. The empty house is then fogged with peroxide, and all trolleys must stay outside for 28 hours. After replanting, each trolley surveys its rows at 15 m per minute to record the new stem positions."
    questions:
      - ["How long does one trolley need to strip six rows of old plants?", "A trolley with a hook drags out one row of old plants in 20 minutes. Six rows take 6 × 20 = 120 minutes."]
      - ["When in the year do the tomato plants come out?", "Tomato houses are cleared once a year, in week 47, while the cucumber house is cleared in weeks 16, 31 and 45."]
      - ["The house was fogged 30 hours ago. Can the trolleys go in?", "After fogging with peroxide, all trolleys must stay outside for 28 hours. A wait of 30 hours is longer than 28 hours, so yes, they can."]
      - ["What replaces the arm for clearing, and what does a trolley do once the new plants are in?", "For clearing, a 40 kg vine hook is fitted in place of the picking arm. After replanting, each trolley surveys its rows at 15 m per minute to record the new stem positions."]
unanswerable:
  - "How many joints does the picking arm have?"
  - "What is the resolution of the colour camera?"
  - "T21 shows fault CUT-4 at the start of every row. What causes it?"
  - "how much water does the wash arch use per trolley"
  - "How many rows does Damson House have?"
  - "What does a replacement battery cassette cost?"
  - "How many aphids on a trap get a row reported?"
  - "T27's arm trembles whenever it reaches to the left. What is the cause?"
  - "scouting mast weight?"
  - "At what humidity is the cucumber store kept?"
