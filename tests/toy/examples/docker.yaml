rules: brawl
name: Docker
brawn: 3
hp: 14
feats: [Haymaker, Singing]
