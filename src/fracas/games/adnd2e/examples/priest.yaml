rules: adnd2e
name: Priest
race: dwarf
class: cleric
level: 5
abilities: {str: 14, dex: 10, con: 15, int: 10, wis: 16, cha: 11}
hp: 29
armor: chain mail
shield: true
items: [ring of protection +1]
weapon_proficiencies: [warhammer, quarterstaff]
weapons: [silver warhammer, quarterstaff]
