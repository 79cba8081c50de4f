rules: dnd35
name: Cat
size: tiny
type: animal
legs: 4
hp: 2
abilities: {str: 3, dex: 15, con: 10, int: 2, wis: 12, cha: 7}
bab: 0
saves: {fort: 2, ref: 4, will: 1}
ac: {total: 14, touch: 14, flat_footed: 12}
natural_weapons: [{name: claw, count: 2, damage: 1d2, primary: true}, {name: bite, damage: 1d3}]
feats: [Weapon Finesse]
