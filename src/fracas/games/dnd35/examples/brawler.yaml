rules: dnd35
name: Brawler
size: medium
classes: {warrior: 2}
hp: 13
abilities: {str: 15, dex: 10, con: 13, int: 8, wis: 9, cha: 10}
armor: leather armor
