format: 1
title: A net on a Quill beats the net on its marker
rules: [M5.5]
players:
  - {id: red, faction: mephisto, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a3, player: red, tile: hq}
  - {at: a1, player: red, tile: incubator, markers: [net]}
  - {at: d1, player: red, tile: left-quill}
  - {at: e2, player: blue, tile: net-fighter, facing: north, markers: [{marker: quill, from: d1}]}
actions:
  - play move d1 e1 north
expect:
  board: {e1: {netted: true}, e2: {netted: false, markers: []}}
