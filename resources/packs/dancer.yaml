# The tile values are model-read from pictures of the printed tiles.
# Numbers such as D3.3 are those of the rules reference.
format: 1
id: dancer
kind: faction
name: {en: Dancer, pl: Dancer}
idea:
  en: "Three HQs and nothing but instants: lose one Object and you lose."
  pl: "Trzy Sztaby i same żetony Natychmiastowe: strata jednego Obiektu to przegrana."
difficulty: hard
color: "#e67e22"
emblem: triple-yin
style: wasteland
story:
  en: "Three shapes came out of a sealed laboratory, and they have not been seen apart since. They circle each other to a rhythm that nobody else can hear."
  pl: "Z zamkniętego laboratorium wyszły trzy kształty i nikt od tamtej pory nie widział ich osobno. Krążą wokół siebie w rytmie, którego nie słyszy nikt inny."
advice:
  en: |-
    Link the Objects to one another, and keep the most wounded one within reach of healing.
  pl: |-
    Podłączaj Obiekty do siebie nawzajem, a najbardziej ranny trzymaj w zasięgu leczenia.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
player-abilities: [plays-first, no-unlucky-draw, dance]

abilities:
  object:   # D2, D5.1
    name: {en: Object, pl: Obiekt}
    icon: cube
    even-netted: true
    do: {trait: [wounds-hqs, open-to-hqs, open-to-instants, open-to-control, no-allied-effects, breaks-free]}

  loose-nets:   # D5.4
    name: {en: Loose nets, pl: Luźne Sieci}
    icon: net
    even-netted: true
    do: {trait: loose-nets}

  action:   # D3
    name: {en: Action, pl: Akcja}
    icon: punch-blast
    when: turn
    target: {side: own, kind: hq, choose: 1}
    do: {attack: one-edge}

  healing:   # D3.3
    name: {en: Healing, pl: Leczenie}
    icon: medic
    when: attacking
    if: {not: [in-battle, taken-over]}
    target: {reach: [self, edge], side: friend, kind: hq, is: wounded, choose: 1}
    do: {heal: 2}

  dance:   # D4
    name: {en: Dance, pl: Taniec}
    icon: cycle
    when: after-draw
    cost: {hand: true}
    do:
      - {rearrange: true, target: {side: own, kind: hq, choose: 3, up-to: true}}
      - end-turn

tiles:
  - id: blue-object
    name: {en: Blue Object, pl: Obiekt Niebieski}
    type: hq
    emblem: moebius-triangle
    health: 10
    initiative: [2]
    edges:
      front: {melee: 2}
      front-right: {melee: 1}
      back-right: {melee: 2}
      back: {link: true}
      back-left: {melee: 2}
      front-left: {melee: 1}
    grants: {ranged: 1}
    abilities: [object]

  - id: red-object
    name: {en: Red Object, pl: Obiekt Czerwony}
    type: hq
    emblem: spiky-eclipse
    health: 10
    initiative: [1]
    edges:
      front: {ranged: 2}
      front-right: {ranged: 1}
      back-right: {ranged: 2}
      back: {link: true}
      back-left: {ranged: 2}
      front-left: {ranged: 1}
    grants: {melee: 1}
    abilities: [object]

  - id: yellow-object
    name: {en: Yellow Object, pl: Obiekt Żółty}
    type: hq
    emblem: moebius-star
    health: 10
    initiative: [0]
    edges:
      front: {ranged: 1}
      front-right: {net: true}
      back-right: {link: true}
      back: {healing: true}
      back-left: {link: true}
      front-left: {net: true}
    grants: {initiative: 1}
    abilities: [object, loose-nets]

  - id: action
    name: {en: Action, pl: Akcja}
    type: instant
    count: 7
    action: action

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 8
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 10
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    count: 7
    action: push-back
