pack: Put out the flames
rules: uesrpg
maneuvers:
  - id: put-out-fire
    name: Put out the flames
    summary: Drop and roll, to stop burning.
    action: secondary action
    text:
      - >-
        The actor falls prone, and tests Strength or Agility at +20, less 10 for each point of burning above
        1.
    behaves: [fights-the-fire]
    target: optional
    requires:
      - that: actor.has('burning')
        otherwise: "{actor} is not burning."
    steps:
      - check:
          using: [strength, agility]
          modifiers: {value: 30 - 10 * actor.amount('burning'), source: the size of the fire}
          passed:
            - loses: {name: burning, who: actor}
            - say: "{actor} puts out the flames."
      - gains: {name: prone, who: actor}
