rules: dnd35
name: Paladin
race: human
alignment: lawful good
classes: {paladin: 6}
hp: 49
abilities: {str: 16, dex: 10, con: 14, int: 8, wis: 12, cha: 16}
saves: {fort: 10, ref: 5, will: 6}
ac: {total: 21, touch: 10, flat_footed: 21}
armor: +1 full plate
shield: heavy steel shield
weapons: [+1 longsword, silver dagger]
feats: [Power Attack, Cleave, Weapon Focus (longsword), Improved Initiative]
