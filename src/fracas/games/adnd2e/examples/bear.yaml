rules: adnd2e
name: Bear
size: large
kind: animal
legs: 4
hit_dice: 5+5
hp: 28
ac: 6
natural_weapons:
  - {name: claw, count: 2, damage: 1d6, damage_type: slashing}
  - {name: bite, damage: 1d8, damage_type: piercing}
special_attacks: [hug]
