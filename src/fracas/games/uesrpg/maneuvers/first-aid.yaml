pack: First aid
rules: uesrpg
maneuvers:
  - id: first-aid
    name: First aid
    summary: Tend a wound or bleeding, before it is too late.
    action: primary action
    text:
      - >-
        An untreated wound drops its bearer to 0 hit points after 5 rounds. First aid ends that, and any
        bleeding. Whether it calls for a test or a healer's kit is for the GM to say.
    requires:
      - that: target.has('untreated', 'bleeding')
        otherwise: "{target} has no untreated wound, and is not bleeding."
    steps:
      - loses: untreated
      - loses: bleeding
      - say: "{target}'s wounds are tended."
