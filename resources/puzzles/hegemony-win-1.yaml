format: 1
seed: 11849227
players:
  - id: red
    faction: hegemony
    hand: [battle, push-back, ganger]
    pile: [universal-soldier, transport, net-master, ganger, guard, ganger, battle, scout, runner, ganger, officer-2, move]
    discards: [battle, battle, move, push-back, sniper, runner, move, net-fighter, battle, officer-1, thug, universal-soldier, officer-1]
  - id: blue
    faction: moloch
    pile: [protector, battle, ripper, medic, guard, air-strike, brain, clown, scout, officer, armored-guard, armored-hunter, hunter-killer]
    discards: [push-back, medic, push-back, move, hybrid, push-back, battle, push-back, push-back, hybrid, hunter-killer, battle, battle]
board:
  - {at: a1, player: blue, tile: armored-hunter, facing: north-east}
  - {at: a2, player: red, tile: quartermaster, facing: north-east}
  - {at: a3, player: blue, tile: blocker, facing: north}
  - {at: b1, player: red, tile: runner, facing: south}
  - {at: b2, player: blue, tile: mother, facing: south-east}
  - {at: b4, player: blue, tile: juggernaut, facing: north-east}
  - {at: c2, player: blue, tile: gauss-cannon, facing: north-west}
  - {at: c3, player: blue, tile: stormtrooper, facing: south}
  - {at: c4, player: blue, tile: hq, facing: north, wounds: 16}
  - {at: c5, player: red, tile: hq, facing: north, wounds: 1}
  - {at: d2, player: red, tile: net-fighter, facing: south}
  - {at: d3, player: red, tile: boss, facing: south}
  - {at: d4, player: red, tile: gladiator, facing: south-west, wounds: 1}
  - {at: e1, player: blue, tile: blocker, facing: north-east}
  - {at: e2, player: blue, tile: net-fighter, facing: north-west}
  - {at: e3, player: red, tile: universal-soldier, facing: north}
turn: 17
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard push-back
  - place ganger b3 south
  - play battle
