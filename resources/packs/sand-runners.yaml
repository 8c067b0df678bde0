# The tile values are model-read from pictures of the printed tiles.
format: 1
id: sand-runners
kind: faction
name: {en: Sand Runners, pl: Sand Runners}
idea:
  en: "An HQ with two faces, and sandstorms that hide a cell from battle."
  pl: "Sztab o dwóch stronach i burze piaskowe, które wyłączają pole z Bitwy."
difficulty: medium
color: "#f0551e"
emblem: desert-skull
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: desert-skull
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    other-face:   # SR1.1: in place of the initiative and edges above
      initiative: [2]
      edges:
        front: {armor: true}
        back: {melee: 2}
    abilities: [adaptation]   # SR1.2

  - id: trigger
    name: {en: Trigger, pl: Cyngiel}
    type: warrior
    emblem: revolver
    initiative: [3]
    edges:
      front-right: {melee: 1}
      back: {melee: 1}
      back-left: {ranged: 2, armor: true}
      front-left: {melee: 1}

  - id: optimist   # SR2
    name: {en: Optimist, pl: Amok}
    type: warrior
    emblem: run
    count: 3
    initiative: [1]
    edges:
      back: {link: true}
      back-left: {melee: 1}
      front-left: {link: true}
    grants: {initiative: 1}
    abilities: [mobility]

  - id: vulture
    name: {en: Vulture, pl: Stara Gwardia}
    type: warrior
    emblem: winchester-rifle
    count: 2
    initiative: [2]
    edges:
      back-left: {melee: 1, ranged: 1}
      front-left: {melee: 1, ranged: 1}

  - id: hammer
    name: {en: Hammer, pl: Kafar}
    type: warrior
    emblem: flat-hammer
    count: 3
    initiative: [2]
    toughness: 1
    edges:
      front-right: {armor: true}
      back-left: {melee: 2}

  - id: secateur
    name: {en: Secateur, pl: Sekator}
    type: warrior
    emblem: crossed-pistols
    count: 2
    initiative: [1]
    edges:
      front: {ranged: 2}
      back-right: {ranged: 2}

  - id: field-medic-santa   # SR2
    name: {en: Field Medic Santa, pl: Medyk Polowy Santa}
    type: warrior
    emblem: first-aid-kit
    initiative: [0]
    edges:
      front: {melee: 1}
      front-right: {link: true}
      back: {link: true}
      back-left: {melee: 1}
      front-left: {melee: 1}
    grants: {medic: true}

  - id: field-medic-lu   # SR2
    name: {en: Field Medic Lu, pl: Medyk Polowy Lu}
    type: warrior
    emblem: syringe
    initiative: [0]
    edges:
      front: {melee: 1}
      front-right: {link: true}
      back: {link: true}
      back-left: {melee: 1}
      front-left: {melee: 1}
    grants: {medic: true}

  - id: mirage
    name: {en: Mirage, pl: Fatamorgana}
    type: module
    emblem: heat-haze
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    inflicts: {initiative: -1}

  - id: officer-1
    name: {en: Officer I, pl: Oficer I}
    type: module
    emblem: rank-1
    count: 2
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: officer-2
    name: {en: Officer II, pl: Oficer II}
    type: module
    emblem: rank-2
    edges:
      front-right: {link: true}
      back: {link: true}
      front-left: {link: true}
    grants: {ranged: 1}

  - id: chieftain
    name: {en: Chieftain, pl: Wódz}
    type: module
    emblem: turban
    count: 2
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {extra-action: true}

  - id: caravan
    name: {en: Caravan, pl: Karawana}
    type: module
    emblem: camel
    count: 2
    edges:
      front-left: {link: true}
    grants: {mobility: true}
    abilities: [mobility]

  - id: quicksands
    name: {en: Quicksands, pl: Ruchome Piaski}
    type: foundation
    emblem: quicksand
    count: 2
    abilities: [quicksands]   # SR4

  - id: sandstorm
    name: {en: Sandstorm, pl: Burza Piaskowa}
    type: instant
    count: 5
    action: sandstorm   # SR3

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 3
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    count: 2
    action: push-back
