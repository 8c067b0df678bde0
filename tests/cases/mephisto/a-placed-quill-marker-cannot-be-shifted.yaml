format: 1
title: A placed Quill marker cannot be shifted
rules: [M6.1]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: left-quill}
  - {at: a3, player: red, tile: right-quill}
  - {at: e1, player: blue, tile: blocker, markers: [{marker: quill, from: a1}]}
  - {at: e3, player: blue, tile: hq}
actions: []
expect:
  legal: [activate a3 e1]
  illegal: [activate a1 e3]
