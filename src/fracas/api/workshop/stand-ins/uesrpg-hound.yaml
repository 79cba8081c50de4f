rules: uesrpg
name: Fen Hound
npc: true
characteristics: {str: 35, end: 35, ag: 40, int: 10, wp: 20, prc: 45, prs: 10}
skills: {combat: 55, evade: 50, athletics: 50}
hp: 16
weapons:
  - {name: bite, damage: 1d8, qualities: [natural]}
traits: [Quadruped]
