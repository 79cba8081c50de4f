rules: dnd35
name: Dire lion
size: large
type: animal
legs: 4
hp: 60
abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10}
bab: 6
saves: {fort: 9, ref: 8, will: 7}
ac: {total: 15, touch: 11, flat_footed: 13, natural: 4}
initiative: 2
speed: 40 ft.
reach: 5
natural_weapons: [{name: claw, count: 2, damage: 1d6, primary: true}, {name: bite, damage: 1d8}]
feats: [Weapon Focus (claw)]
special_attacks: [improved grab (bite), pounce, rake +12 1d6+3]
