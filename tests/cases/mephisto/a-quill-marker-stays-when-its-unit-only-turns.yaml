format: 1
title: A Quill marker stays when its unit only turns
rules: [M6.4]
players:
  - {id: red, faction: moloch, hand: [move], pile: []}
  - {id: blue, faction: mephisto, pile: []}
board:
  - {at: c5, player: blue, tile: hq}
  - {at: a1, player: blue, tile: left-quill}
  - {at: c1, player: red, tile: blocker, markers: [{marker: quill, from: a1}]}
actions:
  - play move c1 c1 south
expect:
  board: {c1: {markers: [quill]}}
