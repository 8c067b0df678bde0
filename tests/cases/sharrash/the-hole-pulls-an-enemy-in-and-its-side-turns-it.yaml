format: 1
title: The Hole pulls an enemy in, and its side turns it
rules: [SH5.1]
players:
  - {id: red, faction: sharrash, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hole}
  - {at: c2, player: blue, tile: ripper}
  - {at: c4, player: blue, tile: ripper}
actions:
  - use c3 hole c2
  - face south-west
expect:
  board: {c3: {tile: ripper, facing: south-west}, c2: null}
  to-move: red
  illegal: [use c3 hole c4]
