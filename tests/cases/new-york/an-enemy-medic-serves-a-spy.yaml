format: 1
title: An enemy Medic serves a Spy
rules: [NY2.1]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: spy-shooter}
  - {at: c4, player: blue, tile: medic}
  - {at: c1, player: blue, tile: blocker}
  - {at: c2, player: blue, tile: ripper, facing: south}
outcomes:
  - {destroyed: [c4], wounds: {}}
