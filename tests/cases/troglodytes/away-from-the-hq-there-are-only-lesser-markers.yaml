format: 1
title: Away from the HQ there are only Lesser markers
rules: [TR2.2]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c5, player: red, tile: hq}
  - {at: c2, player: red, tile: tundra}
actions:
  - use c3 cannibalism c2
expect:
  legal: [choose 1, choose 2]
  illegal: [choose 3]
