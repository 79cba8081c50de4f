pack: Called shot
rules: adnd2e
maneuvers:
  - id: called-shot
    name: Called shot
    summary: Aim at one spot, for -4.
    behaves: [a-phase-later]
    text:
      - >-
        It is declared beforehand, takes -4 to hit and one phase longer, and deals normal damage. What else
        it achieves is the GM's to say. A blade that hits is fully in, and may be twisted.
      - >-
        A lance is too slow for it, except in the hands of a lance specialist, or of one proficient in both
        the lance and jousting.
    requires:
      - that: not weapon.has('lance') or weapon.specialist or (weapon.proficient and actor.knows('jousting'))
        otherwise: A called shot with a lance needs a specialist, or both the lance and jousting; {actor} has neither.
    notes:
      - "Initiative: one phase later, or +1 on the d10 beside the weapon's speed of {weapon.speed}."
    steps:
      - attack:
          modifiers: -4
          hit:
            - when: weapon.has('sword', 'knife') and not weapon.missile
              gains: {name: blade-in, who: actor}
