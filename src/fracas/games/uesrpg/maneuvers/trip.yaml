pack: Trip
rules: uesrpg
maneuvers:
  - id: trip
    name: Trip
    summary: Knock a foe prone.
    action: secondary special action
    text:
      - >-
        Athletics or an unarmed Combat Style, against Athletics, an unarmed Combat Style or Evade. The
        target is no larger, within 2 m, and on its feet. Extra legs make no difference, and there is no
        counter-trip.
      - >-
        It is an opposed test: more degrees win, and nobody does on a tie or if both fail. Opposing costs
        the target 1 AP. If it cannot oppose, the actor must still pass.
      - >-
        A hooked weapon gives the target -10. A snare weapon trips out to its range, by Combat Style against
        Athletics or Evade. Iron Jaw allows an Endurance test to stay up.
    requires:
      - that: target.size <= actor.size
        otherwise: The target must be no larger than {actor}, who is {actor.size}; {target} is {target.size}.
      - that: distance <= 2 or (weapon.has('snare') and distance <= weapon.range)
        otherwise: The target must be within {weapon.range if weapon.has('snare') else 2} m; {target} is {distance} m away.
      - that: not target.has('prone')
        otherwise: "{target} is already prone."
      - that: not target.immune('prone')
        otherwise: "{target} cannot be knocked prone."
    steps:
      - when: distance <= 2 or not weapon.has('snare')
        contest:
          using: [athletics, unarmed style]
          against: [athletics, unarmed style, evade]
          modifiers: {to: opposition, value: weapon.hook, source: "hooked by the {weapon}", when: weapon.has('hooked')}
      - when: distance > 2 and weapon.has('snare')
        contest:
          using: combat style
          against: [athletics, evade]
          tags: at range
      - when: won and target.edge('keeps-its-footing')
        check:
          who: target
          using: endurance
          passed:
            - say: "{target} weathers it, and keeps its place."
            - event: iron-jaw.held
            - finish
      - when: won
        gains: prone
