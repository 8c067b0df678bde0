# The tile values are model-read from pictures of the printed tiles.
format: 1
id: night-hunter
kind: add-on
name: {en: Night Hunter, pl: Nocny Łowca}
idea: {en: "A killer that every player moves", pl: "Drapieżnik, którym rusza każdy gracz"}
color: "#3b3f63"
emblem: werewolf
style: wasteland
story:
  en: "It can be lured towards the enemy's camp. Somebody has to be the bait."
  pl: "Da się go zwabić pod obóz wroga. Ktoś musi być przynętą."
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
rulings:
  en: The price of a kill is paid by the HQ of the player who moves the Night Hunter. That it kills only once a turn is unconfirmed.
  pl: Cenę zabicia płaci Sztab gracza, który porusza Nocnym Łowcą. Nie potwierdzono, że zabija on tylko raz na turę.
enters: board   # AD2
belongs-to: table
abilities:
  night-kill:   # AD2.4
    name: {en: Night Kill, pl: Nocne Łowy}
    icon: claw-slashes
    wording:
      en: Once in your turn, you may pay 1 of your HQ's health to destroy the unit at this edge, even between the steps of a move. HQs are safe, and an Object takes 1 wound.
      pl: Raz w swojej turze możesz wydać 1 punkt Wytrzymałości Sztabu, aby zniszczyć jednostkę przy tej ściance, także między krokami Ruchu. Sztaby są bezpieczne, a Obiekt otrzymuje 1 Ranę.
    worded-for: hdngskff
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

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Nocny Łowca, Nocnego Łowcy, Nocnemu Łowcy, Nocnego Łowcę, Nocnym Łowcą, Nocnym Łowcy, m]
