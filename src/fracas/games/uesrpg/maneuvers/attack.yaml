pack: Attack
rules: uesrpg
maneuvers:
  - id: attack
    name: Attack
    summary: One attack, against an evade, a parry, a block or a counter.
    action: primary action
    behaves: [provokes-if-ranged]
    text:
      - >-
        The attacker tests its Combat Style, at -20 with equipment that the style does not list. A character
        has two attacks a round, counters and attacks of opportunity included.
      - >-
        The defender spends 1 AP on its best of evade, parry and block, unless defense names another. A
        ranged attack is not parried or countered, a Small weapon does not parry a two-handed one, and bare
        hands meet a longer weapon only within their own reach.
      - >-
        A pass against a failure hits, and gains an Advantage. If both pass, a block blocks, and otherwise
        more degrees hit. A defense that passes against a failure gains an Advantage, and a counter then
        hits. A critical success beats a pass and gains one; against a failure it gains two, and so does a
        pass against a critical failure. Like criticals cancel. Ranged attacks give no Advantages.
      - >-
        Advantages come before damage. An attack may take penetrate-armor, press-advantage,
        precision-strike, forceful-impact or overwhelm; a defense overextend or overwhelm; and either a
        special action that its style lists. The default is the first of these, though penetrate-armor
        only where it bares the location to a slashing weapon.
      - >-
        The ones digit gives the location: 1-5 body, 6 and 7 the legs, 8 and 9 the arms, 0 the head. Damage
        is the die and the material, less the armor there. Slashing adds the Strength bonus on a bare
        location, splitting once any damage gets through, and crushing up to the rating that it strikes.
        They stack, and a thrown weapon has none of them. Full armor is partial on one who is prone.
      - >-
        A weapon of fire, frost, shock, poison or shadow meets magic armor in place of the usual. Resistances
        come last. One with Reload must be reloaded before it shoots again.
      - >-
        Damage above a shield's Block Rating lands on the left arm. Damage above the Wound Threshold is a
        wound, with a shock test. At 0 hit points a creature is unconscious.
      - >-
        An entangling weapon, such as a net, can only be evaded. In place of damage its target passes a
        Strength or an Agility test, or is entangled.
    steps:
      - attack
