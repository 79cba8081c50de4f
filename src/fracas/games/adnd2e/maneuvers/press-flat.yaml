pack: Press the flat
rules: adnd2e
maneuvers:
  - id: press-flat
    name: Press the flat
    summary: Hold a blade against a foe, for the blade's own effect.
    text:
      - >-
        It needs proficiency in the sword, and takes -4 to hit, even for a specialist. It is rolled against
        AC 10 with the target's Dexterity and all its magic.
      - >-
        It deals no damage. A hit sets off the blade's own effect once, such as a holy sword's on the
        undead, or allows one of its close-range powers.
      - >-
        A Strength check then holds the blade in place, and another each round keeps it there, with no new
        attack roll.
      - >-
        A stat block that has only one AC counts as AC 10.
    options:
      holding: {help: The blade is already pressed there.}
    requires:
      - that: weapon.has('sword')
        otherwise: Pressing the flat needs a sword; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: Pressing the flat needs proficiency in the {weapon}, which {actor} lacks.
      - that: not (holding or weapon.left('pressing')) or distance <= 5 * max(actor.size - medium + 1, 1)
        otherwise: "{target} is {distance} ft. away, out of {actor}'s reach."
    notes:
      - when: not weapon.effect
        say: The sheet states no effect for the {weapon}, so what the contact does is the GM's to say.
    steps:
      - when: not holding and not weapon.left('pressing')
        attack:
          label: flat of the {weapon}
          mode: melee
          against: around-armor
          modifiers: {value: -4, source: pressing the flat}
          damage: 0
      - when: hit or holding or weapon.left('pressing')
        check:
          using: strength
          passed:
            - gains: {name: pressing, who: actor}
          failed:
            - loses: {name: pressing, who: actor}
            - say: "{actor} cannot hold the blade there."
