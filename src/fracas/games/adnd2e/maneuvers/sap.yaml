pack: Sap
rules: adnd2e
maneuvers:
  - id: sap
    name: Sap
    summary: A blow to the head, with a 5% chance of a knockout for each point. A helmet is -4 more.
    wields: object
    behaves: [a-phase-later]
    text:
      - >-
        It needs proficiency in the weapon; an improvised object needs none. The target is Medium or
        smaller. From the front it needs the sap nonweapon proficiency, a fight that has not begun, or a
        target that is surprised or helpless.
      - >-
        It is a called shot, one phase later, at -4, or -8 against a helmet. A blackjack or a main-gauche
        gives +2 to hit, and so does a basket hilt, but not both.
      - >-
        With the sap proficiency there is a check first, at +2 with anatomy. Passing it halves the -4 or -8,
        and avoids the attack of opportunity. Failing it leaves a normal sap.
      - >-
        Otherwise a target that threatens the sapper attacks first, with no bonus, and stops the sap only by
        dropping the sapper. Before a fight the target is bluffed, and gets no such attack.
      - >-
        A hit deals the weapon's dice plus Strength, with no magic or specialization. A main-gauche deals a
        blackjack's 1d2. A quarter, rounded down, is real, and the rest is temporary.
      - >-
        Each point gives a 5% chance of a knockout for 3d10 rounds, up to 40%. Both figures double against a
        target that is surprised, asleep, restrained or held. Damage that reaches its hit points knocks it
        out anyway. Undead, golems, plants and fluids take only the real quarter, and are not knocked out by the chance.
      - >-
        The sap check is on Dexterity, which is invented here, unless the sheet gives its number. The +2
        comes after the halving, and the delay is not halved. An improvised object rolls 1d2 to 1d6, as for
        a ranged sap. One who is knocked out by the damage itself stays out for the 3d10 rounds too.
    options:
      before_combat: {help: The fight has not begun. The target gets no free attack and is not surprised.}
      object: {values: [in-hand, small-hard, small-soft, large-hard, large-soft], help: What strikes the blow.}
    requires:
      - that: weapon.melee
        otherwise: A sap needs a melee weapon or an object; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: A sap needs proficiency in the {weapon}, which {actor} lacks.
      - that: target.size <= medium
        otherwise: Only a Medium or smaller creature can be sapped; {target} is {target.size}.
      - that: >-
          facing != 'front' or before_combat or actor.knows('sap')
          or target.has('surprised', 'asleep', 'restrained', 'held', 'paralyzed', 'unconscious')
        otherwise: From the front, a sap needs the sap proficiency or a fight that has not begun (facing, before_combat).
    notes:
      - "Initiative: one phase later, or +1 on the d10 beside the weapon's speed of {weapon.speed}."
      - when: target.pummel_proof
        say: "{target} cannot be knocked out by a blow to the head."
    steps:
      - when: actor.knows('sap')
        check:
          using: sap
          modifiers: {value: +2, source: anatomy, when: actor.knows('anatomy')}
      - when: not passed('sap') and not before_combat
        do: provoke
      - attack:
          mode: melee
          modifiers:
            - {value: -4, source: sap}
            - {value: -4, source: helmet, when: target.helmet}
            - {value: +2, source: blackjack, when: weapon.has('blackjack')}
            - {value: +2, source: basket hilt, when: weapon.has('basket-hilt') and not weapon.has('blackjack')}
            - source: passed sap check
              when: passed('sap')
              value: >-
                (4 if target.helmet and ruling.sap_halving != 'base' else 2)
                - (1 if ruling.sap_halving == 'after-bonus' and weapon.has('blackjack', 'basket-hilt') else 0)
          damage: >-
            1d2 if weapon.has('blackjack')
            else 1d3 if ruling.sap_damage == 'pommel' and not weapon.has('improvised')
            else weapon.damage
          damage_type: bludgeoning
          damage_without:
            - {bonus: specialization, when: ruling.sap_damage != 'all-bonuses'}
            - {bonus: magic, when: ruling.sap_damage != 'all-bonuses'}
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
