rules: dnd35
name: Barbarian
race: half-orc
alignment: chaotic good
classes: {barbarian: 6}
hp: 62
abilities: {str: 19, dex: 13, con: 16, int: 8, wis: 10, cha: 6}
saves: {fort: 9, ref: 4, will: 3}
ac: {total: 17, touch: 11, flat_footed: 16}
armor: +1 breastplate
weapons: [+1 greataxe, javelin]
items: [cloak of resistance +1]
feats: [Power Attack, Cleave, Great Cleave]
