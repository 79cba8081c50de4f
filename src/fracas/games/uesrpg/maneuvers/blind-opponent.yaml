pack: Blind Opponent
rules: uesrpg
maneuvers:
  - id: blind-opponent
    name: Blind Opponent
    summary: Throw sand or the like, to blind a foe for a round.
    action: secondary special action
    text:
      - >-
        Combat Style against Evade, or against Combat Style if the target has a shield. The actor needs some
        means of blinding it. The range is 2 m, unless the GM allows more.
      - >-
        It is an opposed test: more degrees win, and nobody does on a tie or if both fail. Opposing costs
        the target 1 AP. If it cannot oppose, the actor must still pass.
      - >-
        A win blinds the target for 1 round: -30 wherever sight helps.
    options:
      means: {help: "The actor has sand, gravel or the like to hand."}
    requires:
      - that: given('means')
        otherwise: "{actor} needs some means of blinding, such as sand (means=true)."
        gms_call: true
      - that: means or not given('means')
        otherwise: "{actor} has no means of blinding."
      - that: distance <= 2
        otherwise: The rules give no range, and {distance} m is beyond the usual 2.
        gms_call: true
      - that: not target.immune('blinded')
        otherwise: "{target} cannot be blinded."
    steps:
      - contest:
          using: combat style
          against: [evade, shield style]
          won:
            - gains: {name: blinded, rounds: 1}
