# The tile values are model-read from pictures of the printed tiles.
format: 1
id: night-hunter
kind: add-on
name: {en: Night Hunter, pl: Nocny Łowca}
color: "#3b3f63"
emblem: werewolf
rulings:
  en: The price of a kill is paid by the HQ of the player who moves the Night Hunter. That it kills only once a turn is unconfirmed.
  pl: Cenę zabicia płaci Sztab gracza, który porusza Nocnym Łowcą. Nie potwierdzono, że zabija on tylko raz na turę.
enters: board   # AD2
belongs-to: table
abilities:
  night-kill:   # AD2.4
    name: {en: Night kill, pl: Nocne łowy}
    icon: claw-slashes
    when: turn
    between-steps: true
    cost: {health: 1}
    target: {reach: edge, not: hq, open-hqs: true}
    do:
      - {strike: {kind: special, lethal: true}, target: {reach: target, not: hq}}
      - {wound: 1, target: {reach: target, kind: hq}}

tiles:
  - id: night-hunter
    name: {en: Night Hunter, pl: Nocny Łowca}
    type: warrior
    emblem: werewolf
    allegiance: common
    edges:
      back: {night-kill: true}
    abilities: [double-move]
