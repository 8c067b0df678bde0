# The tile values are model-read from pictures of the printed tiles.
format: 1
id: iron-gang
kind: faction
name: {en: Iron Gang, pl: Iron Gang}
idea:
  en: "Bikers who ride far, and strike on orders between battles."
  pl: "Motocykliści, którzy daleko jeżdżą i uderzają na Rozkaz między Bitwami."
difficulty: medium
color: "#b4c217"
emblem: crossed-chains
style: wasteland
story:
  en: "They own no town and want none. They come down the highway two abreast, with a length of chain between the bikes, and take what is left standing."
  pl: "Nie mają żadnego miasta i żadnego nie chcą. Jadą autostradą parami, z łańcuchem rozpiętym między motocyklami, i biorą to, co jeszcze stoi."
advice:
  en: |-
    Place your units on straight lines with the enemy between them.
    An Order spent on the Chain wounds at once, and nobody strikes back.
  pl: |-
    Wystawiaj jednostki w liniach prostych, z wrogiem pośrodku.
    Rozkaz wydany Łańcuchowi rani od razu, a wróg nie odpowiada atakiem.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
abilities:
  boss:   # IG1.3
    name: {en: Boss's Order, pl: Rozkaz Szefa}
    icon: megaphone
    target: {what: player, side: own}
    do: {orders: 1}

tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: crossed-chains
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    abilities: [chain]   # IG2

  - id: lumberjack
    name: {en: Lumberjack, pl: Drwal}
    type: warrior
    emblem: wood-axe
    count: 5
    initiative: [2, 1]
    edges:
      front: {armor: true}
      front-right: {armor: true}
      back: {melee: 1}
      back-left: {melee: 1}
    abilities: [chain]   # IG2

  - id: mountain
    name: {en: Mountain, pl: Góra}
    type: warrior
    emblem: muscle-fat
    count: 3
    initiative: [1]
    toughness: 1
    edges:
      front: {melee: 2}
      front-right: {melee: 1, armor: true}
      back: {armor: true}
      front-left: {melee: 1, armor: true}
    abilities: [chain]   # IG2

  - id: fanatic
    name: {en: Fanatic, pl: Fanatyk}
    type: warrior
    emblem: dynamite
    count: 3
    initiative: [3]
    edges:
      front-left: {melee: 1}
    abilities: [chain, fanatic]   # IG2, IG4

  - id: biker   # IG6.1
    name: {en: Biker, pl: Motocyklista}
    type: warrior
    emblem: full-motorcycle-helmet
    count: 4
    edges:
      front: {armor: true}
      back: {link: true}
    grants: {initiative: 1}
    abilities: [chain, double-move]   # IG2, IG6.2

  - id: ranged-net-fighter
    name: {en: Ranged Net Fighter, pl: Sieciarz Dystansowy}
    type: warrior
    emblem: harpoon-chain
    count: 3
    edges:
      front-right: {armor: true}
      back-left: {ranged-net: true}   # IG3
    abilities: [ranged-medic, rotation]   # IG5, IG6.3

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    count: 4
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: boss
    name: {en: Boss, pl: Szef}
    type: module
    emblem: crowned-skull
    abilities: [boss]   # IG1.3

  - id: order
    name: {en: Order, pl: Rozkaz}
    type: instant
    count: 9
    action: order   # IG1.2

  - id: doubled-move
    name: {en: Doubled Move, pl: Podwójny Ruch}
    type: instant
    count: 2
    action: double-move   # IG6.2

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Iron Gang, Iron Gangu, Iron Gangowi, Iron Gang, Iron Gangiem, Iron Gangu, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Drwal, Drwala, Drwalowi, Drwala, Drwalem, Drwalu, m]
  - [Góra, Góry, Górze, Górę, Górą, Górze, f]
  - [Fanatyk, Fanatyka, Fanatykowi, Fanatyka, Fanatykiem, Fanatyku, m]
  - [Motocyklista, Motocyklisty, Motocykliście, Motocyklistę, Motocyklistą, Motocykliście, m]
  - [Sieciarz Dystansowy, Sieciarza Dystansowego, Sieciarzowi Dystansowemu, Sieciarza Dystansowego, Sieciarzem Dystansowym, Sieciarzu Dystansowym, m]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Szef, Szefa, Szefowi, Szefa, Szefem, Szefie, m]
  - [Rozkaz, Rozkazu, Rozkazowi, Rozkaz, Rozkazem, Rozkazie, m]
  - [Podwójny Ruch, Podwójnego Ruchu, Podwójnemu Ruchowi, Podwójny Ruch, Podwójnym Ruchem, Podwójnym Ruchu, m]
