# The tile values are model-read from pictures of the printed tiles.
format: 1
id: assassin
kind: add-on
name: {en: Assassin, pl: Zabójca}
idea: {en: "Everyone's enemy, for hire by anyone", pl: "Wróg wszystkich, do wynajęcia dla każdego"}
color: "#5a5560"
emblem: cloak-dagger
style: wasteland
story:
  en: "Nobody has seen the face, but everybody knows the price."
  pl: "Nikt nie widział jego twarzy, ale każdy zna jego cenę."
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
rulings:
  en: That the Assassin wounds HQs is unconfirmed.
  pl: Nie potwierdzono, że Zabójca rani Sztaby.
enters: beside   # AD3.2
belongs-to: table
abilities:
  contract:   # AD3.3
    name: {en: Contract, pl: Zlecenie}
    icon: cloak-dagger
    when: turn
    limit: none
    cost: {instant: [battle, order, sandstorm]}
    do: {attack: all-edges}

tiles:
  - id: assassin
    name: {en: Assassin, pl: Zabójca}
    type: warrior
    emblem: cloak-dagger
    allegiance: neutral
    toughness: 1
    edges:
      back-right: {melee: 1}
      back: {melee: 1}
      front-left: {melee: 1}
    abilities: [contract]

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Zabójca, Zabójcy, Zabójcy, Zabójcę, Zabójcą, Zabójcy, m]
