format: 1
title: Only the edge that sees the event fires
pack:
  format: 1
  id: example
  abilities:
    sentry:
      when: moved
      who: {reach: line, side: enemy}
      target: {reach: line, side: enemy, first: true}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, edges: {front: {sentry: true}, front-right: {sentry: true}}}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: runner, type: warrior, toughness: 5, abilities: [mobility]}
    - {id: move, type: instant, action: move}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
to-move: blue
board:
  - {at: c5, player: red, tile: unit}
  - {at: b2, player: blue, tile: runner}
  - {at: e3, player: blue, tile: wall}
actions:
  - move b2 c2 north
expect:
  board: {c2: {wounds: 1}, e3: {wounds: 0}}
