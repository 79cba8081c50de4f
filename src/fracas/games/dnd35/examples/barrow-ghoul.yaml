rules: dnd35
name: Barrow Ghoul
size: medium
type: undead
alignment: chaotic evil
hit_dice: 3d12
hp: 19
abilities: {str: 15, dex: 15, con: none, int: 13, wis: 14, cha: 14}
bab: 1
saves: {fort: 1, ref: 3, will: 5}
ac: {total: 15, touch: 12, flat_footed: 13, natural: 3}
speed: 30 ft.
natural_weapons: [{name: bite, damage: 1d6, primary: true}, {name: claw, count: 2, damage: 1d3}]
feats: [Multiattack]
special_qualities: [+2 turn resistance]
special_abilities:
  - {name: paralysis, when: hit, save: fortitude, dc: 13, condition: paralyzed, lasts: 1d4+1 rounds, spares: elf}
