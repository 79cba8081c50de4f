pack: Strike with the flat
rules: adnd2e
maneuvers:
  - id: flat-strike
    name: Strike with the flat
    summary: Bludgeon with a sword, against what resists its edge and point.
    text:
      - >-
        It needs proficiency in the sword, and takes -2 to hit. A specialist or better takes no penalty, and
        keeps the usual bonus.
      - >-
        It deals 1d8 with two hands on the sword; otherwise 1d6 with a Large sword, and 1d4 with a smaller
        one. The damage is bludgeoning and all real. Strength, magic and specialization apply.
    requires:
      - that: weapon.has('sword')
        otherwise: The flat needs a sword; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: The flat needs proficiency in the {weapon}, which {actor} lacks.
    steps:
      - attack:
          label: flat of the {weapon}
          mode: melee
          modifiers: {value: -2, source: the flat, when: not weapon.specialist}
          damage: 1d8 if weapon.two_hands else 1d6 if weapon.size >= large else 1d4
          damage_type: bludgeoning
