format: 1
seed: 6334601
players:
  - id: red
    faction: outpost
    pile: [scoper, move, runner, commando, sniper]
    discards: [move, commando, move, annihilator, battle, recon-center, move, battle, battle, move, commando, mobile-armor, officer, brawler, commando, battle, battle, medic, annihilator, hmg, battle, move, move]
  - id: blue
    faction: hegemony
    hand: [ganger, universal-soldier, battle]
    pile: [universal-soldier, ganger, move, quartermaster]
    discards: [officer-1, move, battle, move, sniper, battle, gladiator, push-back, boss, runner, ganger, officer-1, push-back, battle, battle, ganger, runner, transport]
board:
  - {at: a1, player: blue, tile: thug, facing: north-east}
  - {at: a2, player: blue, tile: hq, facing: north, wounds: 4}
  - {at: a3, player: blue, tile: universal-soldier, facing: north-east}
  - {at: b1, player: blue, tile: net-fighter, facing: south}
  - {at: b2, player: blue, tile: scout, facing: south-west}
  - {at: b3, player: blue, tile: runner, facing: north-east}
  - {at: b4, player: blue, tile: net-master, facing: north-west}
  - {at: c1, player: red, tile: scout, facing: north}
  - {at: c2, player: red, tile: saboteur, facing: north}
  - {at: c4, player: red, tile: scout, facing: north-east}
  - {at: d1, player: red, tile: commando, facing: south-east}
  - {at: d2, player: red, tile: medic, facing: south-west}
  - {at: d3, player: red, tile: hq, facing: north, wounds: 17}
  - {at: d4, player: blue, tile: officer-2, facing: south-east}
  - {at: e1, player: red, tile: runner, facing: south-west}
  - {at: e2, player: blue, tile: net-fighter, facing: south}
  - {at: e3, player: blue, tile: guard, facing: north, wounds: 1}
turn: 22
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 2}
actions:
  - discard ganger
  - move b3 c3 south-east
  - place universal-soldier b3 south-east
  - play battle
