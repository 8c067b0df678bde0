format: 1
title: Lungs and Fangs change a battle
rules: [TR2.1]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: icicle, facing: south, markers: [lungs]}
  - {at: c2, player: blue, tile: ripper, facing: south}
  - {at: e1, player: red, tile: tundra, facing: south-west, markers: [fangs]}
  - {at: e2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c2], wounds: {e2: 3, e1: 1}}
