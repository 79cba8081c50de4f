rules: dnd35
name: Centipede swarm
size: diminutive
swarm: diminutive
type: vermin
hp: 31
abilities: {str: 1, dex: 19, con: 8, int: none, wis: 10, cha: 2}
bab: 6
saves: {fort: 5, ref: 7, will: 3}
ac: {total: 18, touch: 18, flat_footed: 14}
natural_weapons: [{name: swarm, damage: 2d6, extra: poison}]
special_attacks: [distraction]
