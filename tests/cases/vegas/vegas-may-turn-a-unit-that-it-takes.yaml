format: 1
title: Vegas may turn a unit that it takes
rules: [VE2.2]
players:
  - {id: red, faction: vegas, hand: [agitator], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: hybrid}
actions:
  - place agitator c4 north
  - accept
  - face south-east
expect:
  board: {c3: {facing: south-east, controller: red, player: blue}}
  to-move: red
