pack: Pierce armor with a stiletto
rules: adnd2e
maneuvers:
  - id: stiletto-pierce
    name: Pierce armor with a stiletto
    summary: A stiletto's +2 against leather, mail and plate.
    text:
      - >-
        It needs proficiency in the stiletto, and gives +2 to hit against leather, studded leather, hide,
        ring mail, chain mail, plate mail and bronze plate. Natural armor does not count.
      - >-
        After any hit on worn armor of AC 5 or better, a Strength check pulls the stiletto free. If that
        fails it is stuck, and another try costs an attack.
      - >-
        Both apply by themselves to any thrust with a stiletto. This one leaves the blade in, to be twisted.
      - >-
        With a stiletto that is stuck, this maneuver is that other try.
    requires:
      - that: weapon.has('stiletto')
        otherwise: This needs a stiletto; {actor} holds the {weapon}.
      - that: weapon.proficient
        otherwise: This needs proficiency in the {weapon}, which {actor} lacks.
      - that: not weapon.left('weapon-stuck') or distance <= 5 * max(actor.size - medium + 1, 1)
        otherwise: "{target} is {distance} ft. away, out of {actor}'s reach."
    steps:
      - when: not weapon.left('weapon-stuck')
        attack:
          mode: melee
          hit:
            - gains: {name: blade-in, who: actor}
      - when: weapon.left('weapon-stuck') and not hit
        check:
          using: strength
          passed:
            - loses: {name: weapon-stuck, who: actor}
            - say: The stiletto comes free.
