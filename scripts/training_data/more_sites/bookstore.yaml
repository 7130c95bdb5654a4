sections:
  - title: "Robot reference: Models"
    text: "The book distribution centre uses two shelf-carrying robots, the Quarto and the larger Folio. A Quarto is 290 mm tall, weighs 115 kg and carries up to 480 kg. A Folio is 360 mm tall, weighs 190 kg and carries up to 950 kg. The Quarto travels at 2.2 m/s unladen and 1.6 m/s under a shelf, while the Folio travels at 1.8 m/s unladen and 1.1 m/s under a shelf. Only Quartos work on the mezzanine, because its deck is too weak for a laden Folio."
    questions:
      - ["How quick is a Folio when it has a shelf on?", "The Folio travels at 1.8 m/s unladen and 1.1 m/s under a shelf, while the Quarto travels at 1.6 m/s under a shelf."]
      - ["can a quarto take a 520 kg shelf", "A Quarto carries up to 480 kg. A shelf of 520 kg is more than 480 kg, so no, it cannot."]
      - ["Why are there no Folios upstairs?", "Only Quartos work on the mezzanine, because its deck is too weak for a laden Folio."]
      - ["How tall is a Quarto, and how much can a Folio carry?", "A Quarto is 290 mm tall and weighs 115 kg. A Folio weighs 190 kg and carries up to 950 kg."]
  - title: "Robot reference: Shelf units"
    text: "A paperback unit is 2.3 m tall and has eight tiers, each holding 90 books. A hardback unit is 1.9 m tall and has five tiers, each holding 50 books. When it is empty, the paperback unit weighs 65 kg and the hardback unit weighs 88 kg. Atlases and art books go on the lowest two tiers, because a high centre of gravity makes a unit sway when the robot brakes. Every tier has an 18 mm front lip and slopes backward by 4 degrees, and no book may stick out more than 10 mm past the lip."
    questions:
      - ["How many books does a full hardback unit hold?", "A hardback unit has five tiers, each holding 50 books. A full unit holds 5 × 50 = 250 books."]
      - ["What is the reason for keeping art books near the bottom?", "Atlases and art books go on the lowest two tiers, because a high centre of gravity makes a unit sway when the robot brakes."]
      - ["What does a paperback unit weigh with no books in it?", "When it is empty, the paperback unit weighs 65 kg and the hardback unit weighs 88 kg."]
      - ["How high is a paperback unit, and how far may a book overhang?", "A paperback unit is 2.3 m tall and has eight tiers. No book may stick out more than 10 mm past the lip."]
  - title: "Mechanism notes: Cam lift and turntable"
    text: "Three cams raise the top plate by 55 mm, which leaves the legs of a shelf unit 30 mm clear of the floor. Raising takes 4 seconds, and lowering takes 6 seconds. Two cone pins on the plate enter sockets in the unit and correct an offset of up to 16 mm. At a corner, the turntable spins against the chassis, so that the unit keeps facing the same way and no books are flung out. Presenting another face of the unit takes 5 seconds for a quarter turn and 9 seconds for a half turn."
    questions:
      - ["How does a robot get round a corner without spilling books?", "At a corner, the turntable spins against the chassis, so that the unit keeps facing the same way and no books are flung out."]
      - ["A robot has stopped 12 mm off centre under a unit. Can the pins make up for that?", "Two cone pins on the plate correct an offset of up to 16 mm. An offset of 12 mm is less than 16 mm, so yes, they can."]
      - ["gap under shelf legs when lifted?", "Three cams raise the top plate by 55 mm, which leaves the legs of a shelf unit 30 mm clear of the floor."]
      - ["How long does it take to set a unit down, and how long to show its opposite face?", "Lowering takes 6 seconds. Presenting another face of the unit takes 9 seconds for a half turn."]
  - title: "Mechanism notes: Floor grid"
    text: "Robots steer by square code stickers laid on the floor every 1.25 m. A downward camera reads the stickers 70 times a second, while an upward camera reads the label under each shelf unit. A robot may miss two stickers in a row, but it stops at the third. It reserves four cells ahead when unladen and six cells ahead when laden. Stickers last about 20 months in the storage lanes and only 7 months in the station queues, where turning wheels scuff them."
    questions:
      - ["floor code spacing", "The robots steer by square code stickers that are laid on the floor every 1.25 m."]
      - ["Does a robot stop as soon as it misses one sticker?", "A robot may miss two stickers in a row, but it stops at the third. One missed sticker is fewer than three, so no, it does not stop."]
      - ["How many cells do five laden robots reserve between them?", "A robot reserves six cells ahead when laden. Five laden robots reserve 5 × 6 = 30 cells."]
      - ["What is the upward camera for, and how long do stickers survive in the station queues?", "An upward camera reads the label under each shelf unit. Stickers last only 7 months in the station queues, where turning wheels scuff them."]
  - title: "Power notes: Induction plates"
    text: "A Quarto has a 1.4 kWh battery, and a Folio has a 2.6 kWh battery. Both charge without contacts, by parking over one of 26 induction plates set into the floor. A plate adds 3% a minute to a Quarto and 2% a minute to a Folio. Robots leave work at 32% charge and return at 86%, except in the December peak, when they return at 64%. A plate switches off if it senses loose metal, because a staple or paper clip would get hot enough to scorch paper."
    questions:
      - ["How much charge does a Folio gain in 15 minutes on a plate?", "A plate adds 2% a minute to a Folio. In 15 minutes it adds 15 × 2 = 30%."]
      - ["why does a plate cut out over a paperclip", "A plate switches off if it senses loose metal, because a staple or paper clip would get hot enough to scorch paper."]
      - ["How full is a robot when it goes back to work in the December rush?", "Robots leave work at 32% charge and return at 86%, except in the December peak, when they return at 64%."]
      - ["How big is a Folio's battery, and how many charging places are there?", "A Folio has a 2.6 kWh battery. Both models charge without contacts, by parking over one of 26 induction plates set into the floor."]
  - title: "Building guide: Storage areas"
    text: "The Frontlist area lies nearest the pick stations and holds 600 units of titles that sell more than 40 copies a week. The Backlist area holds 2,900 units on the ground floor, and the mezzanine holds 1,100 units of academic titles. Signed and rare editions are kept in the Vault, which holds 45 units at 17 °C and 48% humidity. Fetching a unit takes about 50 seconds from Frontlist, 130 seconds from Backlist and 280 seconds from the mezzanine. Units are moved between areas each night at 02:20, according to the past week's sales."
    questions:
      - ["where do we keep autographed copies", "Signed and rare editions are kept in the Vault, which holds 45 units at 17 °C and 48% humidity."]
      - ["A title sells 55 copies a week. Does it belong in Frontlist?", "The Frontlist area holds titles that sell more than 40 copies a week. Sales of 55 copies are more than 40, so yes, it does."]
      - ["How much longer does a fetch take from Backlist than from Frontlist?", "Fetching a unit takes about 50 seconds from Frontlist and 130 seconds from Backlist. The difference is 130 - 50 = 80 seconds."]
      - ["whats on the mezzanine and when do units get reshuffled", "The mezzanine holds 1,100 units of academic titles. Units are moved between areas each night at 02:20, according to the past week's sales."]
  - title: "Station procedure: Picking an order"
    text: "When a unit arrives, a projector lights the wanted book in green, and the picker scans its ISBN before placing it in a tote. Each station has 16 tote positions and a queue with room for five robots at a time. A tote for a bookshop may weigh up to 19 kg, whereas a tote for home orders may weigh up to 11 kg. A damaged book goes down the grey chute, and the system then sends another copy within 8 minutes. Pickers change stations every 110 minutes, because the left-hand and right-hand stations strain different shoulders."
    questions:
      - ["How many robots can line up at one station?", "Each station has 16 tote positions and a queue with room for five robots at a time."]
      - ["A tote of home orders weighs 14 kg. Is that allowed?", "A tote for home orders may weigh up to 11 kg. A weight of 14 kg is more than 11 kg, so no, it is not allowed."]
      - ["Why are pickers rotated between stations?", "Pickers change stations every 110 minutes, because the left-hand and right-hand stations strain different shoulders."]
      - ["How is the right book pointed out, and what do I do with a damaged one?", "When a unit arrives, a projector lights the wanted book in green. A damaged book goes down the grey chute, and the system then sends another copy within 8 minutes."]
  - title: "Stock procedure: Embargoed titles"
    text: "Books under a publisher's embargo are stowed on units with red mesh doors, and each door is closed with a numbered seal. Robots will not bring these units to a station until 60 hours before publication for bookshop orders, or 26 hours before for home orders. An earlier release needs the codes of both the stock manager and the security lead. One mesh unit holds 400 copies, and the centre owns 75 of them. A launch title is spread over at least 12 units, so that several stations can pick it at the same time."
    questions:
      - ["How many mesh units do we need for 8,000 embargoed copies?", "One mesh unit holds 400 copies. For 8,000 copies you need 8,000 ÷ 400 = 20 units."]
      - ["How soon before publication day can shop orders of an embargoed book be picked?", "Robots will not bring these units to a station until 60 hours before publication for bookshop orders, or 26 hours before for home orders."]
      - ["why split a launch title over so many shelves", "A launch title is spread over at least 12 units, so that several stations can pick it at the same time."]
      - ["How are embargoed books secured, and who can release them early?", "They are stowed on units with red mesh doors, and each door is closed with a numbered seal. An earlier release needs the codes of both the stock manager and the security lead."]
  - title: "Safety procedure: Walking onto the grid"
    text: "Anyone entering the robot floor wears a beacon vest and signs out a gate key. Robots slow to 0.45 m/s within 9 m of a vest and stand still within 4 m. A vest runs for 6 hours, and the gate will not open for one with less than 35% charge. No more than three people may be on the ground floor grid at once, and no more than two on the mezzanine. Fallen books are collected at 10:40 and 15:40, and they go to the inspection desk instead of back onto a unit."
    questions:
      - ["vest shows 50%, will the gate let me in", "The gate will not open for a vest with less than 35% charge. A charge of 50% is above 35%, so yes, it will let you in."]
      - ["At what distance from a person do the robots freeze?", "Robots slow to 0.45 m/s within 9 m of a vest and stand still within 4 m."]
      - ["I put on a fully charged vest at 07:00. When will it run out?", "A beacon vest runs for 6 hours. It will run out at 07:00 + 6 hours = 13:00."]
      - ["What do I need to go onto the robot floor, and how many of us may be on the mezzanine?", "Anyone entering the robot floor wears a beacon vest and signs out a gate key. No more than two people may be on the mezzanine at once."]
  - title: "Alarm list: Sticker reading"
    text: "Alarm 110, raised by many robots at one cell, is caused by a torn floor sticker. Alarm 110, raised by one robot all over the floor, is caused by paper dust on its downward lens. Alarm 114, where every robot reads a cell clearly but leaves it at a slant, is caused by a replacement sticker laid crooked. Alarm 118, where one robot's pictures are completely black, is caused by a failed ring light. A new sticker is laid with the alignment jig to within 0.5 degrees and must be left for 12 minutes before robots cross it."
    questions:
      - ["Q-141 keeps giving alarm 110 wherever it goes, and no other robot does. What is the cause?", "Alarm 110, raised by one robot all over the floor, is caused by paper dust on its downward lens."]
      - ["Q-066 scans one cell without trouble but veers off it at an angle, as do all the others. Why?", "When every robot reads a cell clearly but leaves it at a slant, the cause is a replacement sticker laid crooked."]
      - ["How long must a fresh floor code be left before traffic goes over it?", "A new sticker is laid with the alignment jig to within 0.5 degrees and must be left for 12 minutes before robots cross it."]
      - ["What does alarm 118 mean, and what does alarm 110 mean when lots of robots raise it in one place?", "Alarm 118 is caused by a failed ring light. Alarm 110, raised by many robots at one cell, is caused by a torn floor sticker."]
  - title: "Alarm list: Lifting"
    text: "Alarm 231, where every unit tilts as one robot raises it, is caused by a cracked cam follower on that robot. Alarm 232, where one unit tilts on whichever robot raises it, is caused by books stowed all on one face. Alarm 236, where the lift motor whirs but the plate does not move, is caused by a snapped cam belt. A robot that is raising a unit sets it down again if the tilt exceeds 2.5 degrees. All three followers are replaced together, because a new follower stands taller than worn ones and would tip the plate."
    questions:
      - ["Unit 3307 leaned over on F-12, and then did the same on two other robots. What is wrong?", "Alarm 232, where one unit tilts on whichever robot raises it, is caused by books stowed all on one face."]
      - ["q-203 lift motor spinning away but top doesnt go up", "Alarm 236, where the lift motor whirs but the plate does not move, is caused by a snapped cam belt."]
      - ["Why can't I change only the follower that cracked?", "All three followers are replaced together, because a new follower stands taller than worn ones and would tip the plate."]
      - ["How much lean makes a robot abandon a lift?", "A robot that is raising a unit sets it down again if the tilt exceeds 2.5 degrees."]
  - title: "Alarm list: Turntable"
    text: "Alarm 340, where the unit ends a little further out of square after each corner, is caused by a loose turntable encoder hub. Alarm 343, where the turntable squeals and turns slowly, is caused by shrink wrap drawn into the ring gear. Alarm 347, where the turntable clicks once per revolution at normal speed, is caused by a broken tooth on the ring gear. A robot with alarm 347 may work on for up to 16 hours, but one with alarm 340 or 343 is withdrawn at once. A change of the ring gear on the turntable takes 85 minutes and needs two technicians."
    questions:
      - ["The shelf on Q-019 gets more and more skewed with every bend that it takes. What causes this?", "When the unit ends a little further out of square after each corner, the cause is a loose turntable encoder hub."]
      - ["F-27 screeches when it rotates a shelf and takes far too long about it. What is the fault?", "Alarm 343, where the turntable squeals and turns slowly, is caused by shrink wrap drawn into the ring gear."]
      - ["Q-088 has just raised alarm 347. Can it work another 5 hours?", "A robot with alarm 347 may work on for up to 16 hours. A further 5 hours is less than 16 hours, so yes, it can."]
      - ["ring gear swap how long", "A change of the ring gear on the turntable takes 85 minutes and needs two technicians."]
  - title: "Alarm list: Charging"
    text: "Alarm 451, where one plate starts and then cuts out within a second for every robot, is caused by staples lying on the plate. Alarm 455, where one robot charges at half rate on every plate, is caused by a cracked ferrite tile in its pickup coil. Alarm 458, where one plate works for about ten minutes and then fades, is caused by a clogged fan in its wall cabinet. The gap between the plate and the pickup coil of the robot should be 14 mm. Plates are swept with a magnetic broom every Tuesday, and cabinet fans are vacuumed every eight weeks."
    questions:
      - ["Q-172 takes twice as long to fill up as the others, whichever plate it parks on. Why?", "Alarm 455, where one robot charges at half rate on every plate, is caused by a cracked ferrite tile in its pickup coil."]
      - ["F-08 charged well on plate 19 for ten minutes or so, and then the power tailed off. Other robots find the same there. What is the cause?", "When one plate works for about ten minutes and then fades, the cause is a clogged fan in its wall cabinet."]
      - ["How far above the plate should the pickup coil sit?", "The gap between the plate and the pickup coil of the robot should be 14 mm."]
      - ["What causes alarm 451, and how often are the plates swept?", "Alarm 451 is caused by staples lying on the plate. Plates are swept with a magnetic broom every Tuesday."]
  - title: "Alarm list: Mezzanine hoist"
    text: "Two hoists carry Quartos to the mezzanine, and each trip in a hoist takes 38 seconds. Alarm 562, where robots jolt on leaving the car and the step grows with the load, is caused by stretched hoist chains. Alarm 565, where the gate closes and reopens over and over with the car empty, is caused by a dust jacket lying across the light curtain. Alarm 569, where the car arrives and opens but robots never drive in, is caused by a failed ready-signal relay. The step between car and floor must not exceed 5 mm, or the hoist is taken out of use."
    questions:
      - ["Q-054 is waiting at the hoist. The car is there with its gate open, but no robot will board. What has failed?", "Alarm 569, where the car arrives and opens but robots never drive in, is caused by a failed ready-signal relay."]
      - ["q-117 bangs coming out of the hoist, worse with heavy shelves", "When robots jolt on leaving the car and the step grows with the load, the cause is stretched hoist chains."]
      - ["The hoist car stops 8 mm below the floor. Can we go on using it?", "The step between car and floor must not exceed 5 mm, or the hoist is taken out of use. A step of 8 mm exceeds 5 mm, so no, you cannot."]
      - ["hoist ride how many secs", "Two hoists carry Quartos to the mezzanine, and each trip in a hoist takes 38 seconds."]
  - title: "Alarm list: Pick stations"
    text: "Alarm 671, where the green light falls one tier too low on every unit, is caused by a drooping projector mount. Alarm 674, where the light falls on the wrong book on one unit only, is caused by a divider moved without being recorded. Alarm 677, where the scanner rejects glossy covers but reads matt ones, is caused by a missing polarising cap. The projector is realigned against a target unit with nine crosses, which takes 7 minutes. A unit with a moved divider is sent to the audit station, where every book on it is scanned again."
    questions:
      - ["At station 6 the beam lands on the row under the right book, on Q-230's shelf and on every other. What is wrong?", "Alarm 671, where the green light falls one tier too low on every unit, is caused by a drooping projector mount."]
      - ["Q-095 brought shiny cookbooks that won't scan, though plain covers beep straight away. Why?", "Alarm 677, where the scanner rejects glossy covers but reads matt ones, is caused by a missing polarising cap."]
      - ["How much time does lining the projector up again take?", "The projector is realigned against a target unit with nine crosses, which takes 7 minutes."]
      - ["What is behind alarm 674, and where does the unit go afterwards?", "Alarm 674 is caused by a divider moved without being recorded. The unit is sent to the audit station, where every book on it is scanned again."]
  - title: "Incident report: Books on the floor"
    text: "On 9 January, robot Q-127 shed 140 paperbacks from its top tier while passing under the mezzanine edge. The cause was a cable tray hanging 60 mm below its drawn height. On 22 March, F-15 shed 35 hardbacks from several tiers during an ordinary stop in an open lane. The cause was a batch of slippery laminated covers stacked flat instead of upright. The January spill closed the lane for 70 minutes, and the March spill closed it for 24 minutes. Laminated books are now held by an elastic strap, and overhead clearance is surveyed after all building work."
    questions:
      - ["F-31 braked normally with nothing near it, and books slid off several levels. What caused that last time?", "F-15 shed hardbacks from several tiers during an ordinary stop. The cause was a batch of slippery laminated covers stacked flat instead of upright."]
      - ["Q-127 lost just its highest row of books as it went beneath the mezzanine. Why?", "Q-127 shed 140 paperbacks from its top tier. The cause was a cable tray hanging 60 mm below its drawn height."]
      - ["how long was the lane shut in march", "The January spill closed the lane for 70 minutes, and the March spill closed it for 24 minutes."]
      - ["How many books did F-15 drop, and how are laminated books secured now?", "On 22 March, F-15 shed 35 hardbacks from several tiers. Laminated books are now held by an elastic strap."]
  - title: "Incident report: Traffic jams"
    text: "On 28 August, 64 laden robots crowded around Frontlist while most pick stations stood idle. The cause was a school textbook stowed on only two units, which every order needed. On 17 September, 41 robots queued in Backlist behind a lane that was visibly empty. The cause was a stale cell reservation left by a robot that had been carried away without being signed off. The August jam made 2,700 orders late, and the September jam made 820 orders late. Reservations now lapse after 200 seconds, so that a removed robot cannot block a lane for long."
    questions:
      - ["Q-160 and dozens behind it refuse to enter a Backlist lane with nothing in it. What is the likely cause?", "The cause was a stale cell reservation left by a robot that had been carried away without being signed off."]
      - ["Q-012 was stuck in a crush of loaded robots at Frontlist in August while the pickers had nothing to do. What was behind it?", "The cause was a school textbook stowed on only two units, which every order needed."]
      - ["How many orders were delayed by the September jam?", "The August jam made 2,700 orders late, and the September jam made 820 orders late."]
      - ["Why do cell reservations time out?", "Reservations now lapse after 200 seconds, so that a removed robot cannot block a lane for long."]
  - title: "Incident report: Spoiled stock"
    text: "In February, books on 18 units parked along the north wall developed wavy pages, although their covers were dry. The cause was a jammed humidifier valve, which had raised the local humidity to 78%. In June, books on the bottom tier of many units showed black streaks, and all those units had been carried by Q-184. The cause was grease thrown from an overfilled turntable bearing. The February damage wrote off 5,600 books, and the June damage wrote off 430. A bearing now gets 15 g of grease from a metered gun, and humidity above 62% raises an alert."
    questions:
      - ["Every shelf that Q-071 has moved has dark smears on its lowest books. What does the report suggest?", "Books on the bottom tier showed black streaks. The cause was grease thrown from an overfilled turntable bearing."]
      - ["f-22 fetched books from the north wall, pages all rippled but not wet. cause?", "The books developed wavy pages, although their covers were dry. The cause was a jammed humidifier valve, which had raised the local humidity to 78%."]
      - ["how much lube per turntable bearing", "A bearing now gets 15 g of grease from a metered gun, and humidity above 62% raises an alert."]
      - ["How many books were scrapped in February, and what humidity sets off a warning now?", "The February damage wrote off 5,600 books. Humidity above 62% now raises an alert, and a bearing gets its grease from a metered gun."]
  - title: "Capacity plan: Stations and robots"
    text: "The fleet has 240 Quartos and 35 Folios, serving 18 pick stations and 6 stow stations. A pick station handles 300 books an hour for home orders and 700 books an hour for bookshop orders. Keeping a station busy takes 11 robots for picking and 4 robots for stowing. An ordinary day ships 58,000 books, and the site's ceiling is 125,000 books a day. Home orders placed by 19:30 leave the same evening, while bookshop orders must be placed by 16:45."
    questions:
      - ["How many robots does it take to keep five pick stations busy?", "Keeping a station busy takes 11 robots for picking. Five pick stations take 5 × 11 = 55 robots."]
      - ["Could the site ship 110,000 books in one day?", "The site's ceiling is 125,000 books a day. A total of 110,000 books is less than 125,000, so yes, it could."]
      - ["cutoff time for shop orders", "Home orders placed by 19:30 leave the same evening, while bookshop orders must be placed by 16:45."]
      - ["How many Folios are there, and what is a station's hourly rate on home orders?", "The fleet has 240 Quartos and 35 Folios. A pick station handles 300 books an hour for home orders."]
  - title: "Stock procedure: Returns"
    text: "Books returned by shops arrive at door 9 and are graded at 120 books an hour per worker. Grade A books go back into stock, grade B books go to the bargain units, and grade C books are pulped. Shops may return a title for up to 15 months after publication, whereas home customers have 28 days from delivery. Robots collect returns units only after 20:30, because outgoing orders need the whole fleet before then. A bargain book that stays unsold for 26 weeks is given to a library charity."
    questions:
      - ["How many returns can three workers grade in an hour?", "Returned books are graded at 120 books an hour per worker. Three workers grade 3 × 120 = 360 books an hour."]
      - ["What happens to a return that is marked B?", "Grade A books go back into stock, grade B books go to the bargain units, and grade C books are pulped."]
      - ["Why do returns sit there until the evening?", "Robots collect returns units only after 20:30, because outgoing orders need the whole fleet before then."]
      - ["Where do shop returns come in, and how long does a home customer have to send a book back?", "Books returned by shops arrive at door 9. Home customers have 28 days from delivery to return a title."]
  - title: "Service plan: Pit stops"
    text: "A Quarto calls at the service pen every 800 km, and a Folio calls every 500 km. A pit stop takes 15 minutes and covers blowing out paper dust, cleaning both lenses and measuring the cam belt. The belt is tensioned to 95 Hz on a Quarto and 72 Hz on a Folio, using a sound meter. Drive tyres are renewed at 9,000 km, and cam belts after 220,000 lifts. The pen holds four robots, and any robot more than 100 km overdue is barred from lifting until it has been seen."
    questions:
      - ["How long do four pit stops take, one after the other?", "A pit stop takes 15 minutes. Four pit stops, one after the other, take 4 × 15 = 60 minutes."]
      - ["folio belt tension?", "The belt is tensioned to 95 Hz on a Quarto and 72 Hz on a Folio, using a sound meter."]
      - ["Q-033 is 160 km late for its pit stop. May it still lift shelves?", "Any robot more than 100 km overdue is barred from lifting until it has been seen. A delay of 160 km is more than 100 km, so no, it may not."]
      - ["How often does a Quarto go in for service, and when does it get new tyres?", "A Quarto calls at the service pen every 800 km. Drive tyres are renewed at 9,000 km."]
  - title: "Stock procedure: Counting by weight"
    text: "A robot weighs its unit at every lift and compares the result with the catalogue weights of the books on it. A difference above 900 g sends a paperback unit to the audit station, while a hardback unit is allowed 1,600 g. An auditor counts 6 units an hour. Frontlist units are also counted by hand every 5 weeks, Backlist units every 40 weeks and Vault units every week. Newly printed books are left out of the weight check for 10 days, because fresh paper loses moisture and gets lighter."
    questions:
      - ["How long will one auditor need for 30 units?", "An auditor counts 6 units an hour. Counting 30 units takes 30 ÷ 6 = 5 hours."]
      - ["Why are books straight from the printer not checked by weight?", "Newly printed books are left out of the weight check for 10 days, because fresh paper loses moisture and gets lighter."]
      - ["how often is backlist hand counted", "Frontlist units are counted by hand every 5 weeks, Backlist units every 40 weeks and Vault units every week."]
      - ["When is a unit weighed, and how far out may a hardback unit be?", "A robot weighs its unit at every lift and compares the result with the catalogue weights. A hardback unit is allowed a difference of 1,600 g."]
unanswerable:
  - "How wide is a Folio?"
  - "What chemistry do the Quarto's battery cells use?"
  - "Q-149 raises alarm 238 as it lowers a unit. What causes it?"
  - "max load of the mezzanine hoist?"
  - "How many lumens does a station projector put out?"
  - "Which company supplies the floor stickers?"
  - "What is the penalty for shipping an embargoed book early?"
  - "F-19 restarts by itself whenever it enters the Vault. What is the cause?"
  - "how long does a beacon vest take to recharge"
  - "What share of returned books is pulped?"
