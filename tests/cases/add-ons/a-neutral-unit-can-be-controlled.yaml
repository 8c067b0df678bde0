format: 1
title: A neutral unit can be controlled
rules: [AD3.1]
players:
  - {id: red, faction: vegas, add-ons: [assassin]}
  - {id: blue, faction: borgo}
board:
  - {at: c3, player: red, tile: assassin}
  - {at: c4, player: red, tile: agitator}
  - {at: c2, player: red, tile: bodyguard, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
