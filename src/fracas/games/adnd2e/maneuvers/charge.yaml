pack: Charge
rules: adnd2e
maneuvers:
  - id: charge
    name: Charge
    summary: Rush a foe for +2, at some cost to your own AC.
    action: the round
    behaves: [charges, limited-by-movement]
    text:
      - >-
        The charger has +2 to hit. For the round it loses its Dexterity bonus to AC, and is 1 worse besides.
      - >-
        On foot it covers up to half as much again as its movement. A mount's speed is the GM's to judge.
      - >-
        A lance from a charging mount doubles its dice. A jouster who is not proficient in the lance takes
        only the penalty for a related weapon, here and in any attack with it.
      - >-
        That penalty is -1 for a warrior, -2 for a priest or a rogue, and -3 for a wizard. It needs no
        check, and gives no called shots.
    requires:
      - that: weapon.melee
        otherwise: A charge needs a melee weapon; {actor} holds the {weapon}.
    notes:
      - when: weapon.has('lance') and not mounted
        say: A lance doubles its dice only from a mount (mounted=true).
    steps:
      - gains: {name: charging, who: actor, rounds: 1}
      - attack:
          mode: melee
          modifiers: +2
          multiplier: 2 if weapon.has('lance') and mounted else 1
