pack: Cleave
rules: adnd2e
maneuvers:
  - id: cleave
    name: Cleave
    summary: Cut a foe of your size or less in half, if you hit and follow through.
    behaves: [a-phase-later]
    text:
      - >-
        It needs proficiency in a slashing sword, and a target whose size is no greater than the attacker's.
      - >-
        It is a called shot at -6, one phase later. A hit deals normal damage, and a Strength check at -5
        follows it through. Exceptional Strength checks as 18.
      - >-
        The list says that this may kill. Here a hit and a passed check do, and the ruling cleave changes
        that. A natural 20 always hits, so there is always some chance.
    requires:
      - that: weapon.has('sword') and weapon.has('slashing')
        otherwise: A cleave needs a slashing sword; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: A cleave needs proficiency in the {weapon}, which {actor} lacks.
      - that: target.size <= actor.size
        otherwise: A cleave needs a target no larger than {actor}, who is {actor.size}; {target} is {target.size}.
    notes:
      - "Initiative: one phase later, or +1 on the d10 beside the weapon's speed of {weapon.speed}."
    steps:
      - attack:
          mode: melee
          modifiers: -6
          hit:
            - when: not target.has('dead')
              check:
                using: strength
                modifiers: {value: -5, source: following through}
            - when: passed('strength')
              event: cleave.followed-through
            - when: passed('strength') and ruling.cleave == 'kills'
              gains: dead
            - when: passed('strength') and ruling.cleave == 'save'
              save:
                against: death
                failed:
                  - gains: dead
            - when: passed('strength') and ruling.cleave == 'gm'
              say: The blade carries through. Whether it kills is the GM's to say.
            - when: not target.has('dead')
              gains: {name: blade-in, who: actor}
