rules: dnd35
name: Troll
size: large
type: giant
alignment: chaotic evil
hit_dice: 6d8+36
hp: 63
abilities: {str: 23, dex: 14, con: 23, int: 6, wis: 9, cha: 6}
bab: 4
saves: {fort: 11, ref: 4, will: 3}
ac: {total: 16, touch: 11, flat_footed: 14, natural: 5}
speed: 30 ft.
reach: 10
regeneration: {amount: 5, overcome_by: [fire, acid]}
natural_weapons: [{name: claw, count: 2, damage: 1d6, primary: true}, {name: bite, damage: 1d6}]
special_attacks: [rend 2d6+9]
