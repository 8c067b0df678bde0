# The add-on's rules are published, but the values printed on its three tiles could not be found.
# Those below are stand-ins: if you own the tiles, correct them in a copy of this pack.
format: 1
id: footballers
kind: add-on
name: {en: Footballers, pl: Futboliści}
color: "#7a5230"
emblem: american-football-ball
style: wasteland
story:
  en: "The league folded with everything else, but the team never stopped training. They will play for any side that feeds them."
  pl: "Liga upadła razem z całą resztą, ale drużyna nigdy nie przestała trenować. Zagra dla każdego, kto ją nakarmi."
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
enters: substitution
banned-with: [dancer, mephisto, death-breath]
tiles:
  - id: linebacker
    name: {en: Linebacker, pl: Liniowy}
    type: warrior
    emblem: american-football-helmet
    provisional: true
    initiative: [1]
    toughness: 1
    edges:
      front: {melee: 2}

  - id: defender
    name: {en: Defender, pl: Obrońca}
    type: warrior
    emblem: shoulder-armor
    provisional: true
    toughness: 1
    edges:
      front: {armor: true}
      front-right: {armor: true}
      front-left: {armor: true}

  - id: attacker
    name: {en: Attacker, pl: Atakujący}
    type: warrior
    emblem: american-football-player
    provisional: true
    initiative: [2]
    edges:
      front: {melee: 1}
    abilities: [mobility]

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Futboliści, Futbolistów, Futbolistom, Futbolistów, Futbolistami, Futbolistach, m-pl]
  - [Liniowy, Liniowego, Liniowemu, Liniowego, Liniowym, Liniowym, m]
  - [Obrońca, Obrońcy, Obrońcy, Obrońcę, Obrońcą, Obrońcy, m]
  - [Atakujący, Atakującego, Atakującemu, Atakującego, Atakującym, Atakującym, m]
