format: 1
title: No tile is replaced once the HQ is placed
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
  - place hq a1 north
  - place hq e3 north
expect:
  to-move: red
  illegal: [substitute ripper ogre]
