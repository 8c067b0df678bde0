format: 1
seed: 14409553
players:
  - id: red
    faction: hegemony
    hand: [move, net-master, boss]
    pile: [move, thug, battle, battle, runner, universal-soldier, universal-soldier, ganger, universal-soldier, move, sniper, ganger, officer-1, scout, quartermaster, guard, officer-2, battle]
    discards: [battle, runner, ganger, battle, runner, transport, push-back, push-back, ganger, gladiator, officer-1, net-fighter, net-fighter]
  - id: blue
    faction: borgo
    pile: [scout, mutant, battle, move, brawler, super-officer, claws, mutant, mutant, claws, medic, battle, officer, mutant, grenade, claws, brawler]
    discards: [move, battle, battle, battle, move, move, officer, mutant, battle]
board:
  - {at: a1, player: blue, tile: claws, facing: south-west}
  - {at: a2, player: red, tile: hq, facing: north, wounds: 14}
  - {at: a3, player: blue, tile: net-fighter, facing: south-west}
  - {at: b2, player: blue, tile: super-mutant, facing: south-west}
  - {at: b4, player: blue, tile: assassin, facing: north-east}
  - {at: c3, player: blue, tile: assassin, facing: north-west}
  - {at: c4, player: blue, tile: scout, facing: north-west}
  - {at: d1, player: blue, tile: net-fighter, facing: south-east}
  - {at: d2, player: blue, tile: mutant, facing: north-east}
  - {at: d4, player: blue, tile: hq, facing: north, wounds: 2}
turn: 13
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: survive, grade: medium, solutions: 1}
actions:
  - discard move
  - place net-master b1 north
  - place boss b3 north
  - end
