format: 1
seed: 14409553
players:
  - id: red
    faction: moloch
    hand: [push-back, armored-hunter, armored-guard]
    pile: [stormtrooper, push-back, hybrid, battle, battle, blocker, ripper, net-fighter, juggernaut, protector, push-back, air-strike, hunter-killer, mother, brain, scout, guard, medic, battle]
    discards: [blocker, move, battle, hunter-killer, medic, push-back, officer, push-back]
  - id: blue
    faction: outpost
    pile: [hmg, saboteur, move, battle, runner, move, move, recon-center, battle, annihilator, runner, commando, commando, scoper, battle, scout, commando, sniper, annihilator, medic]
    discards: [move, battle, move, battle, move, battle, brawler, medic, move, scout]
board:
  - {at: a2, player: red, tile: hybrid, facing: south-east}
  - {at: a3, player: red, tile: hq, facing: north, wounds: 18}
  - {at: b3, player: blue, tile: mobile-armor, facing: north-west}
  - {at: b4, player: blue, tile: commando, facing: south-east}
  - {at: c3, player: blue, tile: officer, facing: north}
  - {at: c4, player: red, tile: armored-hunter, facing: north-west}
  - {at: d2, player: blue, tile: commando, facing: south-east}
  - {at: d3, player: red, tile: clown, facing: south-west}
  - {at: d4, player: blue, tile: hq, facing: north, wounds: 1}
  - {at: e3, player: red, tile: gauss-cannon, facing: north-east, wounds: 1}
turn: 11
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: survive, grade: medium, solutions: 2}
actions:
  - discard armored-hunter
  - play push-back a3 b3
  - place armored-guard b3 north
  - end
