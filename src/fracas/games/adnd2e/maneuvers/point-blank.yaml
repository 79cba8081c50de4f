pack: Point-blank shot
rules: adnd2e
maneuvers:
  - id: point-blank
    name: Point-blank shot
    summary: A specialist's +2 with a bow or a crossbow at close range.
    text:
      - >-
        It needs specialization in the weapon. Point-blank is 6 to 30 feet for a bow, and 6 to 60 for a
        crossbow. Anything nearer is plain short range.
      - >-
        The +2 adds to the rank's own bonus, for +3 in all, or a master's +4. There is no extra damage, but magic applies, and
        so does Strength with a bow built for it.
      - >-
        It applies by itself to any shot at that distance.
    presets: {distance: 30}
    requires:
      - that: weapon.has('bow', 'crossbow')
        otherwise: Point-blank range needs a bow or a crossbow; {actor} holds the {weapon}.
      - that: weapon.specialist
        otherwise: Point-blank range needs specialization in the {weapon}, which {actor} lacks.
      - that: point_blank or not weapon.has('bow', 'crossbow')
        otherwise: Point-blank is 6 to {30 if weapon.has('bow') else 60} ft.; the target is {distance} ft. away.
    steps:
      - attack
