format: 1
title: Reappearance brings a zombie back while the HQ is netted
rules: [Z7.2]
players:
  - {id: red, faction: death-breath, hand: [reappearance], pool: [corpse], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: blue, tile: net-fighter, facing: north}
actions:
  - play reappearance e3 corpse south
expect:
  board: {e3: {tile: corpse, facing: south, markers: [zombie]}}
  pool: {red: []}
