pack: Bar darts
rules: adnd2e
maneuvers:
  - id: bar-darts
    name: Bar darts
    summary: Stick a foe with a tavern dart. By gaming, it is -1 for each point of AC below 10.
    wields: bar dart
    behaves: [at-a-bar-darts-rate]
    text:
      - >-
        A bar dart goes 25 feet, with no penalty for range.
      - >-
        By gaming, a check on Charisma replaces the attack roll, at -1 for each point that the target's AC
        is below 10. It may have no chance at all. It deals no damage.
      - >-
        With proficiency in the dart it is a normal attack roll, for exactly 1 point.
      - >-
        Either way a hit delivers the dart's own effect, if the sheet lists a bar dart with one.
      - >-
        A 20 fails that check, and an AC above 10 gives no bonus.
    options:
      by_gaming: {choice: true, help: "Use gaming, though the thrower is proficient in the dart."}
    requires:
      - that: actor.knows('gaming') or actor.slots('dart') > 0
        otherwise: Bar darts need proficiency in gaming or in the dart; {actor} has neither.
      - that: not by_gaming or actor.knows('gaming')
        otherwise: "{actor} lacks the gaming proficiency."
      - that: distance <= 25 or (actor.slots('dart') > 0 and not by_gaming)
        otherwise: A bar dart goes 25 ft.; the target is {distance} ft. away.
      - that: not (mounted and (by_gaming or actor.slots('dart') == 0))
        otherwise: A game of darts is not played from the saddle.
    steps:
      - when: (by_gaming or actor.slots('dart') == 0) and given('distance')
        do: provoke
      - when: by_gaming or actor.slots('dart') == 0
        check:
          using: gaming
          modifiers: {value: "min(ac - 10, 0)", source: "AC {ac}"}
          passed:
            - say: The dart sticks in {target}.
            - loses: aiming
            - weapon-effect
      - when: actor.slots('dart') > 0 and not by_gaming
        attack:
          mode: missile
          ranges: [25, 25, 25]
          damage: 1
          damage_without: [strength, specialization, magic]
