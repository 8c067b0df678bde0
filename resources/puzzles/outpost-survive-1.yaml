format: 1
seed: 14409553
players:
  - id: red
    faction: outpost
    hand: [battle, move, move]
    pile: [mobile-armor, brawler, officer, move, commando, battle, move, runner, medic, medic, commando, recon-center, move, sniper, commando, scoper, battle, battle, saboteur, scout, battle]
    discards: [move, annihilator, runner, battle, move]
  - id: blue
    faction: borgo
    pile: [assassin, officer, super-mutant, mutant, mutant, net-fighter, battle, scout, mutant, battle, move, brawler, super-officer, claws, mutant, mutant, claws, medic, battle, officer, mutant, grenade, claws, brawler]
    discards: [move, battle, battle, battle, move, move]
board:
  - {at: a1, player: red, tile: commando, facing: north}
  - {at: a2, player: red, tile: hq, facing: north, wounds: 19}
  - {at: a3, player: blue, tile: net-fighter, facing: south-west}
  - {at: b3, player: blue, tile: claws, facing: south}
  - {at: c3, player: red, tile: hmg, facing: south-west}
  - {at: c5, player: blue, tile: hq, facing: north, wounds: 1}
  - {at: d2, player: blue, tile: scout, facing: south-east}
  - {at: d4, player: blue, tile: assassin, facing: north}
  - {at: e1, player: red, tile: commando, facing: south-east}
  - {at: e2, player: red, tile: annihilator, facing: north}
  - {at: e3, player: red, tile: scout, facing: north-east}
turn: 9
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: medium, solutions: 1}
actions:
  - discard battle
  - play move a1 a1 north-east
  - play move c3 c4 north
  - end
