pack: Defend
rules: adnd2e
maneuvers:
  - id: defend
    name: Defend
    summary: Give up attacks for an AC 2 better.
    action: the round
    target: optional
    behaves: [guards, gives-up-blows]
    text:
      - >-
        It needs proficiency in the weapon, a sword or any other.
      - >-
        A character who gives up the whole round cannot attack, and has an AC 2 better against all melee
        from the front. One who gives up some attacks has it against that many blows, and makes the rest of
        its attacks.
      - >-
        A natural 20 on a defended blow still hits, and the defending weapon saves against crushing blow, by
        its material and with its plus, or is destroyed.
      - >-
        This replaces the book's parry, and adds to a shield. To see it from the other side, attack with
        target_is=defending.
      - >-
        Metal saves on 7, and thick wood on 10. A blow that is defended against is not blocked outright.
      - >-
        In a fight it may be declared before the defender's turn. With no target named, the attacks that are
        not given up are still to be made.
    options:
      blows: {choice: true, least: 0, most: 12, help: How many attacks to give up. At 0 it is the whole round.}
    requires:
      - that: weapon.melee and not weapon.has('fist')
        otherwise: Defending needs a melee weapon; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: Defending needs proficiency in the {weapon}, which {actor} lacks.
      - that: not weapon.left('weapon-broken', 'disarmed', 'weapon-stuck')
        otherwise: "{actor} has lost the use of the {weapon}."
      - that: blows <= weapon.attacks
        otherwise: Each blow costs an attack; {actor} has {weapon.attacks} this round, not {blows}.
    steps:
      - when: blows == 0
        gains: {name: defending, who: actor, rounds: 1}
      - when: blows > 0
        gains: {name: defending, who: actor, blows: blows}
      - when: blows > 0
        attack:
          mode: melee
          times: weapon.attacks - blows
