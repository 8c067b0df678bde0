# The tile values are model-read from pictures of the printed tiles.
format: 1
id: field-generator
kind: add-on
name: {en: Field Generator, pl: Generator Pola}
color: "#3f7f86"
emblem: tesla-coil
enters: beside   # AD3.2
belongs-to: table
abilities:   # AD3.4
  console:
    name: {en: Console, pl: Pulpit}
    icon: console-controller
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
