pack: Feint
rules: uesrpg
maneuvers:
  - id: feint
    name: Feint
    summary: Fool a foe, so that it cannot defend against your next blow.
    action: primary special action
    text:
      - >-
        Combat Style or Deceive, against Observe or Combat Style, within 2 m.
      - >-
        It is an opposed test: more degrees win, and nobody does on a tie or if both fail. Opposing costs
        the target 1 AP. If it cannot oppose, the actor must still pass. To oppose with Observe is free,
        even at 0 AP.
      - >-
        After a win, that target cannot defend against the actor's next melee attack in this turn, as if the
        actor were hidden. The attack still costs its AP and must pass, and then gains an Advantage.
    requires:
      - that: distance <= 2
        otherwise: The target must be within 2 m; {target} is {distance} m away.
    steps:
      - contest:
          using: [combat style, deceive]
          against: [observe, combat style]
          won:
            - gains: {name: feinting, who: actor, turns: 1}
