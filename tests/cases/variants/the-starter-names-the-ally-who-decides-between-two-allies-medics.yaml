format: 1
title: The starter names the ally who decides between two allies' Medics
rules: [V4.4]
players:
  - {id: red, faction: outpost, pile: []}
  - {id: blue, faction: moloch, hand: [battle], pile: []}
  - {id: green, faction: borgo, pile: []}
  - {id: gold, faction: hegemony, pile: []}
board:
  - {at: c3, player: red, tile: scout}
  - {at: c2, player: blue, tile: ripper, facing: south}
  - {at: c4, player: red, tile: medic}
  - {at: d3, player: green, tile: medic, facing: north-west}
  - {at: b3, player: red, tile: officer}
mode: teams
to-move: blue
actions:
  - play battle
expect:
  to-move: blue
  legal: [choose red, choose green]
