# Harder to land than a plain blow, and a hit does something more.
pack: An attack with a penalty and a rider
rules: uesrpg
maneuvers:
  - id: staggering-blow
    name: Staggering blow
    steps:
      - attack:
          modifiers: -20
          hit:
            - save:
                against: endurance
                failed:
                  - gains: {name: dazed, rounds: 1}
---
# Your skill or strength against the foe's, with no attack roll.
pack: An opposed test
rules: uesrpg
maneuvers:
  - id: shoulder-throw
    name: Shoulder throw
    steps:
      - contest:
          using: athletics
          against: [athletics, evade]
          won:
            - gains: prone
---
# It cannot miss, but the foe may take half.
pack: A save for half
rules: uesrpg
maneuvers:
  - id: burning-powder
    name: Burning powder
    steps:
      - save:
          against: evade
          passed:
            - damage: {amount: 2d6, damage_type: fire, half: true}
          failed:
            - damage: {amount: 2d6, damage_type: fire}
---
# A way of standing that lasts a while, and trades one figure for another.
pack: A stance
rules: uesrpg
maneuvers:
  - id: take-the-low-guard
    name: Take the low guard
    action: secondary action
    target: optional
    steps:
      - gains: {name: guarded, who: actor, rounds: 3}
conditions:
  - name: guarded
    flags: [boon, plain-to-see]
    modifiers:
      - {to: parry, value: +10}
      - {to: attack, value: -20}
---
# A talent that helps as long as a condition holds.
pack: A bonus with some weapons
rules: uesrpg
talents:
  - name: Blade drill
    modifiers:
      - value: +10
        when: weapon.has('slashing')
---
# A monster's ability: a natural weapon that wounds calls for a save.
pack: A venom
rules: uesrpg
abilities:
  - name: Venom
    on_damage:
      when: weapon.has('natural')
      steps:
        - save:
            against: endurance
            failed:
              - damage: {amount: 1d4, damage_type: poison}
