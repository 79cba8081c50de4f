pack: Disarm
rules: uesrpg
maneuvers:
  - id: disarm
    name: Disarm
    summary: Take a foe's weapon, or fling it away.
    action: primary special action
    text:
      - >-
        Athletics or an unarmed Combat Style on both sides; Evade cannot oppose. The target is no larger,
        and within 2 m. A natural weapon or a shield cannot be taken, and two hands on the weapon make no
        difference.
      - >-
        It is an opposed test: more degrees win, and nobody does on a tie or if both fail. Opposing costs
        the target 1 AP. If it cannot oppose, the actor must still pass.
      - >-
        After a win the weapon that the actor went for flies 1d4 m in a direction given by a d8; or the actor
        takes it with a free hand, and may wield it. A hooked weapon gives the target -10.
    requires:
      - that: target.size <= actor.size
        otherwise: The target must be no larger than {actor}, who is {actor.size}; {target} is {target.size}.
      - that: distance <= 2
        otherwise: The target must be within 2 m; {target} is {distance} m away.
      - that: target.weapon != 'nothing'
        otherwise: "{target} holds no weapon that can be taken."
      - that: not keep or weapon.leaves_a_hand
        otherwise: To take the weapon, {actor} needs a free hand.
    steps:
      - contest:
          using: [athletics, unarmed style]
          against: [athletics, unarmed style]
          modifiers: {to: opposition, value: weapon.hook, source: "hooked by the {weapon}", when: weapon.has('hooked')}
          won:
            - when: weapon.leaves_a_hand
              chooses: {option: keep, label: "take the {target.weapon}, sooner than fling it"}
            - when: keep
              steps:
                - event: weapon.taken
                - say: "{actor} takes the {target.weapon}."
            - when: not keep
              steps:
                - event: weapon.flung
                - moves: {who: weapon, distance: 1d4, way: random}
            - gains: disarmed
