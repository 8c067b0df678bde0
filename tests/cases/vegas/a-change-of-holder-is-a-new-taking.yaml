format: 1
title: A change of holder is a new taking
rules: [VE2.2]
players:
  - {id: red, faction: vegas, hand: [castling], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: hybrid}
  - {at: c4, player: red, tile: agitator}
  - {at: b3, player: red, tile: agitator, facing: north}
  - {at: c5, player: red, tile: agitator}
actions:
  - play castling c4 c5
expect:
  legal: [accept, decline]
