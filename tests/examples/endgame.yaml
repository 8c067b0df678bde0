format: 1
title: Endgame
pack:
  format: 1
  id: example
  abilities:
    endgame:
      if: [{count: pile, at-most: 1}, {count: discards, at-least: 2}]
      do: {melee: 2}
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 1}}, abilities: [endgame]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example, pile: [post], discards: [post, post]}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c2: 3}}
