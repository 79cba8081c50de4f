pack: Pull a lance
rules: adnd2e
maneuvers:
  - id: pull-lance
    name: Pull a lance
    summary: Turn a charging lance aside at the last moment.
    action: the round
    target: optional
    behaves: [charges]
    text:
      - >-
        It needs the jousting proficiency, whose check is Dexterity +2. Passing it calls off the attack.
        Failing it, the mounted charge strikes as it would have. Either way it is the round's charge.
      - >-
        The lance's other two rules are in called-shot and charge.
    presets: {mounted: true}
    requires:
      - that: weapon.has('lance')
        otherwise: This needs a lance; {actor} holds the {weapon}.
      - that: actor.knows('jousting')
        otherwise: Pulling a lance needs the jousting proficiency, which {actor} lacks.
    steps:
      - check:
          using: jousting
          passed:
            - say: "{actor} pulls the lance aside."
          failed:
            - gains: {name: charging, who: actor, rounds: 1}
            - attack:
                mode: melee
                modifiers: {value: +2, source: charge}
                multiplier: 2 if mounted else 1
                is_success: false
