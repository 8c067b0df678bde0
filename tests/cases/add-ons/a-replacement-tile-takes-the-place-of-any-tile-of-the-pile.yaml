format: 1
title: A replacement tile takes the place of any tile of the pile
rules: [AD6.1]
players:
  - {id: red, faction: moloch, add-ons: [example], pile: [move, ripper, battle]}
  - {id: blue, faction: borgo}
pack:
  format: 1
  id: example
  kind: add-on
  enters: swap
  tiles: [{id: ogre, type: warrior, toughness: 3}]
turn: 0
actions:
  - substitute ripper ogre
expect:
  pile: {red: [move, ogre, battle]}
  reserve: {red: [ripper]}
  to-move: red
