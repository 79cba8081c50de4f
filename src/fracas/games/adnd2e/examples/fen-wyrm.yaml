rules: adnd2e
name: Fen Wyrm
size: large
kind: monster
legs: 4
hit_dice: 6+2
hp: 31
ac: 4
morale: 12
natural_weapons: [{name: bite, damage: 1d8, damage_type: piercing}]
poison: B
breath_weapon: {damage: 2d6, damage_type: acid, area: 30-ft. line, every: 3}
regeneration: {points: 2, stopped_by: fire}
