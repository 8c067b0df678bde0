format: 1
title: A supply serves until its phase ends
rules: [UR1.2]
players:
  - {id: red, faction: uranopolis}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: drill, facing: north-west}
  - {at: c4, player: red, tile: transport}
  - {at: c5, player: blue, tile: ripper}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [c4], wounds: {c1: 2}}
