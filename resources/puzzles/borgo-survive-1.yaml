format: 1
seed: 1625095
players:
  - id: red
    faction: borgo
    hand: [brawler, battle, claws]
    pile: [claws, battle, officer, move, officer, grenade]
    discards: [battle, move, move, move, mutant, battle, brawler, medic, mutant, net-fighter, scout, net-fighter, battle, mutant, claws, mutant, assassin, assassin, mutant, battle, super-officer, mutant]
  - id: blue
    faction: hegemony
    pile: [ganger, runner, quartermaster, runner, push-back, net-fighter, sniper]
    discards: [battle, battle, move, move, battle, push-back, transport, thug, officer-1, net-fighter, universal-soldier, ganger, ganger, battle, move, officer-1, officer-2, scout, battle]
board:
  - {at: a1, player: blue, tile: universal-soldier, facing: south}
  - {at: a2, player: blue, tile: hq, facing: north, wounds: 3}
  - {at: b1, player: blue, tile: net-master, facing: north}
  - {at: b3, player: red, tile: super-mutant, facing: north-west, wounds: 1}
  - {at: b4, player: red, tile: hq, facing: north, wounds: 18}
  - {at: c1, player: blue, tile: boss, facing: south}
  - {at: c2, player: blue, tile: guard, facing: south-east}
  - {at: c4, player: red, tile: scout, facing: north}
  - {at: c5, player: blue, tile: gladiator, facing: north-west}
  - {at: d1, player: blue, tile: runner, facing: south-west}
  - {at: d3, player: blue, tile: ganger, facing: south-west}
  - {at: e1, player: blue, tile: universal-soldier, facing: north-west}
  - {at: e3, player: red, tile: claws, facing: south-east}
turn: 21
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: medium, solutions: 1}
actions:
  - discard battle
  - place brawler d4 south-west
  - place claws c3 south
  - end
