format: 1
title: A Hunt may only attack, a friend too
rules: [BE5.1]
players:
  - {id: red, faction: beasts, hand: [hunt], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: ram}
  - {at: c2, player: red, tile: officer}
actions:
  - play hunt.2 c3 north
expect:
  board: {c2: null}
