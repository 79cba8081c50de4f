pack: Shield-punch
rules: adnd2e
maneuvers:
  - id: shield-punch
    name: Shield-punch
    summary: Strike with your shield in place of an attack.
    wields: shield
    text:
      - >-
        In place of an attack it takes no penalty. A small shield deals 1d3, a medium one 1d4 and a body shield
        1d6, plus Strength. One of no stated size is medium.
      - >-
        The shield gives no AC for the rest of the round.
      - >-
        As an extra attack, at -4 and with -2 on the weapon, it is full-attack with off_hand=shield.
    requires:
      - that: actor.shield
        otherwise: A shield-punch needs a shield, which {actor} lacks.
    steps:
      - attack:
          mode: melee
