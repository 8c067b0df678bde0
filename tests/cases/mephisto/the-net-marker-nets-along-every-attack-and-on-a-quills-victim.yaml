format: 1
title: The Net marker nets along every attack and on a Quill's victim
rules: [M5.4]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: incubator, markers: [net]}
  - {at: a3, player: red, tile: muzzle}
  - {at: c2, player: blue, tile: hq}
  - {at: c4, player: blue, tile: ripper}
  - {at: e1, player: red, tile: left-quill}
  - {at: e3, player: blue, tile: guard, markers: [{marker: quill, from: e1}]}
  - {at: c1, player: blue, tile: guard}
actions: []
expect:
  board: {c2: {netted: true}, c4: {netted: true}, e3: {netted: true}, c1: {netted: false}}
