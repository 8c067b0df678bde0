format: 1
title: A friend at the reflecting edge is spared
rules: [SP2.1]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: new-york}
board:
  - {at: c3, player: red, tile: judge}
  - {at: c4, player: red, tile: net-of-steel-launcher}
  - {at: d3, player: blue, tile: cop}
  - {at: c5, player: blue, tile: sharpshooter}
outcomes:
  - {destroyed: [c4], wounds: {}}
  - {destroyed: [], wounds: {}}
