pack: Use a hold
rules: uesrpg
maneuvers:
  - id: use-hold
    name: Use a hold
    summary: Take a grappled foe down, drag it, or choke it.
    action: primary action
    text:
      - >-
        A holder may take both of them prone, and then has no penalty for that against its victim. It may
        move both as many metres as its Strength bonus. Or, with the victim prone, it may drain 1 SP with
        its bare hands.
    options:
      to: {choice: true, values: [take-down, drag, choke], help: What is done.}
    requires:
      - that: actor.has('holding')
        otherwise: "{actor} holds nobody (actor_is=holding)."
      - that: target.has('restrained')
        otherwise: "{target} is not restrained."
      - that: actor.holds_target or not (actor.has('holding') and target.has('restrained'))
        otherwise: It is not {target} whom {actor} holds.
      - that: to != 'choke' or weapon.has('natural')
        otherwise: A choke needs bare hands (weapon=fists); with the {weapon}, it is a coup-de-grace.
      - that: to != 'choke' or target.has('prone')
        otherwise: A choke needs {target} prone as well.
    steps:
      - when: to == 'take-down'
        gains: prone
      - when: to == 'take-down'
        gains: {name: prone, who: actor}
      - when: to == 'drag'
        event: both.moved
      - when: to == 'drag'
        say: "{actor} moves them both up to {actor.strength_bonus} m."
      - when: to == 'choke'
        spends: {name: stamina, who: target}
