pack: Garrote with a strung bow
rules: adnd2e
maneuvers:
  - id: bow-garrote
    name: Garrote with a strung bow
    summary: Choke a foe, who passes a Constitution check or faints. The string may snap.
    text:
      - >-
        It needs proficiency in the bow and in anatomy, which adds nothing to the roll. The target must have
        a neck, and breathe. Any facing will do.
      - >-
        It is a melee attack at the THAC0 of the character's level. Strength and the situation count to hit;
        Dexterity, specialization, race and magic do not.
      - >-
        A hit deals 1d6 plus any Strength bonus, with no penalty and no magic. The target then makes a Constitution
        check, at 10 if it has no score, or is unconscious for 1d4 rounds.
      - >-
        After a hit the string breaks half the time, which undoes nothing.
      - >-
        A fumble breaks the bow. A magical bow saves against crushing blow as wood, with its plus, and an
        artifact never breaks. Hardening is no help here.
    requires:
      - that: weapon.has('bow')
        otherwise: A garrote needs a bow; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: A garrote needs proficiency in the {weapon}, which {actor} lacks.
      - that: actor.knows('anatomy')
        otherwise: A garrote needs the anatomy proficiency, which {actor} lacks.
      - that: target.neck and target.breathes
        otherwise: A garrote needs a target that has a neck and breathes; {target} is not one.
    steps:
      - attack:
          label: bowstring
          mode: melee
          without: [specialization, race, magic, proficiency]
          damage: 1d6
          damage_type: bludgeoning
          damage_without: [specialization, magic, {bonus: strength, when: actor.strength_to_damage < 0}]
          hit:
            - when: not target.down
              check:
                who: target
                using: constitution
                failed:
                  - gains: {name: unconscious, rounds: 1d4}
            - chance:
                label: bowstring breaks
                percent: 50
                then:
                  - breaks: bowstring
                  - gains: {name: weapon-broken, who: actor}
          fumble:
            - breaks: weapon
