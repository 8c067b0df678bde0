format: 1
title: Vegas may place the marker of a Quill that it has taken over
rules: [M3.5]
players:
  - {id: red, faction: vegas, pile: [move, move, move, move, move, move, move]}
  - {id: blue, faction: mephisto, pile: [move, move, move, move, move, move, move]}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
  - {at: c4, player: red, tile: agitator, facing: north}
  - {at: c3, player: blue, tile: left-quill}
  - {at: d1, player: blue, tile: claw}
actions:
  - discard move
expect:
  legal: [activate c3 d1]
