format: 1
options: [faq-substitution]
seed: 9760663
players:
  - id: red
    faction: hegemony
    add-ons: [footballers]
    hand: [universal-soldier, thug, push-back]
    pile: [officer-2, quartermaster, runner, officer-1, sniper, net-fighter, officer-1]
    reserve: [linebacker, attacker]
    discards: [move, battle, move, move, battle, battle, ganger, battle, ganger, guard, ganger, boss, universal-soldier, net-master, transport, battle, push-back, runner]
  - id: blue
    faction: borgo
    pile: [claws, net-fighter, officer, battle, assassin, claws, brawler, mutant]
    discards: [battle, battle, move, move, mutant, move, claws, grenade, battle, move, mutant, scout, net-fighter, scout, battle, battle, super-officer]
board:
  - {at: a1, player: blue, tile: mutant, facing: south-east}
  - {at: a3, player: blue, tile: medic, facing: south-west}
  - {at: b1, player: red, tile: hq, facing: north}
  - {at: b2, player: blue, tile: brawler, facing: south}
  - {at: b3, player: blue, tile: hq, facing: north, wounds: 17}
  - {at: b4, player: blue, tile: mutant, facing: south-east}
  - {at: c1, player: red, tile: net-fighter, facing: south-east}
  - {at: c2, player: blue, tile: super-mutant, facing: north-west, wounds: 1}
  - {at: c3, player: blue, tile: assassin, facing: north-east}
  - {at: c4, player: red, tile: gladiator, facing: south-west, wounds: 1}
  - {at: c5, player: red, tile: universal-soldier, facing: south-east}
  - {at: d1, player: red, tile: defender, facing: south-east, wounds: 1}
  - {at: d2, player: blue, tile: claws, facing: north-west}
  - {at: d3, player: red, tile: ganger, facing: north-east}
  - {at: d4, player: blue, tile: mutant, facing: north}
  - {at: e1, player: blue, tile: officer, facing: south}
  - {at: e2, player: red, tile: scout, facing: north-west}
  - {at: e3, player: red, tile: runner, facing: south-east}
turn: 19
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: easy, solutions: 2}
actions:
  - discard universal-soldier
  - play push-back b1 b2
  - place thug b2 south
