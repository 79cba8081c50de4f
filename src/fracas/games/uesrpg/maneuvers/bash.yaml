pack: Bash
rules: uesrpg
maneuvers:
  - id: bash
    name: Bash
    summary: Knock a foe back 1 m, cost it an AP, and perhaps floor it.
    action: primary special action
    text:
      - >-
        Athletics or an unarmed Combat Style, against Athletics, an unarmed Combat Style or Evade. The
        target is no larger, and within 2 m. No shield is needed, and there is no damage.
      - >-
        It is an opposed test: more degrees win, and nobody does on a tie or if both fail. Opposing costs
        the target 1 AP. If it cannot oppose, the actor must still pass.
      - >-
        A win knocks the target straight back 1 m, stopping at an obstacle and provoking nothing. It loses 1
        AP if it has one, and falls prone unless it passes a free Acrobatics test, which blindness does not
        hinder.
      - >-
        A concussive weapon gives +20 when the bash is rolled as an Advantage won with it. A snare weapon
        bashes out to its range, by Combat Style against Athletics or Evade. Iron Jaw allows an Endurance
        test against being moved or floored.
    requires:
      - that: target.size <= actor.size
        otherwise: The target must be no larger than {actor}, who is {actor.size}; {target} is {target.size}.
      - that: distance <= 2 or (weapon.has('snare') and distance <= weapon.range)
        otherwise: The target must be within {weapon.range if weapon.has('snare') else 2} m; {target} is {distance} m away.
    steps:
      - when: distance <= 2 or not weapon.has('snare')
        contest:
          using: [athletics, unarmed style]
          against: [athletics, unarmed style, evade]
          modifiers:
            value: +20
            source: concussive
            when: advantage == 'roll' and won_with_weapon and weapon.has('concussive')
      - when: distance > 2 and weapon.has('snare')
        contest:
          using: combat style
          against: [athletics, evade]
          tags: at range
      - when: won
        spends: {name: ap, who: target}
      - when: won and target.edge('keeps-its-footing')
        check:
          who: target
          using: endurance
          passed:
            - say: "{target} weathers it, and keeps its place."
            - event: iron-jaw.held
            - finish
      - when: won
        steps:
          - event: foe.knocked-back
          - moves: {distance: 1, say: "{target} is knocked back 1 m, and loses an AP if it has one."}
          - when: on_a_grid
            say: "{target} loses an AP if it has one."
      - when: won and not target.has('prone') and not target.immune('prone')
        check:
          who: target
          using: acrobatics
          tags: by feel
          failed:
            - gains: prone
