rules: adnd2e
name: Knight
size: medium
class: fighter
level: 9
abilities: {str: 18/76, dex: 13, con: 16, int: 10, wis: 12, cha: 14}
hp: 74
armor: plate mail
shield: true
helmet: true
weapon_proficiencies: {long sword: 2, heavy lance: 1, battle axe: 1}
nonweapon_proficiencies: [riding, jousting]
weapons:
  - name: long sword +1
    effect: {name: holy fire, damage: 1d6, damage_type: holy, against: undead}
  - heavy lance
  - battle axe
