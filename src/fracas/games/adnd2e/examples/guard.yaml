rules: adnd2e
name: Guard
size: medium
kind: humanoid
class: fighter
level: 1
abilities: {str: 13, dex: 10, con: 12}
hp: 7
armor: chain mail
weapon_proficiencies: [short sword, light crossbow]
weapons: [short sword, light crossbow]
