format: 1
title: A Clown that blows itself up is not killed by one wound
rules: [Z2.1]
players:
  - {id: red, faction: death-breath, hand: [battle], pool: [beast], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: gripper}
  - {at: c2, player: blue, tile: clown}
actions:
  - play battle
  - accept
expect:
  to-move: blue
  board: {c2: null, c3: null}
  pool: {red: [beast, gripper]}
