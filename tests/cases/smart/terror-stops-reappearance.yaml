format: 1
title: Terror stops Reappearance
rules: [SM4.2]
players:
  - {id: red, faction: smart, hand: [terror], pile: []}
  - {id: blue, faction: death-breath, hand: [reappearance], pool: [beast], pile: []}
board: []
actions:
  - play terror
  - end
expect:
  illegal: [play reappearance c3 beast north]
