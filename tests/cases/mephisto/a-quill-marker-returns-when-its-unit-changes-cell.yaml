format: 1
title: A Quill marker returns when its unit changes cell
rules: [M6.4]
players:
  - {id: red, faction: moloch, hand: [move], pile: []}
  - {id: blue, faction: mephisto, pile: []}
board:
  - {at: c5, player: blue, tile: hq}
  - {at: a1, player: blue, tile: left-quill}
  - {at: c1, player: red, tile: blocker, markers: [{marker: quill, from: a1}]}
actions:
  - play move c1 c2 north
expect:
  board: {c2: {markers: []}}
