rules: dnd35
name: Imp
size: tiny
type: outsider
subtypes: [evil, extraplanar, lawful]
hp: 13
abilities: {str: 10, dex: 17, con: 10, int: 10, wis: 12, cha: 14}
bab: 3
saves: {fort: 3, ref: 6, will: 4}
ac: {total: 20, touch: 15, flat_footed: 17, natural: 5}
dr: 5/good or silver
natural_weapons: [{name: sting, damage: 1d4, extra: poison}]
feats: [Dodge, Weapon Finesse]
fast_healing: 2
