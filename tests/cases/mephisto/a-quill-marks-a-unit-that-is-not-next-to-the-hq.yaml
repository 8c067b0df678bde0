format: 1
title: A Quill marks a unit that is not next to the HQ
rules: [M6.1]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: left-quill}
  - {at: c2, player: blue, tile: blocker}
  - {at: e3, player: blue, tile: hq}
actions: []
expect:
  legal: [activate a1 e3]
  illegal: [activate a1 c2]
