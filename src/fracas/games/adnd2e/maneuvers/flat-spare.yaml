pack: Spare with the flat
rules: adnd2e
maneuvers:
  - id: flat-spare
    name: Spare with the flat
    summary: Slap with a sword, to do as little harm as can be.
    text:
      - >-
        It needs proficiency in the sword, and takes -4 to hit, or -2 for a specialist or better. Bonuses to
        hit apply.
      - >-
        It deals 1d4 with two hands on the sword; otherwise 1d3 with a Large sword, and 1d2 with a smaller
        one. No bonus adds to that, and it is all real.
    requires:
      - that: weapon.has('sword')
        otherwise: The flat needs a sword; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: The flat needs proficiency in the {weapon}, which {actor} lacks.
    steps:
      - attack:
          label: flat of the {weapon}
          mode: melee
          modifiers: {value: -2 if weapon.specialist else -4, source: sparing with the flat}
          damage: 1d4 if weapon.two_hands else 1d3 if weapon.size >= large else 1d2
          damage_type: bludgeoning
          damage_without: [strength, specialization, magic]
