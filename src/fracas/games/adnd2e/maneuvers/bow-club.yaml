pack: Bow as a club
rules: adnd2e
maneuvers:
  - id: bow-club
    name: Bow as a club
    summary: Swing a bow as a club. A fumble may break it, unless it is hardened.
    text:
      - >-
        It needs proficiency in the bow and in either the club or the quarterstaff; or specialization in the
        bow.
      - >-
        It is a melee attack at the THAC0 of the character's level. Strength and the situation count to hit;
        Dexterity, specialization, race and magic do not.
      - >-
        A hit deals 1d4 with a short bow or 1d6 with a long one, composite or not, plus Strength and the
        bow's magic. The damage is blunt.
      - >-
        A fumble breaks the bow. A magical bow saves against crushing blow as wood, with its plus, and an
        artifact never breaks.
      - >-
        A hardened bow, such as elven bowmaidens and gnomes carry, does not break. That is a flag on the
        weapon, whoever holds it.
    requires:
      - that: weapon.has('bow')
        otherwise: This needs a bow; {actor} holds the {weapon}.
      - that: weapon.specialist or (weapon.proficient and actor.slots('club', 'quarterstaff') > 0)
        otherwise: This needs a bow specialist, or proficiency in the bow and in a club or a quarterstaff; {actor} has neither.
    steps:
      - attack:
          label: "{weapon} as a club"
          mode: melee
          without: [specialization, race, magic, proficiency]
          damage: 1d6 if weapon.has('long') else 1d4
          damage_type: bludgeoning
          damage_without: specialization
          fumble:
            - when: not weapon.has('hardened')
              breaks: weapon
