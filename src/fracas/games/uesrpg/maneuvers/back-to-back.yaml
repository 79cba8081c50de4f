pack: Back to back
rules: uesrpg
maneuvers:
  - id: back-to-back
    name: Back to back
    summary: Strike at a foe who attacks an ally.
    action: reaction
    text:
      - >-
        With Back to Back, a melee attack on an ally who has it too gives an attack of opportunity. Play
        this first, and then that attack.
    requires:
      - that: actor.edge('fights-back-to-back')
        otherwise: This needs Back to Back, which {actor} lacks.
    steps:
      - attack: {mode: melee}
