# The tile values are model-read from pictures of the printed tiles.
format: 1
id: outpost
kind: faction
name: {en: Outpost, pl: Posterunek}
color: "#4f8f2a"
emblem: watchtower
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: watchtower
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {extra-action: true}

  - id: runner
    name: {en: Runner, pl: Biegacz}
    type: warrior
    emblem: sprint
    count: 2
    initiative: [2]
    edges:
      front-left: {melee: 1}
    abilities: [mobility]

  - id: hmg
    name: {en: HMG, pl: CKM}
    type: warrior
    emblem: machine-gun
    initiative: [2, 1]
    edges:
      front: {ranged: 1}

  - id: commando
    name: {en: Commando, pl: Komandos}
    type: warrior
    emblem: balaclava
    count: 5
    initiative: [3]
    edges:
      back-right: {ranged: 1}

  - id: annihilator
    name: {en: Annihilator, pl: Likwidator}
    type: warrior
    emblem: bolter-gun
    count: 2
    initiative: [2]
    edges:
      back-left: {ranged: 2}

  - id: mobile-armor
    name: {en: Mobile Armor, pl: Pancerz Wspomagany}
    type: warrior
    emblem: mechanical-arm
    initiative: [3, 2]
    edges:
      front: {melee: 2}
      front-left: {ranged: 1}
    abilities: [mobility]

  - id: brawler
    name: {en: Brawler, pl: Siłacz}
    type: warrior
    emblem: punch
    initiative: [3]
    edges:
      front: {melee: 2}

  - id: saboteur
    name: {en: Saboteur, pl: Dywersant}
    type: module
    emblem: bolt-cutter
    edges:
      all: {link: true}
    inflicts: {initiative: -1}

  - id: recon-center
    name: {en: Recon Center, pl: Centrum Rozpoznania}
    type: module
    emblem: radar-sweep
    abilities: [recon]

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {medic: true}

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    edges:
      all: {link: true}
    grants: {ranged: 1}

  - id: scoper
    name: {en: Scoper, pl: Skoper}
    type: module
    emblem: cpu
    edges:
      all: {link: true}
    inflicts: {takeover: true}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    count: 2
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
    grants: {initiative: 1}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 6
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 7
    action: move

  - id: sniper
    name: {en: Sniper, pl: Snajper}
    type: instant
    action: sniper
