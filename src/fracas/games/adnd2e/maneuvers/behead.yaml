pack: Behead
rules: adnd2e
maneuvers:
  - id: behead
    name: Behead
    summary: A called shot at the neck, easier with an axe, a claymore or a khopesh.
    behaves: [takes-the-round-if-charging, a-phase-later]
    text:
      - >-
        It is a called shot at -6 with a slashing weapon, or -4 with a single-bladed axe, a claymore or a
        khopesh. Hand and battle axes count as single-bladed unless the sheet says otherwise. Proficiency is
        not required, though its penalty applies, and a helmet changes nothing.
      - >-
        A rider with a claymore who passes a riding check takes only -2, and -4 on a failure. The rider's +1
        and a charge's +2 add to that, and the claymore's two hands are waived.
      - >-
        The list never says what a hit does. Here it deals normal damage, and kills if that drops the target
        to 0. The ruling beheading changes this.
      - >-
        The neck must be within reach: a target that is Huge or more, and two sizes larger, is the GM's
        call.
    options:
      charging: {help: The blow ends a charge.}
    requires:
      - that: weapon.melee and weapon.has('slashing')
        otherwise: Beheading needs a slashing melee weapon; {actor} holds the {weapon}.
      - that: target.neck
        otherwise: Beheading needs a neck; {target} has none.
      - that: target.size <= max(actor.size + 1, large) or target.has('prone', 'asleep', 'unconscious')
        otherwise: The neck of a {target.size} creature may be out of {actor}'s reach.
        gms_call: true
    notes:
      - "Initiative: one phase later, or +1 on the d10 beside the weapon's speed of {weapon.speed}."
      - when: ruling.beheading == 'damage'
        say: A beheading blow kills only if its damage drops the target to 0. The ruling beheading changes that.
    steps:
      - when: charging
        gains: {name: charging, who: actor, rounds: 1}
      - when: mounted and weapon.has('beheading') and weapon.has('two-handed')
        check: riding
      - attack:
          mode: melee
          modifiers:
            - {value: -6, source: called shot at the neck}
            - {value: +2, source: "{weapon}", when: "weapon.has('single-bladed', 'beheading')"}
            - {value: +2, source: riding down, when: passed('riding')}
            - {value: +2, source: charge, when: charging}
          hit:
            - event: beheading.lands
            - say: The beheading blow lands.
            - when: target.down or ruling.beheading == 'kills'
              gains: dead
            - when: ruling.beheading == 'save' and not target.has('dead')
              save:
                against: death
                failed:
                  - gains: dead
            - when: weapon.has('sword') and not target.has('dead')
              gains: {name: blade-in, who: actor}
