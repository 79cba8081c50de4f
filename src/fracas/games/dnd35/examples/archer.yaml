rules: dnd35
name: Archer
race: elf
alignment: neutral good
classes: {ranger: 6}
hp: 36
abilities: {str: 12, dex: 19, con: 12, int: 10, wis: 13, cha: 8}
saves: {fort: 6, ref: 9, will: 3}
ac: {total: 18, touch: 14, flat_footed: 14}
armor: +1 studded leather
weapons: [+1 longbow, longsword]
ammunition: [40 arrows]
favored_enemies: [undead +4, giant]
combat_style: archery
feats: [Point Blank Shot, Precise Shot, Weapon Focus (longbow)]
