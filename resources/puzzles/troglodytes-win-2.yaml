format: 1
seed: 9442794
players:
  - id: red
    faction: troglodytes
    hand: [battle, move, battle]
    pile: [bear, move, ice-monkey, kids, bear, frost, ice-monkey, icicle, cannibalize-enemy, kids, archer, battle, archer, icy-mistress, icicle, battle, icicle, icicle, frost]
    discards: [battle, avalanche, battle, icicle, bear, move, battle, tundra, tundra, icy-mistress]
  - id: blue
    faction: borgo
    pile: [mutant, scout, mutant, move, claws, net-fighter, mutant, officer, super-mutant, move, officer, assassin, assassin, claws, grenade, brawler, mutant, scout, net-fighter, mutant, battle, move]
    discards: [battle, move, battle, battle, brawler, claws, super-officer, medic, battle, battle]
board:
  - {at: b1, player: red, tile: tundra, facing: south}
  - {at: b2, player: red, tile: tundra, facing: south-west, markers: [{marker: lungs, player: red, from: b2}]}
  - {at: b4, player: red, tile: hq, facing: north}
  - {at: d3, player: blue, tile: hq, facing: north, wounds: 18}
  - {at: d4, player: blue, tile: mutant, facing: south}
  - {at: e3, player: blue, tile: claws, facing: south-east}
turn: 11
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard battle
  - use b2 cannibalism b1
  - choose 2
  - play move b2 c3 south
  - play battle
