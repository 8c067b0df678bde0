format: 1
title: Riposte
pack:
  format: 1
  id: example
  abilities:
    riposte:
      when: wounded
      do:
        - {push: true, target: other}
        - {wound: 1, target: other}
  tiles:
    - {id: unit, type: warrior, toughness: 2, abilities: [riposte]}
    - {id: fist, type: warrior, toughness: 2, initiative: [1], edges: {front: {melee: 1}}}
    - {id: wall, type: warrior, toughness: 5}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: fist, facing: south}
  - {at: b1, player: red, tile: wall}
  - {at: d1, player: red, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c3: 1, c1: 1}, moved: {c2: c1}}
