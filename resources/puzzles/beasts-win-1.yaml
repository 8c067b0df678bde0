format: 1
seed: 8234807
players:
  - id: red
    faction: borgo
    pile: [assassin, medic, net-fighter, officer, brawler, battle, battle, grenade, battle, move, mutant, mutant, claws, move, mutant, scout, super-mutant]
    discards: [battle, claws, mutant, battle, super-officer, move, move, scout, battle, claws, mutant, officer, assassin]
  - id: blue
    faction: beasts
    hand: [grab, battle, hunt]
    pile: [grab, battle, alpha, grab, battle, move, ranger, ram, ranger, battle, acid-spit, hive, vulture, vulture, bug, ram]
    discards: [ranger, battle, bug, move, battle, hive, ram, acid-spit, officer, officer, cerberus, urchin, scrabbler]
board:
  - {at: a1, player: red, tile: brawler, facing: south}
  - {at: a2, player: blue, tile: ram, facing: north-east, wounds: 1}
  - {at: b2, player: red, tile: hq, facing: north, wounds: 17}
  - {at: b4, player: blue, tile: hq, facing: north, wounds: 6}
  - {at: c4, player: red, tile: mutant, facing: south}
  - {at: c5, player: red, tile: net-fighter, facing: south}
  - {at: d1, player: red, tile: claws, facing: north}
  - {at: d4, player: blue, tile: arachnid, facing: south-west}
  - {at: e3, player: blue, tile: urchin, facing: north-west}
turn: 14
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard grab
  - play hunt a2 b3 north
  - accept
  - choose north
  - play battle
