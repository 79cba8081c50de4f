rules: adnd2e
name: Skeleton
size: medium
kind: undead
hit_dice: 1
hp: 5
ac: 7
resists: {slashing: half, piercing: half}
natural_weapons: [{name: rusty blade, damage: 1d6, damage_type: slashing}]
