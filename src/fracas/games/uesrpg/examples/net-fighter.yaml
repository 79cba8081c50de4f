rules: uesrpg
name: Net fighter
npc: true
size: standard
characteristics: {str: 40, end: 40, ag: 45, int: 30, wp: 35, prc: 35, prs: 40}
skills: {combat: 70, physical: 60, evade: 60, observe: 45, social: 50}
hp: 20
wound_threshold: 11
special_advantages: [disarm]
talents: [Duelist]
weapons:
  - hook sword
  - {name: net, damage: 0, reach: 2, range: [3, 4, 5], qualities: [entangling, thrown]}
armor: partial iron
