format: 1
title: Eating the HQ's netter earns no Greater marker
rules: [TR2.2, TR5.3]
players:
  - {id: red, faction: troglodytes, hand: [cannibalize-enemy], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c4, player: red, tile: hq}
  - {at: d3, player: blue, tile: net-fighter, facing: south-west}
actions:
  - play cannibalize-enemy c3 d3
expect:
  board: {d3: null}
  legal: [choose 1]
  illegal: [choose 3]
