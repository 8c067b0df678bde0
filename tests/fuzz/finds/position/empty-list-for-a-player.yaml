format: 1
players: [[]]
