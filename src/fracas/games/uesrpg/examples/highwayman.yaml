rules: uesrpg
name: Highwayman
npc: true
size: standard
characteristics: {str: 40, end: 35, ag: 35, int: 25, wp: 30, prc: 30, prs: 25}
skills: {combat: 55, physical: 45, evade: 35, observe: 30, social: 20}
hp: 18
wound_threshold: 10
weapons: [war axe, shortbow]
armor: partial leather
