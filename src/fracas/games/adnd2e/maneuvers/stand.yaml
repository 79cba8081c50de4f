pack: Stand up
rules: adnd2e
maneuvers:
  - id: stand
    name: Stand up
    summary: Get up from the ground.
    action: half a move
    target: optional
    text:
      - >-
        It takes half a move, so that one who has not moved may still attack.
    requires:
      - that: actor.has('prone')
        otherwise: "{actor} is not prone."
    steps:
      - loses: {name: prone, who: actor}
      - say: "{actor} stands up."
