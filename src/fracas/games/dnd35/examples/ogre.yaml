rules: dnd35
name: Ogre
size: large
type: giant
alignment: chaotic evil
hp: 29
abilities: {str: 21, dex: 8, con: 15, int: 6, wis: 10, cha: 7}
bab: 3
saves: {fort: 6, ref: 0, will: 1}
ac: {total: 16, touch: 8, flat_footed: 16, natural: 5}
armor: hide armor
reach: 10
weapons: [greatclub, javelin]
feats: [Toughness, Weapon Focus (greatclub)]
