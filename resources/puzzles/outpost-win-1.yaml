format: 1
seed: 6334601
players:
  - id: red
    faction: hegemony
    pile: [battle, officer-1, move, runner, thug, sniper]
    discards: [move, push-back, ganger, battle, move, battle, guard, ganger, battle, battle, universal-soldier, gladiator, runner, push-back, runner, transport, ganger]
  - id: blue
    faction: outpost
    hand: [scout, battle, hmg]
    pile: [commando, medic, battle, medic, commando, move, battle]
    discards: [move, battle, battle, sniper, move, battle, annihilator, move, runner, scoper, annihilator, officer, move, mobile-armor, scout, move, runner, move, commando, saboteur, brawler, commando]
board:
  - {at: a1, player: red, tile: officer-2, facing: south}
  - {at: a2, player: blue, tile: commando, facing: north-east}
  - {at: a3, player: blue, tile: hq, facing: north, wounds: 1}
  - {at: b2, player: red, tile: net-master, facing: south-east}
  - {at: c1, player: blue, tile: recon-center, facing: north}
  - {at: c2, player: red, tile: net-fighter, facing: south-west}
  - {at: c3, player: red, tile: ganger, facing: north}
  - {at: c5, player: red, tile: quartermaster, facing: south-west}
  - {at: d1, player: red, tile: boss, facing: north-east}
  - {at: d2, player: red, tile: universal-soldier, facing: north}
  - {at: d3, player: red, tile: hq, facing: north, wounds: 19}
  - {at: d4, player: red, tile: net-fighter, facing: south}
  - {at: e1, player: red, tile: universal-soldier, facing: north-west}
  - {at: e2, player: red, tile: scout, facing: north}
  - {at: e3, player: red, tile: officer-1, facing: north-east}
turn: 22
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: easy, solutions: 2}
actions:
  - discard scout
  - place hmg b4 north-east
  - play battle
