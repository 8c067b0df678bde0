# The tile values are model-read from pictures of the printed tiles.
format: 1
id: neojungle
kind: faction
name: {en: Neojungle, pl: Neodżungla}
idea:
  en: "Units that touch form one body and share every module."
  pl: "Stykające się jednostki tworzą jedno ciało i dzielą każdy Moduł."
difficulty: medium
color: "#1f6b45"
emblem: carnivorous-plant
style: wasteland
story:
  en: "The forest is walking north, a few miles a year. Roots, beasts and those who lost their way in it are all one body now, and it is hungry."
  pl: "Las idzie na północ, kilka mil rocznie. Korzenie, zwierzęta i ci, którzy w nim zabłądzili, są już jednym ciałem, a ono jest głodne."
advice:
  en: |-
    Grow one unbroken chain from your HQ, so that a single module serves it all.
    Close the chain into a loop where you can: one loss will not cut it.
  pl: |-
    Rozbudowuj od Sztabu jeden nieprzerwany łańcuch, aby jeden Moduł służył wszystkim.
    Gdzie się da, zamykaj łańcuch w pętlę: jedna strata go nie przetnie.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
markers:
  venom: {supply: 2}   # NJ2.2
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: carnivorous-plant
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    abilities: [motherland]

  - id: wall-of-trees
    name: {en: Wall of Trees, pl: Ściana Drzew}
    type: warrior
    emblem: forest
    toughness: 2
    edges:
      front: {armor: true}
      front-right: {armor: true}
      front-left: {armor: true}

  - id: crusher
    name: {en: Crusher, pl: Miażdżyciel}
    type: warrior
    emblem: evil-tree
    count: 3
    initiative: [1]
    edges:
      front: {melee: 2}

  - id: monster
    name: {en: Monster, pl: Monstrum}
    type: warrior
    emblem: gorilla
    initiative: [0]
    toughness: 1
    edges:
      front: {melee: 3}
      front-right: {melee: 2}
      back-right: {melee: 1}
      back-left: {melee: 1}
      front-left: {melee: 2}

  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: spider-web
    count: 3
    edges:
      front: {net: true}

  - id: nightshade
    name: {en: Nightshade, pl: Truciciel}
    type: warrior
    emblem: vine-flower
    count: 2
    initiative: [2]
    edges:
      front: {melee: 1}
      front-left: {melee: 1}
    abilities: [venom]

  - id: swarm
    name: {en: Swarm, pl: Kłębowisko}
    type: warrior
    emblem: wasp-sting
    count: 2
    initiative: [1]
    edges:
      all: {melee: 1}

  - id: slicer
    name: {en: Slicer, pl: Rozkrajacz}
    type: warrior
    emblem: praying-mantis
    count: 4
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      front-left: {melee: 1}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: herbs-bundle
    count: 3
    edges:
      front: {link: true}
    grants: {medic: true}

  - id: vines
    name: {en: Vines, pl: Pnącza}
    type: module
    emblem: curling-vines
    edges:
      all: {link: true}
    inflicts: {initiative: -1}

  - id: symbiont-alpha
    name: {en: Symbiont Alpha, pl: Symbiont Alfa}
    type: module
    emblem: thorny-vine
    toughness: 1
    edges:
      front: {link: true}
      back: {armor: true}
    grants: {melee: 1}

  - id: symbiont-beta
    name: {en: Symbiont Beta, pl: Symbiont Beta}
    type: module
    emblem: sprout
    toughness: 1
    edges:
      front: {link: true}
      back: {armor: true}
    grants: {initiative: 1}

  - id: symbiont-gamma
    name: {en: Symbiont Gamma, pl: Symbiont Gamma}
    type: module
    emblem: mushroom-gills
    count: 2
    edges:
      front: {link: true}
      back: {armor: true}
    grants: {melee: 1, initiative: 1}

  - id: roots
    name: {en: Roots, pl: Korzenie}
    type: foundation
    count: 2
    provisional: true   # the tile and its count are confirmed; its rule is not
    abilities: [roots]

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 4
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    action: move

  - id: castling
    name: {en: Castling, pl: Roszada}
    type: instant
    count: 2
    action: castling

  - id: small-bomb
    name: {en: Small Bomb, pl: Mała Bomba}
    type: instant
    action: small-bomb

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Neodżungla, Neodżungli, Neodżungli, Neodżunglę, Neodżunglą, Neodżungli, f]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Ściana Drzew, Ściany Drzew, Ścianie Drzew, Ścianę Drzew, Ścianą Drzew, Ścianie Drzew, f]
  - [Miażdżyciel, Miażdżyciela, Miażdżycielowi, Miażdżyciela, Miażdżycielem, Miażdżycielu, m]
  - [Monstrum, Monstrum, Monstrum, Monstrum, Monstrum, Monstrum, n]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Truciciel, Truciciela, Trucicielowi, Truciciela, Trucicielem, Trucicielu, m]
  - [Kłębowisko, Kłębowiska, Kłębowisku, Kłębowisko, Kłębowiskiem, Kłębowisku, n]
  - [Rozkrajacz, Rozkrajacza, Rozkrajaczowi, Rozkrajacza, Rozkrajaczem, Rozkrajaczu, m]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Pnącza, Pnączy, Pnączom, Pnącza, Pnączami, Pnączach, pl]
  - [Symbiont Alfa, Symbionta Alfa, Symbiontowi Alfa, Symbionta Alfa, Symbiontem Alfa, Symbioncie Alfa, m]
  - [Symbiont Beta, Symbionta Beta, Symbiontowi Beta, Symbionta Beta, Symbiontem Beta, Symbioncie Beta, m]
  - [Symbiont Gamma, Symbionta Gamma, Symbiontowi Gamma, Symbionta Gamma, Symbiontem Gamma, Symbioncie Gamma, m]
  - [Korzenie, Korzeni, Korzeniom, Korzenie, Korzeniami, Korzeniach, pl]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Roszada, Roszady, Roszadzie, Roszadę, Roszadą, Roszadzie, f]
  - [Mała Bomba, Małej Bomby, Małej Bombie, Małą Bombę, Małą Bombą, Małej Bombie, f]
