format: 1
title: Reckless
pack:
  format: 1
  id: example
  abilities:
    reckless:
      do: {trait: hits-friends}
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {ranged: 1}}, abilities: [reckless]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c5, player: red, tile: unit}
  - {at: c3, player: red, tile: wall}
  - {at: c1, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
