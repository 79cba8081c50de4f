pack: Firing from horseback
rules: adnd2e
maneuvers:
  - id: mounted-shot
    name: Firing from horseback
    summary: Shoot or throw from a mount, after a riding check.
    text:
      - >-
        It needs proficiency in the weapon, and in riding that kind of mount.
      - >-
        A standing mount needs no check and gives no penalty. A moving one needs a riding check, once a
        round; if that fails there is no shot, and no fall.
      - >-
        Up to half speed is -2 to hit, and anything faster -4. Mounted archery makes those 0 and -2.
      - >-
        The books' lower rate of fire and their limits on long bows are not applied. Setting pace puts any
        other missile attack on horseback too.
    presets: {pace: standing}
    steps:
      - attack
