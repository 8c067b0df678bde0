format: 1
title: A netted supply gives nothing
rules: [UR1.2]
players:
  - {id: red, faction: uranopolis}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: drill, facing: north-west}
  - {at: c4, player: red, tile: transport}
  - {at: c5, player: blue, tile: net-fighter}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {}}
