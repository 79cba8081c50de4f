pack: Attack
rules: adnd2e
maneuvers:
  - id: attack
    name: Attack
    summary: One attack with a weapon, a missile or a natural weapon.
    text:
      - >-
        The attack hits if d20 plus modifiers reaches THAC0 less the target's AC. A natural 20 always hits,
        a natural 1 is a fumble, and a hit deals at least 1. There are no critical hits.
      - >-
        A multi-class character uses its best THAC0. Only a single-class fighter specializes; another
        warrior's second slot gives just the specialist's rate.
      - >-
        Strength counts in melee and for thrown weapons. A bow takes its penalty, and its bonus only if
        built for the archer. Crossbows and slings take neither.
      - >-
        A melee weapon is thrown only from beyond its reach. Medium range is -2 and long range -5. Point-blank
        range and a stiletto's bonus apply by themselves.
      - >-
        A helpless target is hit in melee with no roll. A creature is unconscious at 0 hit points and dead
        at -10, and 50 damage from one blow calls for a save against death. Undead, golems, plants and fluids
        are destroyed at 0.
      - >-
        One special attack cannot be joined to another, but firing from a mount, point-blank range and the
        stiletto go with any that they fit.
      - >-
        A check passes on a d20 roll of the score or less, and a 20 always fails. Exceptional Strength
        checks as 18. Expertise does not count as specialization. Halves and quarters round down, and a
        halved hit still deals 1.
      - >-
        Dice that a special attack states are the same against Large targets. Shooting or throwing within
        the reach of an armed target gives it an attack of opportunity.
    steps:
      - attack
