format: 1
title: Nothing but placing the HQ is allowed at first
rules: [R1.2]
players:
  - {id: red, faction: hegemony}
  - {id: blue, faction: moloch}
board: []
turn: 0
actions: []
expect:
  legal: [place hq a1 south-west]
  illegal: [end, discard hq, redraw]
