rules: dnd35
name: Fighter
size: medium
classes: {fighter: 6}
hp: 49
abilities: {str: 17, dex: 15, con: 14, int: 10, wis: 12, cha: 8}
armor: chain shirt
weapons: [bastard sword, dagger]
feats: [Exotic Weapon Proficiency (bastard sword), Power Attack, Two-Weapon Fighting]
