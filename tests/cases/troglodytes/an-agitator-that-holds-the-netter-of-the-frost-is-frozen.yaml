format: 1
title: An Agitator that holds the netter of the Frost is frozen
rules: [TR4.5]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c5, player: red, tile: frost, facing: south}
  - {at: c4, player: blue, tile: agitator, facing: south-west}
  - {at: b4, player: red, tile: icy-mistress}
expect:
  board: {b4: {controller: red}, c5: {netted: false}}
