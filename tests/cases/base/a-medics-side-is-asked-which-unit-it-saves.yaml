format: 1
title: A Medic's side is asked which unit it saves
rules: [R8.2]
players:
  - {id: red, faction: moloch, hand: [battle], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c2, player: red, tile: armored-hunter}
  - {at: c3, player: blue, tile: officer}
  - {at: d2, player: blue, tile: scout}
  - {at: d3, player: blue, tile: medic, facing: north-west}
actions:
  - play battle
  - save d2 c2 1 d3
expect:
  board: {c3: null, d2: {tile: scout}, d3: null}
