format: 1
id: tactic-cards
kind: add-on
name: {en: Tactic Cards, pl: Karty Taktyki}
idea: {en: "Three cards each, for one use", pl: "Po trzy jednorazowe karty dla graczy"}
color: "#6e7b4a"
emblem: card-play
style: wasteland
story:
  en: "Every commander keeps a trick or two for the day when the plan fails."
  pl: "Każdy dowódca chowa sztuczkę lub dwie na dzień, w którym plan zawiedzie."
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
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
    wording:
      en: Set your forced discard aside instead. You may take it in place of one tile of a later draw.
      pl: Żeton, który musisz odrzucić, odłóż na bok. Możesz go wziąć zamiast jednego żetonu przy późniejszym dobieraniu.
    worded-for: cwdnqtbk
    when: after-draw
    if: {count: hand, at-least: 3}
    do: {take: {from: hand, to: aside}}

  medic-card:   # AD4.3
    name: {en: Medic, pl: Medyk}
    icon: medic
    wording:
      en: Cancel one hit on a unit of yours, at any time.
      pl: W dowolnej chwili anuluj jedno trafienie we własną jednostkę.
    worded-for: hdgqddgn
    when: hit
    who: {side: own}
    optional: true
    do: cancel

  tactic:   # AD4.4
    name: {en: Tactic, pl: Taktyka}
    icon: chess-knight
    wording:
      en: In your turn, play it as a Move, a Battle or a Push Back, besides your tiles.
      pl: W swojej turze zagraj ją jako Ruch, Bitwę lub Odepchnięcie, niezależnie od żetonów.
    worded-for: cjqtfprh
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

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Karty Taktyki, Kart Taktyki, Kartom Taktyki, Karty Taktyki, Kartami Taktyki, Kartach Taktyki, pl]
  - [Baza, Bazy, Bazie, Bazę, Bazą, Bazie, f]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Taktyka, Taktyki, Taktyce, Taktykę, Taktyką, Taktyce, f]
