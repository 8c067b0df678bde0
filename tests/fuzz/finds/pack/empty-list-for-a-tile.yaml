format: 1
id: a
tiles: [[]]
