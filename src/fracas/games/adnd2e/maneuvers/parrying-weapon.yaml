pack: Parry with a main-gauche, sai or parrying dagger
rules: adnd2e
maneuvers:
  - id: parrying-weapon
    name: Parry with a main-gauche, sai or parrying dagger
    summary: Keep a parrying weapon for defense, for an AC 2 better.
    action: no time
    target: optional
    behaves: [guards, takes-the-round-with-both-hands]
    text:
      - >-
        It needs proficiency in a main-gauche, a sai or a parrying dagger that the character carries.
      - >-
        Each one that only defends makes AC 2 better against melee from the front, up to 4 for both hands.
        No weapon counts twice: a defending sword and one of these make 4.
      - >-
        With one hand parrying, the other attacks with no two-weapon penalty. A natural 20 does not break a
        parrying weapon. To parry with both hands takes the round's attacks.
      - >-
        A main-gauche also saps as a blackjack does. To see this from the other side, attack with
        target_is=parrying or parrying-twice.
    options:
      both_hands: {help: A parrying weapon defends in each hand.}
    requires:
      - that: actor.carries('parrying') > 0
        otherwise: This needs a main-gauche, a sai or a parrying dagger; {actor} carries none.
      - that: actor.carries('parrying') == 0 or actor.can_use('parrying') > 0
        otherwise: This needs proficiency in the parrying weapon, which {actor} lacks.
      - that: not both_hands or actor.can_use('parrying') > 1
        otherwise: Both hands need two parrying weapons that {actor} can use, not {actor.can_use('parrying')}.
    steps:
      - gains:
          name: "'parrying-twice' if both_hands else 'parrying'"
          who: actor
          rounds: 1
