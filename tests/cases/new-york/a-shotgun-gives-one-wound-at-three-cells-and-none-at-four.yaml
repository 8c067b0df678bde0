format: 1
title: A Shotgun gives one wound at three cells and none at four
rules: [NY3.2]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: shotgun}
  - {at: c1, player: blue, tile: hq}
  - {at: b4, player: red, tile: shotgun}
  - {at: b1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {b1: 1}}
