format: 1
title: A held unit fights for Vegas until its holder falls
rules: [VE2.1]
players:
  - {id: red, faction: vegas}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: stormtrooper}
  - {at: c1, player: blue, tile: hq}
  - {at: c5, player: blue, tile: ripper, facing: north}
outcomes:
  - {destroyed: [c4], wounds: {c1: 1}}
