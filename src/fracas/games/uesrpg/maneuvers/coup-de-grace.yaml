pack: Coup de Grace
rules: uesrpg
maneuvers:
  - id: coup-de-grace
    name: Coup de Grace
    summary: Kill a helpless foe.
    action: primary action
    text:
      - >-
        The target is unconscious, paralyzed, or both restrained and prone, and within reach. It dies with no test.
    requires:
      - that: target.helpless
        otherwise: "{target} must be unconscious, paralyzed, or both restrained and prone."
      - that: distance <= weapon.reach
        otherwise: "{target} is beyond the {weapon}'s reach."
    steps:
      - gains: dead
