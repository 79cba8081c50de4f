pack: Pick up a weapon
rules: uesrpg
maneuvers:
  - id: pick-up
    name: Pick up a weapon
    summary: Ready a fallen weapon, which provokes.
    action: ready action
    behaves: [pick-up-a-weapon, provokes-by-readying]
    text:
      - >-
        To ready a weapon is a secondary action for 1 AP, and provokes from a foe in reach, who strikes
        first. A Small weapon is free to ready, and does not provoke. One that a foe took must be won back.
    target: optional
    requires:
      - that: actor.fallen != 'nothing'
        otherwise: "{actor} has no weapon on the ground."
    steps:
      - when: not (actor.fallen_has('small') or actor.quick_to_ready)
        do: provoke
      - when: not actor.can_act
        steps: [say: "{actor}'s attempt is spoiled.", stop]
      - say: "{actor} has its {actor.fallen} again."
      - loses: {name: disarmed, who: actor}
