format: 1
options: [faq-substitution]
seed: 6953579
players:
  - id: red
    faction: moloch
    pile: [hunter-killer, armored-hunter, move, juggernaut, armored-guard, officer, gauss-cannon, armored-hunter, battle, battle, push-back, guard, brain, medic, ripper, push-back, hybrid, blocker, push-back]
    discards: [air-strike, push-back, battle, net-fighter, clown, stormtrooper, protector, battle, medic, push-back]
  - id: blue
    faction: borgo
    add-ons: [footballers]
    hand: [battle, mutant, scout]
    pile: [battle, move, battle, mutant, mutant, move, mutant, brawler, super-officer, assassin, brawler, battle, medic, mutant, move, scout, assassin, claws, claws]
    reserve: [linebacker, attacker]
    discards: [move, grenade, battle, claws, battle, officer]
board:
  - {at: a1, player: blue, tile: mutant, facing: south-east}
  - {at: a3, player: red, tile: hybrid, facing: north-east}
  - {at: b1, player: blue, tile: claws, facing: north-west}
  - {at: b3, player: red, tile: mother, facing: north-east}
  - {at: c1, player: red, tile: blocker, facing: north-west}
  - {at: c3, player: red, tile: hunter-killer, facing: south-east}
  - {at: c4, player: blue, tile: net-fighter, facing: north-west}
  - {at: c5, player: red, tile: scout, facing: north-east}
  - {at: d2, player: blue, tile: hq, facing: north, wounds: 18}
  - {at: d3, player: red, tile: hq, facing: north, wounds: 5}
  - {at: d4, player: blue, tile: net-fighter, facing: south-west}
  - {at: e1, player: blue, tile: defender, facing: south-east, wounds: 1}
  - {at: e2, player: blue, tile: officer, facing: south-west}
  - {at: e3, player: blue, tile: super-mutant, facing: south-west}
turn: 12
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: medium, solutions: 2}
actions:
  - discard battle
  - place mutant c2 south-east
  - place scout b2 north
  - end
