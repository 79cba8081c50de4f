pack: Grapple
rules: uesrpg
maneuvers:
  - id: grapple
    name: Grapple
    summary: Seize a foe, and restrain it.
    action: primary action
    text:
      - >-
        It takes the place of an attack, and needs a Combat Style that lists unarmed. The target opposes
        with an unarmed Combat Style, Athletics or Evade. One size larger is -30, and two are too many.
      - >-
        It is an opposed test: more degrees win, and nobody does on a tie or if both fail. Opposing costs
        the target 1 AP. If it cannot oppose, the actor must still pass.
      - >-
        A win restrains the target until it resists. The holder cannot move away, but may attack it
        undefended with a weapon of reach 1 m, or use the hold. A Wrestler may take its style's rank as its
        degrees.
    requires:
      - that: actor.trained_unarmed
        otherwise: A grapple needs a Combat Style that lists unarmed, which {actor} lacks.
      - that: actor.attacks_left > 0 and not actor.has('defensive-stance')
        otherwise: A grapple takes the place of an attack, and {actor} has none to make.
      - that: target.size <= actor.size + 1
        otherwise: The target must be at most one size larger than {actor}; {target} is {target.size}.
      - that: distance <= 1
        otherwise: The target must be within 1 m; {target} is {distance} m away.
    steps:
      - spends: attacks_left
      - contest:
          using: unarmed style
          against: [unarmed style, athletics, evade]
          tags: grapple
          modifiers: {value: -30, source: a larger target, when: target.size > actor.size}
          won:
            - gains: restrained
            - gains: {name: holding, who: actor}
      - loses: {name: hidden, who: actor}
