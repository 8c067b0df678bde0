format: 1
title: No Quill is put on the Vulture
rules: [BE4.1]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: beasts, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: red, tile: left-quill}
  - {at: e3, player: blue, tile: vulture}
  - {at: e1, player: blue, tile: ram}
expect:
  legal: [activate a2 e1]
  illegal: [activate a2 e3]
