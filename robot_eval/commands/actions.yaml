# The built-in actions, declared as a site declares its own. Their order is part of the prompt.
- name: navigate
  fields:
    target: {type: target}
    destination: {type: entity, lead: to}
- name: charge
  fields:
    target: {type: target}
- name: deliver
  fields:
    target: {type: target, any: true}
    source: {type: entity, lead: from}
    destination: {type: entity, lead: to}
- name: scan
  fields:
    target: {type: target, any: true}
    destination: {type: entity, lead: at}
- name: set_speed
  fields:
    target: {type: target}
    speed_mps: {type: number, unit: m/s, lead: to}
- name: stop
  confirm: false
  fields:
    target: {type: target, default: all}
    emergency: {type: flag}
- name: resume
  fields:
    target: {type: target}
- name: cancel
  confirm: false
  fields:
    target: {type: target}
- name: status
  confirm: false
  fields:
    target: {type: target}
