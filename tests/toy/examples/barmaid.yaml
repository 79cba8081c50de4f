rules: brawl
name: Barmaid
brawn: 1
footwork: 3
hp: 10
feats: [Dirty Fighter, Iron Fist]
