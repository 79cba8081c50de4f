pack: Pick up a weapon
rules: uesrpg
maneuvers:
  - id: pick-up
    name: Pick up a weapon
    summary: Ready a fallen weapon, which provokes.
    action: secondary action
    text:
      - >-
        To ready a weapon costs 1 AP, and provokes from a foe in reach, who strikes first.
    target: optional
    requires:
      - that: actor.has('disarmed')
        otherwise: "{actor} has dropped nothing."
      - that: not actor.has('restrained')
        otherwise: "{actor} is restrained, and can only resist."
    steps:
      - provoke
      - loses: {name: disarmed, who: actor}
      - say: "{actor} has its {actor.held} again."
