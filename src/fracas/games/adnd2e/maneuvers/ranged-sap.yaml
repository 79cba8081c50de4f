pack: Ranged sap
rules: adnd2e
maneuvers:
  - id: ranged-sap
    name: Ranged sap
    summary: A sap with something thrown, up to 15 yards.
    wields: "'in-hand' if given('weapon') else object"
    behaves: [at-a-thrown-objects-rate, a-phase-later]
    text:
      - >-
        An improvised object needs no proficiency. A weapon needs one, may be a sling, and must not pierce.
      - >-
        It is a sap: -4 to hit, or -8 against a helmet, one phase later, with the same limits on size and
        facing and the same chance of a knockout. Without a slot in pummeling it takes -4 more. The sap
        proficiency does not halve these.
      - >-
        Strength and Dexterity count to hit. Damage goes by the object, plus Strength: small and soft 1d2,
        small and hard 1d3, large and soft 1d4, large and hard 1d6. A quarter of it is real.
      - >-
        A small object is at short range to 5 yards, medium to 10 and long to 15. A large one needs the GM's
        leave, goes 5 yards, counts as medium range, and is very slow. A Large or bigger thrower may be
        allowed to hurl it as a small one.
    options:
      object: {choice: true, values: [small-hard, small-soft, large-hard, large-soft], help: The size and hardness of what is thrown.}
      as_small: {help: A Large or bigger thrower hurls a large object as if it were small.}
      before_combat: {help: The fight has not begun. The target is not surprised by it.}
    requires:
      - that: weapon.proficient
        otherwise: A ranged sap needs proficiency in the {weapon}, which {actor} lacks.
      - that: weapon.ranged
        otherwise: The {weapon} is not made for throwing.
        gms_call: true
      - that: not weapon.has('piercing')
        otherwise: A ranged sap needs something that does not pierce; {actor} holds the {weapon}.
      - that: object in ('small-hard', 'small-soft') or as_small
        otherwise: A large object cannot usually be thrown.
        gms_call: true
      - that: not as_small or actor.size >= large
        otherwise: Only a Large or bigger creature hurls a large object as a small one; {actor} is {actor.size}.
      - that: target.size <= medium
        otherwise: Only a Medium or smaller creature can be sapped; {target} is {target.size}.
      - that: >-
          facing != 'front' or before_combat or actor.knows('sap')
          or target.has('surprised', 'asleep', 'restrained', 'held', 'paralyzed', 'unconscious')
        otherwise: From the front, a sap needs the sap proficiency or a fight that has not begun (facing, before_combat).
    notes:
      - when: object in ('small-hard', 'small-soft') or as_small
        say: "Initiative: one phase later, in the average phase; or +1 on the d10."
      - when: object in ('large-hard', 'large-soft') and not as_small
        say: "Initiative: one phase later, in the very slow phase; or +1 on the d10."
      - when: target.pummel_proof
        say: "{target} cannot be knocked out by a blow to the head."
    steps:
      - attack:
          mode: missile
          ranges:
            - 15
            - 30 if object in ('small-hard', 'small-soft') or as_small else 15
            - 45 if object in ('small-hard', 'small-soft') or as_small else 15
          modifiers:
            - {value: -4, source: sap}
            - {value: -4, source: helmet, when: target.helmet}
            - {value: -4, source: no pummeling, when: not actor.knows('pummeling')}
            - value: -2
              source: a large object is at medium range
              when: object in ('large-hard', 'large-soft') and not as_small
            - {value: actor.strength_to_hit, source: Strength, when: weapon.has('sling')}
            - {to: damage, value: actor.strength_to_damage, source: Strength, when: weapon.has('sling')}
          damage: >-
            1d2 if object == 'small-soft' else 1d3 if object == 'small-hard' else 1d4 if object == 'large-soft' else 1d6
          damage_type: bludgeoning
          damage_without: [specialization, magic]
          nonlethal: true
          hit:
            - when: target.down and not target.has('dead') and not target.pummel_proof
              gains: {name: unconscious, rounds: 3d10}
            - when: not target.down and not target.pummel_proof
              chance:
                label: knockout
                percent: >-
                  min(5 * damage, 40) * (2 if target.has('surprised', 'asleep', 'restrained', 'held', 'paralyzed') else 1)
                then:
                  - gains: {name: unconscious, rounds: 3d10}
