pack: Pick up a weapon
rules: adnd2e
maneuvers:
  - id: pick-up
    name: Pick up a weapon
    summary: Take back a weapon that is out of your hand.
    action: half a move
    target: optional
    behaves: [pick-up-a-weapon]
    text:
      - >-
        It takes half a move, so that one who has not moved may still attack. On a grid the weapon must lie
        beside the actor.
    requires:
      - that: actor.has('disarmed')
        otherwise: "{actor} has dropped no weapon."
    steps:
      - loses: {name: disarmed, who: actor}
      - say: "{actor} has its weapon back."
