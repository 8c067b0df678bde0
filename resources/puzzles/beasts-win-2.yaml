format: 1
seed: 16704276
players:
  - id: red
    faction: hegemony
    pile: [boss, net-fighter, move, thug, push-back, gladiator, move, ganger, battle, battle, officer-1, scout]
    discards: [battle, battle, push-back, officer-2, battle, universal-soldier, runner, ganger, ganger, net-fighter, universal-soldier, officer-1, move, sniper, runner]
  - id: blue
    faction: beasts
    hand: [vulture, ranger, battle]
    pile: [bug, arachnid, officer, acid-spit, bug, ranger, alpha, ram, battle, vulture, grab, scrabbler, ram]
    discards: [grab, move, hunt, battle, move, grab, battle, acid-spit, ram, urchin, hive, battle, battle, cerberus, officer, ranger]
board:
  - {at: a2, player: red, tile: universal-soldier, facing: south-east}
  - {at: a3, player: blue, tile: urchin, facing: south}
  - {at: b1, player: red, tile: quartermaster, facing: south-west}
  - {at: b2, player: red, tile: ganger, facing: north-west}
  - {at: b3, player: red, tile: net-master, facing: north}
  - {at: b4, player: red, tile: hq, facing: north, wounds: 19}
  - {at: c1, player: red, tile: transport, facing: north}
  - {at: c2, player: blue, tile: hive, facing: south-west}
  - {at: c4, player: blue, tile: hq, facing: north, wounds: 6}
  - {at: c5, player: red, tile: guard, facing: south-east}
  - {at: d1, player: red, tile: runner, facing: south-west}
  - {at: d3, player: blue, tile: ram, facing: north-east, wounds: 1}
turn: 16
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard ranger
  - place vulture c3 north-east
  - play battle
  - decline
