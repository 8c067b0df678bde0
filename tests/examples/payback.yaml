format: 1
title: Payback
pack:
  format: 1
  id: example
  abilities:
    payback:
      when: wounded
      target: other
      do: {wound: 1, per: {count: hit-wounds}}
  tiles:
    - {id: unit, type: warrior, toughness: 5, abilities: [payback]}
    - {id: hq, type: hq}
    - {id: tank, type: warrior, toughness: 5, initiative: [1], edges: {front: {melee: 3}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: tank}
outcomes:
  - {destroyed: [], wounds: {c3: 3, c4: 3}}
