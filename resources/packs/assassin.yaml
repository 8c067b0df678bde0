# The tile values are model-read from pictures of the printed tiles.
format: 1
id: assassin
kind: add-on
name: {en: Assassin, pl: Zabójca}
color: "#5a5560"
emblem: cloak-dagger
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
