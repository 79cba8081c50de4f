pack: Cover an ally
rules: uesrpg
maneuvers:
  - id: cover-ally
    name: Cover an ally
    summary: Change places with an ally, and take the blow that was meant for it.
    action: reaction
    text:
      - >-
        With Defender, the actor changes places with an ally within 2 m who is attacked. Aim that attack at
        the actor, whose block, parry or counter then costs no AP. On a grid, the GM swaps the two.
    requires:
      - that: actor.edge('takes-blows-for-allies')
        otherwise: This needs Defender, which {actor} lacks.
      - that: distance <= 2
        otherwise: The ally must be within 2 m; {target} is {distance} m away.
    steps:
      - say: "{actor} changes places with {target}, and the attack falls on {actor}."
      - gains: {name: covering, who: actor, turns: 1}
