format: 1
title: A Frost and a Scoper that link to each other cancel
rules: [TR4.4]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: outpost}
board:
  - {at: c4, player: red, tile: frost, facing: south}
  - {at: c3, player: blue, tile: scoper}
  - {at: b4, player: blue, tile: officer}
  - {at: a3, player: blue, tile: commando, facing: south-west}
  - {at: a1, player: red, tile: hq}
outcomes:
  - {destroyed: [], wounds: {a1: 1}}
