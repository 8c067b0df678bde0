format: 1
title: The HQ gives its neighbours toughness until they are parted
rules: [NY1.1]
players:
  - {id: red, faction: new-york, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: red, tile: cop, wounds: 1}
  - {at: c4, player: red, tile: cop, wounds: 1}
  - {at: c5, player: red, tile: scout}
actions:
  - play move c3 b2 north
expect:
  board: {c2: {wounds: 1}, c4: null}
