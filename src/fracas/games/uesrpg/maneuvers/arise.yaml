pack: Arise
rules: uesrpg
maneuvers:
  - id: arise
    name: Arise
    summary: Roll to your feet, and provoke nothing.
    action: secondary special action
    text:
      - >-
        It needs no test and no movement, and provokes no attack of opportunity. It costs 1 AP, or nothing
        as a Special Advantage.
    target: optional
    requires:
      - that: actor.has('prone')
        otherwise: "{actor} is not prone."
    steps:
      - loses: {name: prone, who: actor}
      - say: "{actor} rolls to its feet."
