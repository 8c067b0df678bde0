format: 1
title: Terror lasts for one turn
rules: [SM4.1]
players:
  - {id: red, faction: smart, hand: [terror], pile: []}
  - {id: blue, faction: moloch, hand: [ripper], pile: []}
board: []
actions:
  - play terror
  - end
  - end
  - end
expect:
  legal: [place ripper c3 north]
