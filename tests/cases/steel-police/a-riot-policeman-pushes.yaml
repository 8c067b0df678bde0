format: 1
title: A Riot Policeman pushes
rules: [SP4.2]
players:
  - {id: red, faction: steel-police, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: riot-policeman}
  - {at: c3, player: blue, tile: hq}
actions:
  - use c4 push-back c3
expect:
  to-move: blue
  legal: [retreat c2]
