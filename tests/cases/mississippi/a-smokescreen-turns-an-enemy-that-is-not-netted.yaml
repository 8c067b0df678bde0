format: 1
title: A Smokescreen turns an enemy that is not netted
rules: [MI5.2]
players:
  - {id: red, faction: mississippi, hand: [smokescreen], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: ripper}
  - {at: a1, player: blue, tile: ripper}
  - {at: a2, player: red, tile: net-fighter}
actions: []
expect:
  legal: [play smokescreen c3 south]
  illegal: [play smokescreen a1 south]
