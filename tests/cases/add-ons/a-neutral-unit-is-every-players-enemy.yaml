format: 1
title: A neutral unit is every player's enemy
rules: [AD3.1]
players:
  - {id: red, faction: moloch, add-ons: [assassin]}
  - {id: blue, faction: borgo}
board:
  - {at: c3, player: red, tile: assassin}
  - {at: c4, player: red, tile: hybrid}
  - {at: c2, player: blue, tile: mutant, facing: south}
outcomes:
  - {destroyed: [c3], wounds: {}}
