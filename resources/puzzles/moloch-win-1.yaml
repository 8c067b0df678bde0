format: 1
seed: 9799571
players:
  - id: red
    faction: borgo
    pile: [mutant, claws, battle, assassin, officer, move, mutant, battle, claws, move, battle, medic, battle, battle, move, scout, assassin, super-officer, super-mutant, move, battle, brawler, mutant, mutant]
    discards: [brawler, claws, grenade]
  - id: blue
    faction: moloch
    hand: [battle, medic, hybrid]
    pile: [hybrid, gauss-cannon, push-back, air-strike, push-back, ripper, mother, clown, battle, hunter-killer, move, armored-guard, medic, officer, scout, armored-hunter, armored-hunter, hunter-killer, battle, push-back, stormtrooper, push-back, protector, brain, guard, juggernaut]
    discards: [battle, push-back]
board:
  - {at: a3, player: red, tile: hq, facing: north, wounds: 19}
  - {at: b1, player: blue, tile: blocker, facing: south}
  - {at: b4, player: red, tile: officer, facing: north-west}
  - {at: c3, player: red, tile: mutant, facing: south-east}
  - {at: c4, player: red, tile: claws, facing: south}
  - {at: c5, player: red, tile: scout, facing: south}
  - {at: d2, player: red, tile: net-fighter, facing: north-east}
  - {at: d3, player: blue, tile: hq, facing: north}
  - {at: d4, player: red, tile: net-fighter, facing: south-west}
  - {at: e1, player: blue, tile: net-fighter, facing: north-west}
  - {at: e2, player: blue, tile: blocker, facing: south-west}
  - {at: e3, player: red, tile: mutant, facing: north}
turn: 8
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: easy, solutions: 3}
actions:
  - discard medic
  - place hybrid a1 south
  - play battle
