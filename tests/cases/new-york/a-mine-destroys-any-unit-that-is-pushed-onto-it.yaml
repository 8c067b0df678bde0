format: 1
title: A Mine destroys any unit that is pushed onto it
rules: [NY5.2]
players:
  - {id: red, faction: moloch, hand: [push-back], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c2, player: blue, tile: mine}
  - {at: c4, player: red, tile: blocker}
  - {at: c3, player: blue, tile: pusher}
  - {at: b2, player: blue, tile: cop}
  - {at: d2, player: blue, tile: cop}
actions:
  - play push-back c4 c3
expect:
  board: {c2: null, c3: null}
  foundations: {c2: null}
  discards: {blue: [mine, pusher]}
