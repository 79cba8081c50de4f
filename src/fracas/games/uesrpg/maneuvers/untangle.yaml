pack: Untangle
rules: uesrpg
maneuvers:
  - id: untangle
    name: Untangle
    summary: Get out of a net.
    action: secondary action
    behaves: [works-while-restrained]
    text:
      - >-
        A Strength or an Agility test ends entangled, which is -20 to Combat Style and half Speed.
    target: optional
    requires:
      - that: actor.has('entangled')
        otherwise: "{actor} is not entangled."
    steps:
      - check:
          using: [strength, agility]
          passed:
            - loses: {name: entangled, who: actor}
