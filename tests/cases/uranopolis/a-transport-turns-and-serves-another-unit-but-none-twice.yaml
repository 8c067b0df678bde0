format: 1
title: A Transport turns and serves another unit, but none twice
rules: [UR5.2]
players:
  - {id: red, faction: uranopolis, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: transport}
  - {at: c2, player: red, tile: mercenary}
  - {at: c4, player: red, tile: mercenary}
actions:
  - move c2 c2 south
  - use c3 rotation south
  - move c4 c4 south
expect:
  illegal: [move c4 c5 south, move c2 c1 south]
  board: {c2: {facing: south}, c4: {facing: south}}
