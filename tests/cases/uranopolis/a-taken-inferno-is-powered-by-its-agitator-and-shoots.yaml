format: 1
title: A taken Inferno is powered by its Agitator and shoots
rules: [UR1.6]
players:
  - {id: red, faction: vegas}
  - {id: blue, faction: uranopolis}
board:
  - {at: c4, player: red, tile: agitator, facing: north}
  - {at: c3, player: blue, tile: inferno, facing: south-east}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
