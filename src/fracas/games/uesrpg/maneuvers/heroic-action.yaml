pack: Heroic Action
rules: uesrpg
maneuvers:
  - id: heroic-action
    name: Heroic Action
    summary: Spend 1 SP to regain 1 AP.
    action: free action
    behaves: [heroic-action, uses-stamina, works-while-restrained]
    text:
      - >-
        Once a round, as the turn's one use of stamina.
      - >-
        An NPC must be Elite. Each SP below 0 is a level of fatigue: -10, -20 and -30 to all
        tests, and then unconscious.
    target: optional
    requires:
      - that: not actor.npc or actor.elite
        otherwise: Only an Elite NPC takes a Heroic Action.
      - that: actor.ap < actor.full_ap
        otherwise: "{actor} has all its AP, and none to regain."
    steps:
      - spends: stamina
      - regains: ap
