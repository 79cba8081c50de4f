pack: Poke with a bow
rules: adnd2e
maneuvers:
  - id: bow-poke
    name: Poke with a bow
    summary: Jab with the end of a bow. A fumble may break it.
    text:
      - >-
        It needs proficiency in the bow.
      - >-
        It is a melee attack at the THAC0 of the character's level. Strength and the situation count to hit;
        Dexterity, specialization, race and magic do not.
      - >-
        A hit deals 1d3 plus Strength, with no magic. A grounding end pierces, and any other end is blunt.
        Long bows have one, unless the sheet says otherwise.
      - >-
        A fumble breaks the bow. A magical bow saves against crushing blow as wood, with its plus, and an
        artifact never breaks. Hardening is no help here.
    options:
      blunt_end: {choice: true, help: "Use the plain end, though the bow has a spiked one."}
    requires:
      - that: weapon.has('bow')
        otherwise: A poke needs a bow; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: A poke needs proficiency in the {weapon}, which {actor} lacks.
    steps:
      - attack:
          label: end of the {weapon}
          mode: melee
          without: [specialization, race, magic, proficiency]
          damage: 1d3
          damage_type: "'piercing' if weapon.has('grounding-end') and not blunt_end else 'bludgeoning'"
          damage_without: [specialization, magic]
          fumble:
            - breaks: weapon
