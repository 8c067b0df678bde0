format: 1
seed: 6800268
players:
  - id: red
    faction: outpost
    hand: [officer, move, brawler]
    pile: [move, medic, battle, scoper]
    discards: [battle, battle, medic, battle, sniper, move, move, battle, move, commando, commando, scout, annihilator, commando, battle, move, recon-center, runner, hmg, commando, scout, move]
  - id: blue
    faction: moloch
    pile: [hunter-killer, hybrid, guard, push-back, armored-guard, ripper]
    discards: [armored-hunter, push-back, scout, net-fighter, battle, medic, battle, air-strike, medic, armored-hunter, move, battle, push-back, battle, mother, push-back, push-back]
board:
  - {at: a1, player: blue, tile: stormtrooper, facing: south-east, wounds: 1}
  - {at: a2, player: red, tile: runner, facing: north-east}
  - {at: a3, player: blue, tile: blocker, facing: north, wounds: 2}
  - {at: b1, player: blue, tile: hq, facing: north, wounds: 15}
  - {at: b2, player: blue, tile: juggernaut, facing: north-east}
  - {at: b3, player: red, tile: annihilator, facing: south-east}
  - {at: b4, player: red, tile: commando, facing: south-west}
  - {at: c1, player: blue, tile: protector, facing: north-west, wounds: 1}
  - {at: c3, player: red, tile: hq, facing: north, wounds: 8}
  - {at: c4, player: blue, tile: officer, facing: north}
  - {at: c5, player: red, tile: mobile-armor, facing: north-east}
  - {at: d1, player: blue, tile: hybrid, facing: south-west}
  - {at: d2, player: blue, tile: brain, facing: north}
  - {at: d3, player: blue, tile: clown, facing: south}
  - {at: d4, player: blue, tile: blocker, facing: south-west}
  - {at: e1, player: red, tile: saboteur, facing: north}
  - {at: e2, player: blue, tile: hunter-killer, facing: north-east}
  - {at: e3, player: blue, tile: gauss-cannon, facing: north-east}
turn: 21
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 2}
actions:
  - discard officer
  - play move a2 a2 south-east
  - place brawler c2 north-west
  - accept
