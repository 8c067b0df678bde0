format: 1
title: Healing stops at the handicap, and the end compares health as it stands
rules: [V9.3]
players:
  - {id: red, faction: dancer, health: 6, hand: [action], pile: [move]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: yellow-object, wounds: 1}
  - {at: e3, player: blue, tile: hq, wounds: 13}
actions:
  - play action c3 south
  - end
  - end
expect:
  health: {red: 6}
  result: {winners: [blue]}
