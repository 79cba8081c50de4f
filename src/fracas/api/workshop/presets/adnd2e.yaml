# Harder to land than a plain blow, and a hit does something more.
pack: An attack with a penalty and a rider
rules: adnd2e
maneuvers:
  - id: staggering-blow
    name: Staggering blow
    steps:
      - attack:
          modifiers: -2
          hit:
            - save:
                against: death
                failed:
                  - gains: {name: stunned, rounds: 1}
---
# Your skill or strength against the foe's, with no attack roll.
pack: An opposed test
rules: adnd2e
maneuvers:
  - id: shoulder-throw
    name: Shoulder throw
    steps:
      - contest:
          using: strength
          against: [strength, dexterity]
          won:
            - gains: prone
---
# It cannot miss, but the foe may take half.
pack: A save for half
rules: adnd2e
maneuvers:
  - id: burning-powder
    name: Burning powder
    steps:
      - save:
          against: breath
          passed:
            - damage: {amount: 2d6, damage_type: fire, half: true}
          failed:
            - damage: {amount: 2d6, damage_type: fire}
---
# A way of standing that lasts a while, and trades one figure for another.
pack: A stance
rules: adnd2e
maneuvers:
  - id: take-the-low-guard
    name: Take the low guard
    action: half a move
    target: optional
    steps:
      - gains: {name: guarded, who: actor, rounds: 3}
conditions:
  - name: guarded
    flags: [boon, plain-to-see]
    modifiers:
      - {to: ac, value: +2}
      - {to: attack, value: -2}
---
# A proficiency that helps as long as a condition holds.
pack: A bonus with some weapons
rules: adnd2e
proficiencies:
  - name: Blade drill
    modifiers:
      - value: +2
        when: weapon.has('slashing')
---
# A monster's ability: a natural weapon that wounds calls for a save.
pack: A venom
rules: adnd2e
abilities:
  - name: Venom
    on_damage:
      when: weapon.has('natural')
      steps:
        - save:
            against: death
            failed:
              - damage: {amount: 2d4, damage_type: poison}
