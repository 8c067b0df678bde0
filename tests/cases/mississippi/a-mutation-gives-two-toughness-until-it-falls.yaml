format: 1
title: A Mutation gives two toughness until it falls
rules: [MI4.3]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: guard, wounds: 2}
  - {at: c4, player: red, tile: mutation}
  - {at: c5, player: blue, tile: ripper}
outcomes:
  - {destroyed: [c3, c4], wounds: {}}
