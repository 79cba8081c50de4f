pack: Set against a charge
rules: adnd2e
maneuvers:
  - id: set-spear
    name: Set against a charge
    summary: Ground a spear or a pike, for double damage on whoever runs onto it.
    target: optional
    behaves: [guards, meets-a-charge]
    text:
      - >-
        It needs a spear, a pike, a lucern hammer, a partisan, a ranseur or a spetum.
      - >-
        With no target named, it takes an attack and sets the weapon. It then strikes first at the next foe to
        charge or shield-rush it from the front, with its dice doubled. Any other attack of its own ends that.
      - >-
        With a target, that one is taken to be charging, and is struck now.
      - >-
        Declared before initiative, it is -2 on the d10. To see it from the other side, charge with
        target_is=set-for-a-charge.
    requires:
      - that: weapon.has('set-against-a-charge')
        otherwise: This needs a spear, a pike or the like; {actor} holds the {weapon}.
    steps:
      - gains: {name: set-for-a-charge, who: actor}
      - gains: {name: charging, rounds: 1}  # With no target, a step that needs one is passed over.
      - attack:
          label: set {weapon}
          mode: melee
          multiplier: 2
