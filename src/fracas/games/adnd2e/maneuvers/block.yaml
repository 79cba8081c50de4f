pack: Block
rules: adnd2e
maneuvers:
  - id: block
    name: Block
    summary: Give up an attack to meet the next blow with your weapon, or to disarm whoever strikes it.
    target: optional
    behaves: [guards]
    text:
      - >-
        It takes one attack, at any moment, and waits for the next melee blow from the front in this round.
        Any weapon will do but a rope-like one.
      - >-
        If that blow would hit, the blocker rolls to hit AC 4. It stops the blow with a hit whose die shows
        less than the attacker's.
      - >-
        With disarm, the two roll as for a disarm before the blow is struck, and an attacker who loses its
        weapon does not strike.
      - >-
        To see it from the other side, attack with target_is=blocking or disarming.
    options:
      disarm: {help: Disarm the attacker instead.}
    requires:
      - that: not weapon.has('rope-like', 'fist', 'natural', 'missile-only')
        otherwise: A block needs a stiff weapon; {actor} has the {weapon}.
      - that: not weapon.left('weapon-broken', 'disarmed', 'weapon-stuck')
        otherwise: "{actor} has lost the use of the {weapon}."
      - that: not actor.has('blocking', 'disarming')
        otherwise: "{actor} is ready for a blow already."
    steps:
      - gains:
          name: "'disarming' if disarm else 'blocking'"
          who: actor
