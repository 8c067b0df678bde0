# The tile values are model-read from pictures of the printed tiles.
format: 1
id: mercenaries
kind: add-on
name: {en: Mercenaries from Alabama, pl: Najemnicy z Alabamy}
idea: {en: "A hired warrior for each player", pl: "Najemny Wojownik dla każdego gracza"}
color: "#8c6f2f"
emblem: cash
style: wasteland
story:
  en: "They have fought on every side of every war south of the ruins, and ask only to be paid first."
  pl: "Walczyli po każdej stronie każdej wojny na południe od ruin i proszą tylko o zapłatę z góry."
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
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

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Najemnicy z Alabamy, Najemników z Alabamy, Najemnikom z Alabamy, Najemników z Alabamy, Najemnikami z Alabamy, Najemnikach z Alabamy, m-pl]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Cekaemista, Cekaemisty, Cekaemiście, Cekaemistę, Cekaemistą, Cekaemiście, m]
  - [Strzelec, Strzelca, Strzelcowi, Strzelca, Strzelcem, Strzelcu, m]
  - [Tarczownik, Tarczownika, Tarczownikowi, Tarczownika, Tarczownikiem, Tarczowniku, m]
