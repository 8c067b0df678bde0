# The tile values are model-read from pictures of the printed tiles.
format: 1
id: field-generator
kind: add-on
name: {en: Field Generator, pl: Generator Pola}
idea: {en: "Paralyses a line for whoever mans it", pl: "Paraliżuje linię dla tego, kto go obsadzi"}
color: "#3f7f86"
emblem: tesla-coil
style: wasteland
story:
  en: "It still hums in the middle of nowhere, and obeys whoever has a hand on the console."
  pl: "Wciąż buczy pośrodku pustkowia i słucha tego, kto trzyma rękę na pulpicie."
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
enters: beside   # AD3.2
belongs-to: table
abilities:   # AD3.4
  console:
    name: {en: Console, pl: Pulpit}
    icon: console-controller
    wording:
      en: The Generator is on the side of the unit at this edge, whose player may turn it once in their turn.
      pl: Generator jest po stronie jednostki przy tej ściance, a jej gracz może go obrócić raz w swojej turze.
    worded-for: sgwhgnqt
    even-netted: true
    target: edge
    do: join
    also:
      - when: turn
        if: {side: own}
        do: turn

  field:
    name: {en: Field, pl: Pole}
    icon: no-attack
    target: {reach: line, side: enemy}
    do: {forbid: attacking}

tiles:
  - id: field-generator
    name: {en: Field Generator, pl: Generator Pola}
    type: warrior
    emblem: tesla-coil
    allegiance: neutral
    edges:
      back-right: {console: true}
      back-left: {field: true}

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Generator Pola, Generatora Pola, Generatorowi Pola, Generator Pola, Generatorem Pola, Generatorze Pola, m]
