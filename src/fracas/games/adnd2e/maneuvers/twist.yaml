pack: Twist the blade
rules: adnd2e
maneuvers:
  - id: twist
    name: Twist the blade
    summary: Twist a knife or a sword that is fully in the enemy.
    text:
      - >-
        It needs proficiency in the knife or the sword. The last attack with it on this target, this round
        or last, hit with a natural 20, or was a called shot, a stiletto's thrust or a cleave. A sap, a flat
        or another twist does not count. Slashing with it is the same thing.
      - >-
        A Dexterity check and a Strength check come first. Failing either loses the grip, and the blade
        stays in the wound.
      - >-
        Then comes a new attack roll against AC 10, with the target's Dexterity and any magic that is not
        its armor's or its shield's. Natural armor is ignored too.
      - >-
        The weapon's dice are rolled once and doubled; Strength, magic and specialization are added
        afterwards. With anatomy, against a humanoid, they are multiplied by 1+1d4 instead.
      - >-
        A Large target takes the weapon's dice for Large creatures. A twist of 50 or more calls for a save
        against death.
    options:
      after: {values: [none, natural-20, special-attack], help: How the blade got in.}
      anatomy_covers: {help: "The actor's anatomy covers this target, though it is no humanoid."}
    requires:
      - that: weapon.has('sword', 'knife')
        otherwise: A twist needs a knife or a sword; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: A twist needs proficiency in the {weapon}, which {actor} lacks.
      - that: after != 'none' or weapon.left('blade-in')
        otherwise: The blade must be fully in, after a natural 20 or a special attack (after=natural-20).
    steps:
      - check: dexterity
      - when: passed('dexterity')
        check: strength
      - loses: {name: blade-in, who: actor}
      - when: not passed('strength')
        steps:
          - gains: {name: disarmed, who: actor}
          - event: weapon.stuck
      - when: passed('strength')
        attack:
          label: twist of the {weapon}
          mode: melee
          against: unarmored
          multiplier: 1d4 + 1 if actor.knows('anatomy') and (anatomy_covers or target.kind == 'humanoid') else 2
          multiplies_total: ruling.twist_multiplies == 'total'
