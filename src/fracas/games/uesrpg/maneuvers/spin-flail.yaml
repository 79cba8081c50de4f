pack: Spin a flail
rules: uesrpg
maneuvers:
  - id: spin-flail
    name: Spin a flail
    summary: Build up momentum, for a die more of damage.
    action: free action
    text:
      - >-
        With Beast of Steel, 1 AP or 1 SP sets a flail spinning, for +1d4 damage, or +1d6 with a great
        flail. A block ends that, and so does any action but an attack.
    target: optional
    options:
      by_stamina: {help: "Pay 1 SP, and no AP."}
    requires:
      - that: actor.edge('spins-a-flail')
        otherwise: This needs Beast of Steel, which {actor} lacks.
      - that: weapon.has('flail')
        otherwise: The {weapon} is no flail.
      - that: by_stamina or actor.ap > 0
        otherwise: It takes 1 AP or 1 SP; {actor} has no AP.
    steps:
      - when: by_stamina
        spends: stamina
      - when: not by_stamina
        spends: ap
      - gains: {name: spinning, who: actor}
