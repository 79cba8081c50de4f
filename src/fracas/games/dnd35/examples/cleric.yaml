rules: dnd35
name: Cleric
race: dwarf
alignment: lawful good
classes: {cleric: 6}
hp: 48
abilities: {str: 14, dex: 10, con: 16, int: 10, wis: 17, cha: 12}
saves: {fort: 8, ref: 2, will: 8}
ac: {total: 20, touch: 10, flat_footed: 20}
armor: full plate
shield: heavy steel shield
weapons: [+1 undead bane heavy mace, light crossbow]
feats: [Extra Turning, Improved Turning, Weapon Focus (heavy mace)]
effects:
  - {name: cure moderate wounds, healing: 2d8+6}
  - {name: hold person, save: will, dc: 15, condition: paralyzed, rounds: 6}
