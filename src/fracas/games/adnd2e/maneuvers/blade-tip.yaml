pack: Touch with the tip
rules: adnd2e
maneuvers:
  - id: blade-tip
    name: Touch with the tip
    summary: Leave a mark or rip clothes with the point of a blade.
    text:
      - >-
        It needs proficiency in a melee weapon that pierces, or both slashes and pierces. A long sword only
        slashes, so it will not do.
      - >-
        It takes -4 to hit; -2 for a specialist or a fencer; and nothing for one who is both. There is no
        fencing check.
      - >-
        Unless it is meant to go through armor, it is rolled against AC 10 with the target's Dexterity and
        all its magic, that of armor and shield included.
      - >-
        A mark, or a thrust through armor, deals 1. Ripping cloth deals nothing.
      - >-
        A stat block that has only one AC counts as AC 10.
    options:
      aim: {choice: true, values: [mark, cloth, through-armor], help: What the tip is meant to do.}
    requires:
      - that: weapon.melee and weapon.has('piercing')
        otherwise: The tip needs a piercing melee weapon; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: The tip needs proficiency in the {weapon}, which {actor} lacks.
    steps:
      - attack:
          label: tip of the {weapon}
          mode: melee
          against: "'normal' if aim == 'through-armor' else 'around-armor'"
          modifiers:
            - {value: -4, source: the tip}
            - {value: +2, source: specialist's control, when: weapon.specialist}
            - {value: +2, source: fencing, when: actor.knows('fencing')}
          damage: 0 if aim == 'cloth' else 1
          damage_type: piercing
          damage_without: [strength, specialization, magic, {bonus: effect, when: aim == 'cloth'}]
