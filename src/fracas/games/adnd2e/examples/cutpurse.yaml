rules: adnd2e
name: Cutpurse
size: medium
class: thief
level: 6
abilities: {str: 11, dex: 18, con: 10, int: 14, wis: 9, cha: 15}
hp: 23
armor: leather
weapon_proficiencies: [stiletto, sap, main-gauche]
nonweapon_proficiencies: [sap, fencing, gaming]
weapons:
  - stiletto
  - sap
  - main-gauche
  - name: bar dart
    effect: {name: sleeping draught, save: death, condition: asleep, rounds: 2d4}
