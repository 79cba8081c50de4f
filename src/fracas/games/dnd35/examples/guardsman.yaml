rules: dnd35
name: Guardsman
size: medium
classes: {fighter: 6}
hp: 49
abilities: {str: 16, dex: 13, con: 14, int: 13, wis: 10, cha: 8}
speed: 20 ft.
armor: breastplate
weapons: [heavy flail, dagger]
feats: [Combat Expertise, Improved Trip, Improved Disarm, Power Attack, Improved Bull Rush]
