pack: Special ammunition
rules: adnd2e
maneuvers:
  - id: special-ammo
    name: Special ammunition
    summary: Shoot or throw something poisoned, brittle or burning.
    behaves: [at-special-ammunitions-rate]
    text:
      - >-
        Special ammunition cannot be part of a multiple arrow shot. Its entry on the sheet may name a
        proficiency that it needs, cap the rate of fire, and state its effect.
      - >-
        With no ammo named, it is the first special ammunition on the sheet. A thrown flask is a weapon with
        a range and an effect. An effect that is not stated is the GM's call.
    presets: {ammo: special}
    requires:
      - that: weapon.has('launcher') or (weapon.missile and weapon.effect)
        otherwise: This needs a launcher, or a missile with an effect of its own; {actor} has the {weapon} in hand.
      - that: special_ammunition or not weapon.has('launcher')
        otherwise: That ammunition is not special.
      - that: weapon.effect or not weapon.has('launcher')
        otherwise: The sheet does not state what this ammunition does.
        gms_call: true
    steps:
      - attack
