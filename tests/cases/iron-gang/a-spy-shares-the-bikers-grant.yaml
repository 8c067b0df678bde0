format: 1
title: A Spy shares the Biker's grant
rules: [IG6.1]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: new-york}
board:
  - {at: c4, player: red, tile: biker, facing: south}
  - {at: c3, player: blue, tile: spy-cleaner}
  - {at: c2, player: red, tile: fanatic, facing: south-west}
outcomes:
  - {destroyed: [c2, c3, c4], wounds: {}}
