format: 1
title: Each marker is one hit before the first phase
rules: [NJ2.3, MI2.2]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: blue, tile: hybrid, markers: [venom, venom]}
  - {at: c4, player: blue, tile: medic}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [c3, c4], wounds: {}}
