format: 1
title: An explosion harms a common unit
rules: [AD2.1]
players:
  - {id: red, faction: moloch, add-ons: [transport-base]}
  - {id: blue, faction: borgo}
board:
  - {at: c3, player: blue, tile: transport-base}
  - {at: c4, player: red, tile: clown}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [c3, c4], wounds: {}}
