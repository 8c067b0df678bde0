format: 1
title: A Sharpshooter's shot at a unit behind is not reflected
rules: [SP2.4]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: new-york}
board:
  - {at: c3, player: red, tile: judge}
  - {at: c2, player: red, tile: officer}
  - {at: c4, player: blue, tile: sharpshooter}
outcomes:
  - {destroyed: [c2], wounds: {}}
  - {destroyed: [c4], wounds: {}}
