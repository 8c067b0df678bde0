format: 1
players: [{id: a, faction: borgo}, {id: b, faction: borgo}]
history: [[]]
