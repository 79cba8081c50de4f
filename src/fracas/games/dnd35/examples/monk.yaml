rules: dnd35
name: Monk
size: medium
classes: {monk: 7}
hp: 42
abilities: {str: 15, dex: 14, con: 12, int: 10, wis: 16, cha: 8}
weapons: [unarmed, quarterstaff, shuriken, longspear]
proficiencies: [longspear]
feats: [Combat Reflexes, Improved Grapple]
