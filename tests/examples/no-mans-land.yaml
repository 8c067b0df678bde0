format: 1
title: Nobody places there
pack:
  format: 1
  id: example
  abilities:
    no-mans-land:
      when: turn
      target: {what: empty, choose: 1}
      do: {mark: no-mans-land-mark}
  markers:
    no-mans-land-mark:
      supply: 1
      do: {forbid: placing}
  tiles:
    - {id: unit, type: instant, action: no-mans-land}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
players:
  - {id: red, faction: example, hand: [unit, post], pile: []}
  - {id: blue, faction: example, hand: [post], pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - play unit c3
  - end
expect:
  illegal: [place post c3 north]
