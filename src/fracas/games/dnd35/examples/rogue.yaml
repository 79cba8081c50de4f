rules: dnd35
name: Rogue
size: small
classes: {rogue: 5}
hp: 24
abilities: {str: 10, dex: 18, con: 12, int: 13, wis: 10, cha: 12}
armor: studded leather
weapons: [short sword, sap, shortbow]
feats: [Weapon Finesse]
skills: {escape artist: 11}
