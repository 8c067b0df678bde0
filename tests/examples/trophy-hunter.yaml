format: 1
title: Trophy hunter
pack:
  format: 1
  id: example
  abilities:
    trophy-hunter:
      when: killing
      by: attack
      do: {mark: trophy}
  markers:
    trophy:
      supply: 3
      several: true
      do: {melee: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2, 1], edges: {front: {melee: 1}, back: {melee: 1}}, abilities: [trophy-hunter]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: post}
  - {at: c4, player: blue, tile: wall}
outcomes:
  - {destroyed: [c2], wounds: {c4: 3}}
