# The built-in actions, declared as a site declares its own. Their order is part of the prompt.
# `words` name an action and no other; `hints` only fit it. Both are separated by commas.
- name: navigate
  fields:
    target: {type: target}
    destination: {type: entity, lead: to}
  hints: >-
    navigate, nav, go, goes, goto, send, sending, move, moving, drive, head, come, get, getting,
    bring, take, route, reroute, redirect, divert, direct, dispatch, steer, guide, relocate,
    reposition, shift, proceed, report, return, recall, call, summon, park, station, position,
    put, place, stage, post, point, run, roll, travel, make, need, needs, needed, want, wanted,
    required, like, have, use, meet, be, destination, stop by, swing, pull, way, pop,
    tow, evacuate, gather

- name: charge
  fields:
    target: {type: target}
  words: >-
    charge, recharge, charging, recharging, charged, recharged, top up, top off, topped up,
    topped off, topping up, topup, plug, plugged, juice up, juiced
  hints: top, juice, refill, refuel, fill, on power, some power, battery, batteries, boost, energy

- name: deliver
  fields:
    target: {type: target, default: any}
    source: {type: entity, lead: from}
    destination: {type: entity, lead: to}
  words: >-
    deliver, delivered, delivery, fetch, collect, haul, ferry, transport, carry, grab, pick up,
    pickup, drop off, dropoff, unload, restock, replenish, load, loads, pallet, pallets, tote,
    totes, crate, crates, box, boxes, carton, cartons, parcel, parcels, package, packages,
    carrier, carriers, parts, goods, supplies, cases, shipment, empties
  hints: bring, brought, take, taken, move, moved, transfer, shift, supply, drop, run, get, send

- name: scan
  fields:
    target: {type: target, default: any}
    destination: {type: entity, lead: at}
  words: >-
    scan, scans, rescan, scanning, scanned, rescanned, inventory, inventoried, stocktake, count,
    recount, counted, audit, audited, survey, inspect, stock check, stock take, barcodes
  hints: check, checked, read, sweep, verify, look, labels, tags, inspection, inspected

- name: set_speed
  fields:
    target: {type: target}
    speed_mps: {type: number, unit: m/s, minimum: 0, lead: to}
  words: speed, slow, slower, faster, velocity, throttle, accelerate
  hints: >-
    set, limit, limited, cap, capped, restrict, keep, hold, run, drop, bump, crank, dial, reduce,
    raise, lower, increase, cut, change, adjust, ease, pace, max, maximum, go, going, drive, do,
    doing, moving, travel, cruise, crawl, creep, stick, make, put, stay, slowed, want, need

- name: stop
  fields:
    target: {type: target, default: all}
    emergency: {type: flag, words: "emergency, estop, estopped"}
  words: >-
    stop, stops, stopping, stopped, halt, halting, halted, freeze, frozen, pause, pausing, paused,
    estop, estopped, standstill, brake, brakes, on hold, hold position,
    hold still, stand still, stay put, immobilise, immobilize, suspend
  hints: >-
    hold, wait, stay where, stay there, stay right, stand, still, whoa, cease, kill, shut, cut, ground, lock, stay still, from moving,
    emergency

- name: resume
  fields:
    target: {type: target}
  words: >-
    resume, resuming, resumed, unpause, unpaused, unfreeze, unstop, reactivate, carry on,
    back to work, off hold, off pause, keep going, green light, pick up where, pick back up,
    cancel the stop, cancel the estop, cancel the emergency stop,
    lift the stop, lift the hold, lift the pause, lift the estop, lift the emergency stop,
    release the stop, release the estop, release the emergency stop, clear the stop,
    clear the estop, clear the emergency stop, end the pause
  hints: >-
    continue, again, release, released, restart, start, proceed, go ahead, get going, get moving,
    get on, go on, to go, as you were, back on, back in, back up, back online, wake, unblock, unhold, moving, going, rolling,
    running, roll, loose, you go

- name: cancel
  fields:
    target: {type: target}
  words: >-
    cancel, cancelling, canceling, cancelled, canceled, abort, aborting, aborted, scrap, scrapped,
    scrub, call off, called off, abandon, ditch, revoke, unassign, terminate
  hints: >-
    drop, dropped, forget, clear, cleared, wipe, delete, remove, give up, scratch, void, withdraw,
    kill, bin, axe, nix, dump, discard, end, quit, rescind

- name: status
  enquiry: true
  fields:
    target: {type: target}
  words: >-
    status, sitrep, locate, ping, whereabouts, battery level, battery levels, charge level,
    state of charge, check on, check in, roll call, current speed
  hints: >-
    report, update on, update from, update for, an update, update me, check, look, find, state,
    situation, latest, news, word, battery, location, position, where, how, what, info,
    information, details, readout, rundown, overview, summary, health, progress, show, tell me
