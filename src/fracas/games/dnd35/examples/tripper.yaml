rules: dnd35
name: Tripper
race: human
alignment: lawful neutral
classes: {fighter: 6}
hp: 49
abilities: {str: 16, dex: 14, con: 14, int: 13, wis: 10, cha: 8}
saves: {fort: 7, ref: 4, will: 2}
ac: {total: 18, touch: 12, flat_footed: 16}
armor: +1 breastplate
weapons: [+1 spiked chain, dagger]
items: [gauntlets of ogre power]
feats:
  - Exotic Weapon Proficiency (spiked chain)
  - Combat Expertise
  - Improved Trip
  - Combat Reflexes
  - Weapon Focus (spiked chain)
  - Weapon Specialization (spiked chain)
  - Dodge
  - Mobility
