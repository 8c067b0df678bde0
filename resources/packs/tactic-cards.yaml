format: 1
id: tactic-cards
kind: add-on
name: {en: Tactic Cards, pl: Karty Taktyki}
color: "#6e7b4a"
emblem: card-play
rulings:
  en: The Tactic card is not played before the forced discard.
  pl: Karty Taktyka nie zagrywa się przed przymusowym odrzuceniem.
enters: card   # AD4
belongs-to: table
most-players: 2
abilities:
  base:   # AD4.2
    name: {en: Base, pl: Baza}
    icon: wooden-crate
    when: after-draw
    if: {count: hand, at-least: 3}
    do: {take: {from: hand, to: aside}}

  medic-card:   # AD4.3
    name: {en: Medic, pl: Medyk}
    icon: medic
    when: hit
    who: {side: own}
    optional: true
    do: cancel

  tactic:   # AD4.4
    name: {en: Tactic, pl: Taktyka}
    icon: chess-knight
    when: turn
    do: move
    also:
      - when: turn
        do: battle
      - when: turn
        target: {reach: adjacent, side: enemy, choose: 1}
        do: push

tiles:
  - id: base
    name: {en: Base, pl: Baza}
    type: instant
    action: base

  - id: medic-card
    name: {en: Medic, pl: Medyk}
    type: instant
    action: medic-card

  - id: tactic
    name: {en: Tactic, pl: Taktyka}
    type: instant
    action: tactic
