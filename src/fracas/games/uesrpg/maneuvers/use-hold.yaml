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
      metres: {least: 0, most: 30, default: 0, help: "How far a drag goes, if not as far as it can."}
      way:
        values: [away, toward, north, north-east, east, south-east, south, south-west, west, north-west]
        help: On a grid, which way the target is dragged.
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
      - that: metres <= actor.strength_bonus
        otherwise: "{actor} drags at most {actor.strength_bonus} m."
    steps:
      - when: to == 'take-down'
        gains: prone
      - when: to == 'take-down'
        gains: {name: prone, who: actor}
      - when: to == 'drag'
        steps:
          - event: both.moved
          - when: on_a_grid
            chooses: {option: way, label: "the way to drag {target}"}
          - moves:
              who: both
              distance: metres if metres > 0 else actor.strength_bonus
              way: way if on_a_grid else 'away'
              say: "{actor} moves them both up to {metres if metres > 0 else actor.strength_bonus} m."
      - when: to == 'choke'
        spends: {name: stamina, who: target}
