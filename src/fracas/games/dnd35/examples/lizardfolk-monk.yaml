rules: dnd35
name: Lizardfolk monk
size: medium
type: humanoid
classes: {monk: 8}
bab: 7  # one more than the class gives, for two Hit Dice of lizardfolk
hp: 58
abilities: {str: 17, dex: 12, con: 13, int: 9, wis: 14, cha: 10}
ac: {total: 19, natural: 5}
natural_weapons: [{name: claw, count: 2, damage: 1d4, primary: true}, {name: bite, damage: 1d4}]
feats: [Multiattack]
