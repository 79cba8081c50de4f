rules: adnd2e
name: Wren
race: halfling
size: small
class: fighter
level: 7
abilities: {str: 16, dex: 17, con: 15, int: 12, wis: 11, cha: 13}
hp: 52
armor: studded leather
weapon_proficiencies: {short bow: 2, dagger: 1, thrown rock: 1, dart: 1}
nonweapon_proficiencies: [riding, anatomy, gaming]
weapons: [short bow, dagger +1, dart]
