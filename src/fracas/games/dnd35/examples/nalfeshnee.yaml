rules: dnd35
name: Nalfeshnee
size: huge
type: outsider
subtypes: [chaotic, evil, extraplanar]
hp: 175
abilities: {str: 25, dex: 13, con: 27, int: 22, wis: 22, cha: 20}
bab: 14
saves: {fort: 17, ref: 10, will: 15}
ac: {total: 27, touch: 9, flat_footed: 26, natural: 18}
dr: 10/good
reach: 15
natural_weapons: [{name: bite, damage: 2d8, primary: true}, {name: claw, count: 2, damage: 1d8}]
feats: [Cleave, Improved Bull Rush, Multiattack, Power Attack, Weapon Focus (bite)]
special_attacks: [smite, spell-like abilities]
