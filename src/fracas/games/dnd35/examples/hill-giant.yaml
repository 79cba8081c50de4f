rules: dnd35
name: Hill giant
size: large
type: giant
hp: 102
abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 10, cha: 7}
bab: 9
saves: {fort: 12, ref: 3, will: 4}
ac: {total: 20, touch: 8, flat_footed: 20, natural: 9}
armor: hide armor
reach: 10
weapons: [greatclub]
natural_weapons: [{name: slam, count: 2, damage: 1d4, primary: true}]
feats: [Cleave, Improved Bull Rush, Improved Sunder, Power Attack, Weapon Focus (greatclub)]
