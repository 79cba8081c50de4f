pack: Defensive Stance
rules: uesrpg
maneuvers:
  - id: defensive-stance
    name: Defensive Stance
    summary: Give up your attacks for +10 to defend.
    action: primary action
    text:
      - >-
        Until its next turn the actor makes no attacks, and has +10 to defend and to oppose. Special actions
        are not attacks, and are still allowed.
    target: optional
    steps:
      - gains: {name: defensive-stance, who: actor, rounds: 1}
