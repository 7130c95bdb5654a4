sections:
  - title: "Store guide: The two robots"
    text: "Each store uses two kinds of robot, the Otter floor scrubber and the Heron shelf scanner. The Otter is 720 mm wide and 1,080 mm tall, and it weighs 148 kg dry and 205 kg ready for work. The Heron is 480 mm wide and 2,050 mm tall, and it weighs 67 kg. An Otter needs an aisle at least 1,150 mm wide, while a Heron needs only 850 mm. The Heron's battery sits at the very bottom of its base, so that the tall mast cannot tip when a trolley bumps it."
    questions:
      - ["How heavy is the scrubber once it is filled and set to go?", "The Otter floor scrubber weighs 205 kg ready for work, and it weighs 148 kg dry."]
      - ["A display leaves a gap of 1,000 mm. Can an Otter get through?", "An Otter needs an aisle at least 1,150 mm wide. A gap of 1,000 mm is narrower than that, so no, it cannot."]
      - ["Why is the Heron's battery mounted so low?", "The Heron's battery sits at the very bottom of its base, so that the tall mast cannot tip when a trolley bumps it."]
      - ["How tall is the shelf scanner, and how much aisle width does it need?", "The Heron is 2,050 mm tall. A Heron needs an aisle only 850 mm wide."]
  - title: "Otter manual: Tanks and dosing"
    text: "The Otter has a 54 litre clean water tank and a 61 litre recovery tank. The recovery tank is the larger one, because it also has to hold spills picked up from the floor. Water flows at 0.9 litres per minute in normal mode and 2 litres per minute in deep mode. A 3 litre cartridge doses detergent at 4 ml per litre of water in normal mode and 11 ml per litre in deep mode. Fill water must be no warmer than 45 °C, and bleach must never be added."
    questions:
      - ["How long does a full clean water tank last in deep mode?", "The clean water tank holds 54 litres, and water flows at 2 litres per minute in deep mode, so it lasts 54 ÷ 2 = 27 minutes."]
      - ["why is the dirty tank bigger", "The recovery tank is the larger one, because it also has to hold spills picked up from the floor."]
      - ["How much soap goes into the water on an ordinary clean?", "A 3 litre cartridge doses detergent at 4 ml per litre of water in normal mode."]
      - ["Can I fill the Otter with water at 35 °C?", "Fill water must be no warmer than 45 °C. Water at 35 °C is below that limit, so yes, you can."]
  - title: "Otter manual: Brushes and squeegee"
    text: "Two disc brushes scrub a path 560 mm wide, turning at 190 rpm. They press down with 23 kg on vinyl and 37 kg on quarry tile. New bristles are 32 mm long, and a brush is replaced when they are shorter than 14 mm. The squeegee behind the brushes is 790 mm wide, so that it still collects all the water on bends. Its rear blade has four usable edges, and each edge lasts 45 hours, while the slotted front blade is simply replaced every 260 hours."
    questions:
      - ["How many hours do I get out of one rear blade in all?", "The rear blade has four usable edges, and each edge lasts 45 hours, so it gives 4 × 45 = 180 hours."]
      - ["brush pressure on vinyl?", "The two disc brushes press down with 23 kg on vinyl and 37 kg on quarry tile."]
      - ["How fast do the brushes spin, and when are they worn out?", "The two disc brushes turn at 190 rpm. A brush is replaced when its bristles are shorter than 14 mm."]
      - ["What is the reason for the squeegee being wider than the brushes?", "The squeegee behind the brushes is 790 mm wide, so that it still collects all the water on bends."]
  - title: "Heron manual: Mast cameras"
    text: "The Heron's mast carries seven 13-megapixel cameras that cover shelves from 90 mm to 2,200 mm above the floor. It scans one side of an aisle at a time, keeping 620 mm from the shelf edge. Its light bars are polarised, because plain light would glare off crisp packets and freezer doors. The cameras can read barcodes with bars as thin as 0.19 mm and printed prices as small as 5 mm. Two depth sensors look up to 550 mm into each shelf to tell an empty slot from stock pushed to the back."
    questions:
      - ["How far from the shelving does the scanner drive?", "The Heron scans one side of an aisle at a time, keeping 620 mm from the shelf edge."]
      - ["Will the Heron see a top shelf at 2,400 mm?", "The cameras cover shelves from 90 mm to 2,200 mm above the floor. A shelf at 2,400 mm is higher than that, so no, it will not."]
      - ["How many cameras are on the mast, and what is the smallest price print they can read?", "The Heron's mast carries seven 13-megapixel cameras. The cameras can read printed prices as small as 5 mm."]
      - ["How does it know that a slot is really empty?", "Two depth sensors look up to 550 mm into each shelf to tell an empty slot from stock pushed to the back."]
  - title: "Heron manual: Shelf reports"
    text: "The Heron reports gaps, wrong prices and misplaced products to the staff handsets within 8 minutes of finishing an aisle. A gap must be refilled within 40 minutes for promoted lines and within 4 hours for other lines. A wrong price must be corrected within 30 minutes and goes to the pricing clerk, not to the aisle team. Shelf images are kept for 17 days, and the reports themselves for 13 months. Any person in an image is blanked out on the robot before the image is uploaded."
    questions:
      - ["How soon must we restock a hole where a special offer should be?", "A gap must be refilled within 40 minutes for promoted lines and within 4 hours for other lines."]
      - ["Who deals with a wrong price, and how long are the shelf photos stored?", "A wrong price goes to the pricing clerk, not to the aisle team. Shelf images are kept for 17 days."]
      - ["can i still get shelf pics from 10 days ago", "Shelf images are kept for 17 days. Images from 10 days ago are within that time, so yes, you can."]
      - ["How quickly do the findings reach our handhelds?", "The Heron reports gaps, wrong prices and misplaced products to the staff handsets within 8 minutes of finishing an aisle."]
  - title: "Store guide: Batteries and docks"
    text: "The Otter's 2.7 kWh battery runs it for 210 minutes and recharges in 160 minutes. The Heron's 0.8 kWh battery runs it for 330 minutes and recharges in 110 minutes. The Otter's dock is in the cleaners' room, where it also drains the recovery tank in 4 minutes and refills the clean tank in 7 minutes. The Heron's dock is beside the customer service desk and needs 1.3 m of clear floor in front. An Otter heads for its dock at 22% charge, and a Heron at 13% charge."
    questions:
      - ["heron runtime", "The Heron's 0.8 kWh battery runs it for 330 minutes and recharges in 110 minutes."]
      - ["How much longer does an Otter take to recharge than a Heron?", "The Otter recharges in 160 minutes and the Heron in 110 minutes, so the Otter takes 160 − 110 = 50 minutes longer."]
      - ["Where does the scrubber dock, and at what battery level does it go there?", "The Otter's dock is in the cleaners' room. An Otter heads for its dock at 22% charge."]
      - ["How much space must be left free at the scanner's charger?", "The Heron's dock is beside the customer service desk and needs 1.3 m of clear floor in front."]
  - title: "Store guide: Working among shoppers"
    text: "While the store is open, the Otter drives at 0.55 m/s and the Heron at 0.4 m/s. After closing, the Otter speeds up to 0.95 m/s, but the Heron keeps its daytime speed, because faster travel would blur its images. Both robots stop when a person comes within 650 mm and move on after the way has been clear for 4 seconds. A robot skips any aisle with more than six shoppers in it and returns 35 minutes later. The Otter is limited to 59 dB by day and 71 dB by night."
    questions:
      - ["Why doesn't the Heron go faster when the shop is shut?", "After closing, the Heron keeps its daytime speed, because faster travel would blur its images."]
      - ["There are nine customers in the cereal aisle. Will the robot skip it?", "A robot skips any aisle with more than six shoppers in it. Nine shoppers is more than six, so yes, it will."]
      - ["How close can someone get before a robot halts, and how loud may the Otter be in the daytime?", "Both robots stop when a person comes within 650 mm. The Otter is limited to 59 dB by day."]
      - ["otter top speed at night", "After closing, the Otter speeds up to 0.95 m/s, from 0.55 m/s while the store is open."]
  - title: "Store guide: Daily timetable"
    text: "The Heron scans the whole store three times a day, starting at 06:15, 13:30 and 19:45. It makes extra passes of the fresh produce and bakery shelves at 10:40 and 16:20. The Otter begins its full clean at 23:10, once the night team has cleared the delivery cages. It scrubs the fish and meat counters last, in deep mode, so that grease is not carried into other aisles. Neither robot enters the checkout area between 17:00 and 18:30, and both stay docked during the quiet hour on Tuesday morning."
    questions:
      - ["When does the main floor wash get under way?", "The Otter begins its full clean at 23:10, once the night team has cleared the delivery cages."]
      - ["Why is the floor by the fish counter left until the end?", "The Otter scrubs the fish and meat counters last, in deep mode, so that grease is not carried into other aisles."]
      - ["whole store scans per 7 day week?", "The Heron scans the whole store three times a day, so in a week it makes 7 × 3 = 21 scans."]
      - ["When are the extra bakery passes, and when are the tills off limits?", "The Heron makes extra passes of the fresh produce and bakery shelves at 10:40 and 16:20. Neither robot enters the checkout area between 17:00 and 18:30."]
  - title: "Staff procedures: Spills"
    text: "When a Heron sees a spill wider than 70 mm, it stands beside it, flashes amber and alerts the duty cleaner. If nobody responds within 3 minutes, it alerts the store manager as well. The Otter may collect up to 5 litres of water, milk or juice, and it passes over the spot twice. Cooking oil, broken glass and flour must be cleared by hand, because they smear, cut or clog the squeegee. Wet floor signs stay out for 12 minutes after the Otter and for 26 minutes after hand mopping."
    questions:
      - ["Someone dropped 2 litres of milk. Can the Otter deal with it?", "The Otter may collect up to 5 litres of water, milk or juice. A spill of 2 litres of milk is under that, so yes, it can."]
      - ["otter does oil spills too right", "Cooking oil, broken glass and flour must be cleared by hand, because they smear, cut or clog the squeegee, so no, it does not."]
      - ["What does a Heron do on finding a puddle, and what if no one comes?", "It stands beside the spill, flashes amber and alerts the duty cleaner. If nobody responds within 3 minutes, it alerts the store manager as well."]
      - ["How long do I leave the warning signs up after mopping it myself?", "Wet floor signs stay out for 26 minutes after hand mopping, and for 12 minutes after the Otter."]
  - title: "Staff procedures: Morning care"
    text: "Each morning the duty cleaner empties the Otter's debris tray, rinses the float screen and wipes both squeegee blades. The recovery tank lid is then left open for 2 hours, because a closed damp tank soon grows mould. The Heron's camera windows are wiped with a dry grey cloth, and glass spray must not be used on them. Morning care takes 15 minutes for an Otter and 6 minutes for a Heron. The recovery tank is disinfected with two chlorine-free tablets every Friday, and the spray jets are descaled every 8 weeks."
    questions:
      - ["How long is morning care for three Otters?", "Morning care takes 15 minutes for an Otter, so three Otters take 3 × 15 = 45 minutes."]
      - ["why leave the tank lid up", "The recovery tank lid is left open for 2 hours, because a closed damp tank soon grows mould."]
      - ["What do I clean the Heron's camera windows with, and when is the Otter's tank disinfected?", "The Heron's camera windows are wiped with a dry grey cloth. The recovery tank is disinfected with two chlorine-free tablets every Friday."]
      - ["How often does limescale have to be removed from the nozzles?", "The spray jets are descaled every 8 weeks, and the recovery tank is disinfected every Friday."]
  - title: "Staff procedures: Layout changes"
    text: "Both robots steer by coded stickers on the ceiling, which are placed 5 m apart. A fixture that has moved by less than 450 mm is learned automatically on the next run. For a larger move, a supervisor selects Learn Aisle and pushes the Heron along both sides, which takes 9 minutes per aisle. The Otter receives the new layout from the Heron at 22:00, so it needs no teaching of its own. Temporary displays are marked on the store tablet, and each mark expires after 28 days unless it is renewed."
    questions:
      - ["We shifted a gondola by 300 mm. Will the robots pick that up by themselves?", "A fixture that has moved by less than 450 mm is learned automatically on the next run. A move of 300 mm is less than that, so yes, they will."]
      - ["reteach 6 aisles how long", "Pushing the Heron along both sides takes 9 minutes per aisle, so six aisles take 6 × 9 = 54 minutes."]
      - ["What do the robots navigate by, and when does the Otter get a changed layout?", "Both robots steer by coded stickers on the ceiling. The Otter receives the new layout from the Heron at 22:00."]
      - ["How long does the entry for a seasonal stand stay valid?", "Temporary displays are marked on the store tablet, and each mark expires after 28 days unless it is renewed."]
  - title: "Store guide: Slopes, thresholds and cold"
    text: "The Otter climbs slopes of up to 7% when travelling but only 3% while scrubbing. It can cross a threshold 18 mm high, whereas the Heron manages only 11 mm. The Heron may stay in the walk-in chiller for 24 minutes, and afterwards it waits 10 minutes for its lenses to warm. The Otter never enters the walk-in freezer, because its water would turn to ice on the floor. Magnetic strips laid 1.6 m before each escalator and 2.3 m before the loading bay edge stop both robots."
    questions:
      - ["Can the Heron roll over a 15 mm door sill?", "The Heron manages a threshold of only 11 mm. A sill of 15 mm is higher than that, so no, it cannot."]
      - ["What is the steepest ramp that the Otter can wash?", "The Otter climbs slopes of only 3% while scrubbing, and of up to 7% when travelling."]
      - ["How long may the Heron remain in the chiller, and what keeps the robots off the escalators?", "The Heron may stay in the walk-in chiller for 24 minutes. Magnetic strips laid 1.6 m before each escalator stop both robots."]
      - ["longest chiller visit plus lens warm-up, total?", "The Heron may stay in the chiller for 24 minutes, and afterwards it waits 10 minutes, so the total is 24 + 10 = 34 minutes."]
  - title: "Chain planning: Coverage and fleet size"
    text: "The chain operates 86 Otters and 52 Herons across 41 stores. An Otter cleans 1,300 square metres per hour in a closed store and 700 square metres per hour in an open one. A Heron scans 10 aisles per hour and reads about 1,900 labels in each aisle. A store gets a second Otter above 3,600 square metres and a second Heron above 32 aisles. The regional depot keeps five spare Otters and three spare Herons, and it delivers a replacement within 30 hours of a breakdown."
    questions:
      - ["How much floor does an Otter cover in 3 hours after closing?", "An Otter cleans 1,300 square metres per hour in a closed store, so it covers 3 × 1,300 = 3,900 square metres."]
      - ["Our store has 27 aisles. Do we qualify for a second Heron?", "A store gets a second Heron above 32 aisles. A store with 27 aisles is below that, so no, you do not."]
      - ["How many robots does the chain run, and how fast is a broken one replaced?", "The chain operates 86 Otters and 52 Herons across 41 stores. The regional depot delivers a replacement within 30 hours of a breakdown."]
      - ["labels per aisle?", "A Heron reads about 1,900 labels in each aisle, and it scans 10 aisles per hour."]
  - title: "Otter faults: Water left on the floor"
    text: "Code W11, with one thin wet line always in the same place behind the robot, is caused by a nick in the rear squeegee blade. Code W14, with the whole path left wet and a high-pitched vacuum motor, is caused by a produce bag lodged in the suction hose. Code W17, with the whole path left wet and a whistle from the top of the robot, is caused by a twisted seal on the recovery tank lid. Healthy suction is at least 12 kPa. A properly cleaned floor should be dry within 75 seconds."
    questions:
      - ["Otter 23 leaves a single narrow stripe of water wherever it goes. What's the matter?", "One thin wet line always in the same place behind the robot is caused by a nick in the rear squeegee blade."]
      - ["The floor is soaked right across behind Otter 61, and there's a whistling up by the lid. What is the cause?", "The whole path left wet, with a whistle from the top of the robot, is caused by a twisted seal on the recovery tank lid."]
      - ["What causes W14, and what should the suction read?", "Code W14 is caused by a produce bag lodged in the suction hose. Healthy suction is at least 12 kPa."]
      - ["How soon after the scrubber passes should the wetness be gone?", "After the Otter has passed, a properly cleaned floor should be dry within 75 seconds."]
  - title: "Otter faults: Tanks and flow"
    text: "Code T21, a full-tank warning with the recovery tank half empty and full of suds, is caused by hand dishwashing liquid added to the water. Code T24, a full-tank warning with the recovery tank drained and no suds, is caused by a float stuck up with grease. Code T28, with dry brushes although the clean tank is full, is caused by limescale in the spray jets. Suds are cleared with 60 ml of defoamer, poured into the recovery tank. Blocked jets are soaked in citric acid for 40 minutes and must never be poked with wire."
    questions:
      - ["Otter 08 insists that its waste tank is full. I've just emptied it and there are no bubbles at all. Why?", "A full-tank warning with the recovery tank drained and no suds is caused by a float stuck up with grease."]
      - ["otter 45 says tank full but its only half, loads of foam", "A full-tank warning with the recovery tank half empty and full of suds is caused by hand dishwashing liquid added to the water."]
      - ["How much defoamer do I need for two foaming Otters?", "Suds are cleared with 60 ml of defoamer, so two Otters need 2 × 60 = 120 ml."]
      - ["What is behind T28, and how is it put right?", "Code T28 is caused by limescale in the spray jets. Blocked jets are soaked in citric acid for 40 minutes and must never be poked with wire."]
  - title: "Otter faults: Brush deck"
    text: "Code D32, with high current on one brush and a smell of hot plastic, is caused by pallet wrap wound around that brush's shaft. Code D35, with high current on both brushes and dull swirls on vinyl, is caused by the quarry tile setting being selected for a vinyl floor. Code D39, with low current and a motor that runs while its brush stands still, is caused by a stripped drive hub. Each brush motor normally draws 9 A and cuts out at 16 A. Remove the key before reaching under the deck, because the brushes restart automatically after a jam."
    questions:
      - ["The left brush on Otter 37 is pulling a lot of amps, and something smells melted. What should I look for?", "High current on one brush, with a smell of hot plastic, is caused by pallet wrap wound around that brush's shaft."]
      - ["Otter 70 is straining on both brushes and leaving cloudy circles on the vinyl. What's wrong?", "High current on both brushes, with dull swirls on vinyl, is caused by the quarry tile setting being selected for a vinyl floor."]
      - ["Why must the key come out before I free a brush?", "Remove the key before reaching under the deck, because the brushes restart automatically after a jam."]
      - ["Will a brush motor trip at 12 A?", "Each brush motor cuts out at 16 A. A current of 12 A is below that, so no, it will not."]
  - title: "Heron faults: Poor images"
    text: "Code C41, with hazy images from all cameras that clear by themselves after leaving the chilled aisles, is caused by condensation on the camera windows. Code C44, with hazy images from the lowest camera only that never clear, is caused by dried splashes from the Otter. Code C47, with sharp but dark images of the upper shelves, is caused by a failed driver in the top light bar. An aisle is scanned again when fewer than 93% of its labels are read. The Heron should stay at least 8 m behind a working Otter."
    questions:
      - ["Heron 12's pictures all go misty after the dairy section and then come right again. What causes it?", "Hazy images from all cameras that clear by themselves after leaving the chilled aisles are caused by condensation on the camera windows."]
      - ["On Heron 39 just the bottom shelf looks foggy, all day long. What is the cause?", "Hazy images from the lowest camera only that never clear are caused by dried splashes from the Otter."]
      - ["read rate was 88%, will it redo the aisle", "An aisle is scanned again when fewer than 93% of its labels are read. A rate of 88% is below that, so yes, it will."]
      - ["What does C47 point to, and how far should a Heron keep from a scrubber?", "Code C47 is caused by a failed driver in the top light bar. The Heron should stay at least 8 m behind a working Otter."]
  - title: "Heron faults: False reports"
    text: "Code R52, with hundreds of wrong prices reported across the store although the labels match the tills, is caused by a failed overnight import of the price file. Code R55, with a whole bay reported as misplaced although it is neatly filled, is caused by an outdated shelf plan for that bay. Code R58, with gaps reported only where black packets stand, is caused by a depth sensor gain set too low. The price file is due at 03:20, and shelf plans are refreshed every Wednesday. Reports are held back once one scan finds more than 240 wrong prices."
    questions:
      - ["Heron 05 flags prices in every aisle this morning, but the tickets agree with the checkout. What happened?", "Wrong prices reported across the store although the labels match the tills are caused by a failed overnight import of the price file."]
      - ["heron 28 says the dark coffee bags are out of stock, theyre right there", "Gaps reported only where black packets stand are caused by a depth sensor gain set too low."]
      - ["At what time should the day's prices arrive?", "The price file is due at 03:20, and the shelf plans are refreshed every Wednesday."]
      - ["What causes R55, and when does the system withhold its reports?", "Code R55 is caused by an outdated shelf plan for that bay. Reports are held back once one scan finds more than 240 wrong prices."]
  - title: "Shared faults: Finding the way"
    text: "Code N61, with both robots losing their way in the same aisle, is caused by hanging promotional banners that hide the ceiling stickers. Code N63, with one robot losing its way throughout the store, is caused by a price sticker stuck over its upward camera. Code N66, with a robot refusing to cross the entrance area as though there were a step, is caused by a black mat that absorbs the drop sensor's beam. A robot must see at least two ceiling stickers at a time. Banners must hang no closer than 900 mm to any ceiling sticker."
    questions:
      - ["Since the sale was set up, Otter 14 and Heron 09 both get confused in the wine aisle and nowhere else. Why?", "Both robots losing their way in the same aisle is caused by hanging promotional banners that hide the ceiling stickers."]
      - ["Heron 46 has no idea where it is in any part of the shop, while the Otter is fine. What's the cause?", "One robot losing its way throughout the store is caused by a price sticker stuck over its upward camera."]
      - ["How much clearance do hanging signs need from the navigation codes?", "Banners must hang no closer than 900 mm to any ceiling sticker, and a robot must see at least two ceiling stickers at a time."]
      - ["What brings on N66, and how many stickers does a robot need in view?", "Code N66 is caused by a black mat that absorbs the drop sensor's beam. A robot must see at least two ceiling stickers at a time."]
  - title: "Otter faults: Dock plumbing"
    text: "Code K71, with a slow refill and a weak tap elsewhere in the cleaners' room, is caused by a partly closed stopcock. Code K74, with a slow refill while the taps run strongly, is caused by grit in the dock's inlet mesh. Code K77, with dirty water backing up around the dock during draining, is caused by mop fibres blocking the floor drain. The dock needs a supply pressure between 1.8 bar and 5.5 bar. It abandons a refill after 19 minutes and closes its valve when the drip tray holds 350 ml."
    questions:
      - ["Otter 52 takes forever to fill, yet the sink next to it gushes. What is the problem?", "A slow refill while the taps run strongly is caused by grit in the dock's inlet mesh."]
      - ["Every time Otter 31 empties itself, a filthy pool spreads round the dock. What is behind that?", "Dirty water backing up around the dock during draining is caused by mop fibres blocking the floor drain."]
      - ["dock fill timeout?", "The dock abandons a refill after 19 minutes and closes its valve when the drip tray holds 350 ml."]
      - ["What causes K71, and what water pressure does the dock require?", "Code K71 is caused by a partly closed stopcock. The dock needs a supply pressure between 1.8 bar and 5.5 bar."]
  - title: "Incident report: Slippery floors"
    text: "On 9 May, two shoppers slipped at the Millbrook store on a floor that was dry but slick in every aisle the Otter had cleaned. The cause was a detergent cartridge refilled with floor polish. On 23 August, a baker slipped at the Fenwick store on a greasy track that began at the chicken rotisserie and faded along the Otter's route. The cause was an edited route that cleaned the rotisserie first and spread its fat. Millbrook closed for 5 hours and Fenwick for 2 hours. Cartridges are now sealed, and route edits need the area manager's approval."
    questions:
      - ["Everywhere Otter 66 has been is like an ice rink, even though it's bone dry. What is the likely cause?", "A floor that was dry but slick in every aisle the Otter had cleaned was caused by a detergent cartridge refilled with floor polish."]
      - ["Otter 19 leaves an oily trail that starts at the hot chicken counter and gradually thins out. Why?", "A greasy track that began at the chicken rotisserie was caused by an edited route that cleaned the rotisserie first and spread its fat."]
      - ["How many hours of trading did the two stores lose between them?", "Millbrook closed for 5 hours and Fenwick for 2 hours, so together they lost 5 + 2 = 7 hours."]
      - ["who signs off route changes", "Route edits now need the area manager's approval, and the detergent cartridges are now sealed."]
  - title: "Incident report: Night-time alarms"
    text: "In March, the intruder alarm at the Oakhurst store sounded on four nights, each time just as the Otter left its dock. The cause was a motion detector outside the cleaners' room that had been left off the robot exemption list. In July, the exit security gates at the same store sounded whenever the Otter passed them, by day or night. The cause was anti-theft tags swept up into the debris tray. Each night call-out of the guard company cost 85 pounds. The exemption list is now reviewed every 6 months, and the Otter keeps 1.4 m from the gates."
    questions:
      - ["The shoplifting gates beep each time Otter 58 goes by. What sets them off?", "The exit security gates sounding whenever the Otter passed them was caused by anti-theft tags swept up into the debris tray."]
      - ["burglar alarm goes off the moment otter 03 sets out at night, cause?", "The cause was a motion detector outside the cleaners' room that had been left off the robot exemption list."]
      - ["cost of 2 guard callouts?", "Each night call-out of the guard company cost 85 pounds, so two cost 2 × 85 = 170 pounds."]
      - ["How wide a berth does the scrubber now give the exit gates?", "The Otter now keeps 1.4 m from the gates, and the exemption list is reviewed every 6 months."]
unanswerable:
  - "What is the pH of the Otter's detergent?"
  - "How much does a replacement squeegee blade cost?"
  - "heron camera frame rate?"
  - "How many gigabytes of images does one store scan produce?"
  - "What does code W19 mean?"
  - "Can the Heron read use-by dates on packets?"
  - "What is the highest ceiling on which the robots can read the stickers?"
  - "Heron 33's mast clicks whenever it turns left. What is the cause?"
  - "vacuum motor wattage on the otter"
  - "How many years does an Otter's battery last before it is replaced?"
