format: 1
seed: 9965447
players:
  - id: red
    faction: hegemony
    pile: [runner, net-fighter, move, runner, ganger, move, universal-soldier, battle, net-master, move, scout, runner, battle, officer-1, push-back, push-back, boss, net-fighter, universal-soldier, ganger, officer-1]
    discards: [quartermaster, transport, battle, battle, universal-soldier, ganger, battle, sniper]
  - id: blue
    faction: troglodytes
    hand: [bear, battle, battle]
    pile: [icicle, battle, ice-monkey, kids, cannibalize-enemy, icicle, icicle, kids, icicle, frost, tundra, battle, bear, archer, icy-mistress, battle, tundra, move, icy-mistress, avalanche]
    discards: [battle, move, battle, bear, icicle, archer, tundra, move, ice-monkey]
board:
  - {at: a1, player: red, tile: ganger, facing: south-east}
  - {at: b4, player: blue, tile: frost, facing: south}
  - {at: c1, player: red, tile: guard, facing: south, wounds: 1}
  - {at: d1, player: blue, tile: hq, facing: north, wounds: 1}
  - {at: d2, player: red, tile: gladiator, facing: north}
  - {at: d3, player: red, tile: hq, facing: north, wounds: 17}
  - {at: d4, player: blue, tile: tundra, facing: south-east}
  - {at: e2, player: red, tile: thug, facing: north}
  - {at: e3, player: red, tile: officer-2, facing: north}
turn: 10
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard battle
  - place bear c4 north
  - use c4 cannibalism b4
  - choose 2
  - play battle
