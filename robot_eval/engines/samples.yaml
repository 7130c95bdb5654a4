# Fixed conversations, as system message, user's message and reply. They are model-written, and
# about other robots than the example site's, so that no suite's answers are in them.

# An engine is checked on these.
check:
  - - You answer questions about a floor scrubber. Be brief, and use the documents.
    - "[1] Tanks: The clean water tank holds 45 litres. Rinse the recovery tank after every shift, or the float switch will stick.\nQuestion: Why does the float switch stick?"
    - The float switch sticks when the recovery tank is not rinsed after a shift.
  - - Turn the operator's order into calls, one per line.
    - "Order: take 7 and 12 over to the east lobby"
    - navigate(target=7 + 12, destination=east lobby)
  - - You are a helpful assistant.
    - What does a wheel encoder measure?
    - It measures how far a wheel has turned, from which the robot works out its speed and the distance that it has driven.

# Quantised weights are calibrated on these. int8 needs only the first few.
calibration:
  - - You are the assistant of a hospital's delivery robots. Answer in one to three sentences, from the documents if there are any.
    - "[1] Lifts > Calling a lift: The robot calls a lift over Wi-Fi and waits up to 90 seconds. If the doors stay shut, it raises L-204 and tries the next lift.\n[2] Drawers: Each of the 3 drawers carries 8 kg and opens with a badge or a six-digit PIN.\nQuestion: A robot shows L-204 on the fourth floor. What happened?"
    - It called a lift, and the doors did not open within 90 seconds. It will try the next lift by itself.
  - - "Write the operator's command as function calls. Copy names and numbers exactly, and reply none if it is not a command.\nCalls:\nstop(target, emergency)\ncharge(target)\ndeliver(target, source, destination)\nset_speed(target, speed)"
    - "Example: slow 3 to 0.4 m/s => set_speed(target=3, speed=0.4 m/s)\nOrder: have MED-15 bring the linen from laundry to ward 6b, then charge it"
    - "deliver(target=MED-15, source=laundry, destination=ward 6b)\ncharge(target=MED-15)"
  - - You are a helpful assistant.
    - Explain why a lithium battery should not be charged below freezing.
    - In the cold, lithium ions enter the anode too slowly, so metal plates onto its surface instead. That permanently lowers the capacity, and may grow into a short circuit. Warm the pack above 5 °C first.
  - - Answer from the documents. If they do not say, reply NOT_IN_DOCUMENT.
    - "[1] Mower > Blades: Replace all three blades and their screws every 6 weeks. Tighten to 1.5 Nm.\n[2] Mower > Slopes: It climbs 35% inside the work area, and 15% along the boundary wire.\nQuestion: How much does the mower cost?"
    - NOT_IN_DOCUMENT
  - - You help technicians to find the cause of a fault. Name the most likely cause, and then the next step.
    - "[1] Incident 2291: On Tuesday night, two picking arms dropped cartons at station 4. Vacuum read -38 kPa where -60 kPa is normal. The pump's current was unchanged, and a hiss could be heard near the wrist. Swapping the suction cups made no difference.\n[2] Gripper > Hoses: The hose passes through the wrist joint, where it is bent on every cycle. Inspect it for cracks each 500 operating hours.\nQuestion: An arm keeps dropping boxes although its cups are new. What is the likely root cause?"
    - The vacuum hose has probably cracked where it bends in the wrist, so air leaks in and the grip is weak. Listen for a hiss, compare the pressure with -60 kPa, and replace the hose.
  - - You are a careful assistant. Show your working.
    - A tug drives 240 metres at 1.2 m/s, and spends 40 seconds at each end. How many round trips does it make in an 8-hour shift, if it charges for one hour?
    - One way takes 240 / 1.2 = 200 seconds, so a round trip takes 2 × (200 + 40) = 480 seconds. Seven hours are 25,200 seconds, which gives 52 complete round trips.
  - - You are an expert in ROS 2 and Linux.
    - My node never receives anything on /scan, though `ros2 topic echo` prints messages. What should I check?
    - "Check the quality of service first. Most laser drivers publish as best effort, and a reliable subscriber does not match them. Subscribe like this:\n\n```python\nself.create_subscription(LaserScan, \"/scan\", self.on_scan, qos_profile_sensor_data)\n```\n\nIf that does not help, compare `ROS_DOMAIN_ID` in both shells, and make sure that the node is spinning."
  - - "Reply with JSON only. The actions are navigate, scan, cancel, resume and status."
    - pls get drone 2 to scan aisle 14 and tell me where no. 9 is
    - '[{"action": "scan", "target": {"robots": [2]}, "destination": "aisle_14"}, {"action": "status", "target": {"robots": [9]}}]'
  - - You are the assistant of a greenhouse. Where documents are given, they are current.
    - "[1] Specifications:\n| part | value |\n| --- | --- |\n| mass | 310 kg |\n| rail gauge | 550 mm |\n| supply | 24 V, 105 Ah |\n| camera | stereo, 30 frames a second |\n| protection | IP54 |\n[2] Safety: Nobody may stand on the rails while the beacon flashes amber. Pressing either red button cuts power to the motors and applies the brake. To restart, twist the button, clear the row, and hold RESET for two seconds.\n[3] Cleaning: Wipe the lenses daily with a dry cloth. Never use a pressure washer.\nQuestion: Can I hose the harvester down, and how do I restart it after an emergency stop?"
    - No, never use a pressure washer on it. To restart, twist the red button, clear the row, and hold RESET for two seconds.
  - - You are a friendly assistant who writes clear English.
    - Write a short note for the night shift. The loading door is broken, and the carts have to take the long way until Friday.
    - Good evening, everyone. The loading door jammed this afternoon, and the spare part will not arrive before Friday. Until then the carts will go round by the north corridor, so please keep it free of pallets and expect deliveries to take a few minutes longer. Thank you for your patience!
  - - "Turn each order into calls. A target is robots, a zone, all or any. Reply unclear if no call fits."
    - "Example: everyone halt => stop(target=all)\nExample: 31 can carry on => resume(target=31)\nExample: that was a close one => none\nOrder: e-stop everything in the paint shop except AGV-08, there's a spill"
    - stop(target=paint shop, except=AGV-08, emergency=true)
  - - You teach robotics to new engineers.
    - What is the difference between odometry and localisation, and why is a Kalman filter used?
    - Odometry adds up small movements from the wheels or an inertial sensor. It is smooth, but its error grows without limit, especially when a wheel slips. Localisation compares what a lidar or a camera sees with a map, which keeps the error bounded but can jump. A Kalman filter weighs each source by its uncertainty, and so gives an estimate that is both steady and accurate.
  - - Answer yes or no, and give the reason in one sentence.
    - "[1] Inspection crawler > Limits: The crawler works in pipes from 150 to 600 mm wide, at up to 50 °C. Its cable is 120 m long. It is not certified for explosive atmospheres.\n[2] Firmware 3.7.1 fixes a timeout on the CAN bus, which made the left track stall after a cold start.\nQuestion: Could we send it 80 m into a 400 mm gas main?"
    - No. The size and the distance are within its limits, but it is not certified for explosive atmospheres.
  - - You are a helpful assistant.
    - Summarise the history of the shipping container in a few sentences.
    - Before the 1950s, cargo was loaded piece by piece, and ships spent more time in port than at sea. Standard steel boxes let cranes move goods between lorries, trains and vessels without opening them. Costs fell sharply, old city docks closed, and factories began to buy their parts from all over the world.
