format: 1
title: Attacks pass over a common unit
rules: [AD2.1]
players:
  - {id: red, faction: moloch, add-ons: [transport-base]}
  - {id: blue, faction: borgo}
board:
  - {at: c5, player: red, tile: hybrid}
  - {at: c3, player: red, tile: transport-base}
  - {at: c1, player: blue, tile: hq}
  - {at: b3, player: blue, tile: brawler, facing: north-east}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
