pack: Withdraw
rules: uesrpg
maneuvers:
  - id: withdraw
    name: Withdraw
    summary: Leave a foe's reach, which provokes unless you disengage.
    action: movement
    text:
      - >-
        To leave a foe's reach provokes. Disengage, a primary action for 1 AP, avoids that. Other openings,
        such as casting or drinking, provoke in the same way. In a fight, a Disengage covers the rest of the
        turn's movement.
    options:
      disengage: {help: Spend 1 AP to leave safely.}
    requires:
      - that: not actor.has('immobilized', 'holding')
        otherwise: "{actor} cannot move."
      - that: not disengage or actor.ap > 0 or actor.edge('disengages-for-free')
        otherwise: Disengage takes 1 AP; {actor} has none.
      - that: not disengage or not (actor.pinned or target.edge('pins-its-foes'))
        otherwise: "{actor} cannot Disengage from an unrelenting foe."
    steps:
      - when: disengage and not actor.edge('disengages-for-free')
        spends: ap
      - when: not disengage
        do: provoke
      - when: not actor.can_act
        steps: [say: "{actor}'s attempt is spoiled.", stop]
