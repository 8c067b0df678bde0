format: 1
options: [faq-substitution]
seed: 2765989
players:
  - id: red
    faction: outpost
    hand: [move]
    pile: [annihilator, battle, move, commando, medic, move, recon-center, officer, mobile-armor, sniper, runner]
    discards: [scout, move, commando, battle, scoper, commando, scout, commando, battle, battle, move, move, commando, annihilator, saboteur, battle, battle, move]
  - id: blue
    faction: borgo
    add-ons: [footballers]
    hand: [mutant, mutant, battle]
    pile: [brawler, scout, claws, mutant, mutant, officer, claws, super-mutant]
    reserve: [linebacker]
    discards: [move, claws, battle, medic, brawler, mutant, mutant, net-fighter, claws, move, move, assassin, grenade, battle, battle, super-officer, move, battle, battle, net-fighter, attacker, assassin]
board:
  - {at: a2, player: red, tile: medic, facing: north-west}
  - {at: b1, player: blue, tile: hq, facing: north, wounds: 3}
  - {at: b2, player: blue, tile: defender, facing: south-east}
  - {at: b4, player: red, tile: hmg, facing: north}
  - {at: c2, player: blue, tile: officer, facing: south-east}
  - {at: c3, player: red, tile: runner, facing: north}
  - {at: c5, player: red, tile: brawler, facing: north-east}
  - {at: d2, player: red, tile: hq, facing: north, wounds: 19}
  - {at: e1, player: blue, tile: scout, facing: south}
turn: 18
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 3}
actions:
  - discard mutant
  - place mutant d1 south-east
  - play battle
