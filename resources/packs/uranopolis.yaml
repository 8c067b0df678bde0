# The tile values are model-read from pictures of the printed tiles.
format: 1
id: uranopolis
kind: faction
name: {en: Uranopolis, pl: Uranopolis}
color: "#5d6b58"
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {power-supply: true}

  - id: mechanic
    name: {en: Mechanic, pl: Mechanik}
    type: warrior
    count: 3
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {link: true}
      front-left: {link: true}
    grants: {power-supply: true}
    abilities: [mobility]

  - id: mercenary
    name: {en: Mercenary, pl: Najemnik}
    type: warrior
    initiative: [3]
    edges:
      front-right: {melee: 1}

  - id: electro-net-fighter
    name: {en: Electro Net Fighter, pl: Elektrosieciarz}
    type: warrior
    count: 2
    edges:
      front-right: {net: true}
      front-left: {net: true}
    abilities: [power]

  - id: inferno
    name: {en: Inferno, pl: Inferno}
    type: warrior
    count: 4
    initiative: [2]
    toughness: 1
    edges:
      back-left: {ranged: 2}
    abilities: [power]

  - id: bulldozer
    name: {en: Bulldozer, pl: Buldożer}
    type: warrior
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 2}
    abilities: [power, push-back]

  - id: guard
    name: {en: Guard, pl: Strażnik}
    type: warrior
    count: 2
    initiative: [3]
    edges:
      front: {ranged: 1}
      front-right: {ranged: 1}
    abilities: [power]

  - id: drill
    name: {en: Drill, pl: Świder}
    type: warrior
    initiative: [3, 2, 1]
    edges:
      front-right: {ranged: 1}
      back: {armor: true}
      front-left: {armor: true}
    abilities: [power]

  - id: hammerhead
    name: {en: Hammerhead, pl: Hammerhead}
    type: warrior
    initiative: [1, 0]
    toughness: 1
    edges:
      front: {melee: 2}
    abilities: [power]

  - id: ravager
    name: {en: Ravager, pl: Wyburzacz}
    type: warrior
    initiative: [3]
    edges:
      front-right: {demolition: true}
      back-right: {demolition: true}
    abilities: [power]

  - id: acceleration-generator
    name: {en: Acceleration Generator, pl: Generator Przyspieszający}
    type: module
    edges:
      front-right: {link: true}
      front-left: {link: true}
    grants: {initiative: 1, power-supply: true}

  - id: combat-generator
    name: {en: Combat Generator, pl: Generator Bojowy}
    type: module
    count: 2
    toughness: 1
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {ranged: 1, power-supply: true}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    edges:
      front: {link: true}
      front-right: {link: true}
      back-right: {link: true}
    grants: {medic: true}

  - id: doubler
    name: {en: Doubler, pl: Podwajacz}
    type: module
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {extra-action: true}

  - id: gauss-transformer
    name: {en: Gauss Transformer, pl: Transformator Gaussa}
    type: module
    edges:
      front: {link: true}
      back-right: {link: true}
    grants: {gauss-transformer: true}

  - id: transport
    name: {en: Transport, pl: Transport}
    type: module
    count: 2
    edges:
      front: {link: true}
    grants: {mobility: true, power-supply: true}
    abilities: [rotation]

  - id: wastes
    name: {en: Wastes, pl: Odpady}
    type: module
    toughness: 1
    edges:
      all: {link: true}
    inflicts: {wastes: true}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 4
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    count: 3
    action: push-back

  - id: ray
    name: {en: Ray, pl: Promień}
    type: instant
    action: ray
