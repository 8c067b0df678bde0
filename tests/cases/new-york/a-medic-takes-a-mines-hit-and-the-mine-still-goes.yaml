format: 1
title: A Medic takes a Mine's hit, and the Mine still goes
rules: [NY5.3]
players:
  - {id: red, faction: moloch, hand: [blocker], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c2, player: blue, tile: mine}
  - {at: c3, player: red, tile: medic}
actions:
  - place blocker c2 north
expect:
  board: {c2: {tile: blocker}, c3: null}
  foundations: {c2: null}
