rules: adnd2e
name: Barrow Wight
size: medium
kind: undead
alignment: lawful evil
hit_dice: 4+3
hp: 21
ac: 5
morale: 14
natural_weapons: [{name: touch, damage: 1d4}]
energy_drain: 1
hit_only_by: [silver, +1]
