pack: Bind wounds
rules: adnd2e
maneuvers:
  - id: first-aid
    name: Bind wounds
    summary: Stop a dying creature's bleeding.
    action: the round
    text:
      - >-
        A creature below 0 hit points loses 1 each round until someone tends it, or it is healed. It needs
        no check.
    requires:
      - that: target.has('unconscious') and not target.has('stable')
        otherwise: "{target} is not losing hit points."
      - that: distance <= 5 * max(actor.size - medium + 1, 1)
        otherwise: "{target} is {distance} ft. away, out of {actor}'s reach."
    steps:
      - gains: stable
