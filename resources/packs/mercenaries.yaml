# The tile values are model-read from pictures of the printed tiles.
format: 1
id: mercenaries
kind: add-on
name: {en: Mercenaries from Alabama, pl: Najemnicy z Alabamy}
color: "#8c6f2f"
emblem: cash
enters: draw   # AD1
belongs-to: table
pick: 1
tiles:
  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: fishing-net
    edges:
      front-left: {net: true}

  - id: gunner
    name: {en: Gunner, pl: Cekaemista}
    type: warrior
    emblem: machine-gun
    initiative: [2]
    edges:
      front-left: {ranged: 2}

  - id: rifleman
    name: {en: Rifleman, pl: Strzelec}
    type: warrior
    emblem: rifle
    initiative: [3]
    edges:
      front-left: {ranged: 1}

  - id: shield-bearer
    name: {en: Shield Bearer, pl: Tarczownik}
    type: warrior
    emblem: riot-shield
    toughness: 2
    edges:
      front: {armor: true}
    abilities: [mobility]
