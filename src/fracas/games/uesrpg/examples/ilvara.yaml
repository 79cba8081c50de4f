rules: uesrpg
name: Ilvara
size: standard
characteristics: {str: 45, end: 40, ag: 35, int: 30, wp: 30, prc: 35, prs: 30, lck: 30}
skills: {athletics: journeyman, evade: apprentice, observe: novice}
combat_styles:
  - {name: Legionary, rank: adept, equipment: [broadsword, shield, unarmed], special_advantages: [bash, trip]}
lucky: [7, 23, 61]
unlucky: [88, 99]
weapons: [steel broadsword]
shield: steel shield
armor: partial steel
