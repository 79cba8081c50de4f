rules: dnd35
name: Knife Fighter
race: halfling
alignment: chaotic neutral
classes: {rogue: 6}
hp: 29
abilities: {str: 10, dex: 20, con: 12, int: 13, wis: 10, cha: 10}
saves: {fort: 4, ref: 11, will: 3}
ac: {total: 22, touch: 17, flat_footed: 17}
armor: mithral chain shirt
weapons: [+1 short sword, masterwork dagger]
items: [ring of protection +1]
skills: {tumble: 14, bluff: 9}
feats: [Two-Weapon Fighting, Weapon Finesse, Two-Weapon Defense]
