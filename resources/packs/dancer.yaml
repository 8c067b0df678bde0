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
    wording:
      en: An HQ that wounds other HQs and is wounded by them. Instants reach it as they do a warrior, for 1 wound at most. It can be taken over, and gains nothing from allies. If netted, it may still move or dance, for 1 wound a net.
      pl: Sztab, który rani inne Sztaby i otrzymuje od nich Rany. Żetony Natychmiastowe działają na niego jak na Wojownika, ale zadają najwyżej 1 Ranę. Można go przejąć; nie korzysta z efektów sojuszników. Zasieciowany może wykonać Ruch lub Taniec za 1 Ranę od każdej Sieci.
    worded-for: sqqskjmr
    even-netted: true
    do: {trait: [wounds-hqs, open-to-hqs, open-to-instants, open-to-control, no-allied-effects, breaks-free]}

  loose-nets:   # D5.4
    name: {en: Loose Nets, pl: Luźne Sieci}
    icon: net
    wording:
      en: An enemy HQ may break free of its net by a Move or a Castling, for 1 wound.
      pl: Wrogi Sztab może wyrwać się z tej Sieci Ruchem lub Roszadą za cenę 1 Rany.
    worded-for: rrwngbww
    even-netted: true
    do: {trait: loose-nets}

  action:   # D3
    name: {en: Action, pl: Akcja}
    icon: punch-blast
    wording:
      en: One of your Objects attacks at once, along one edge. Nobody strikes back.
      pl: Jeden z twoich Obiektów natychmiast atakuje z jednej ścianki. Wróg nie odpowiada atakiem.
    worded-for: qtbchqkp
    when: turn
    target: {side: own, kind: hq, choose: 1}
    do: {attack: one-edge}

  healing:   # D3.3
    name: {en: Healing, pl: Leczenie}
    icon: medic
    wording:
      en: Used by an Action, it heals 2 wounds of this Object, or of a friendly Object or HQ at this edge. A Scoper stops it.
      pl: Użyte Akcją, leczy 2 Rany tego Obiektu albo przyjaznego Obiektu lub Sztabu przy tej ściance. Skoper je wyłącza.
    worded-for: nkhchrbr
    when: attacking
    if: {not: [in-battle, taken-over]}
    target: {reach: [self, edge], side: friend, kind: hq, is: wounded, choose: 1}
    do: {heal: 2}

  dance:   # D4
    name: {en: Dance, pl: Taniec}
    icon: cycle
    wording:
      en: Straight after drawing, you may discard your hand and end your turn to let up to three Objects share out their cells anew, each in any facing.
      pl: Zaraz po dobraniu możesz odrzucić całą rękę i zakończyć turę, aby najwyżej trzy Obiekty dowolnie wymieniły się polami i dowolnie obróciły.
    worded-for: jjmsqqnb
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

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Dancer, Dancera, Dancerowi, Dancera, Dancerem, Dancerze, m]
  - [Obiekt Niebieski, Obiektu Niebieskiego, Obiektowi Niebieskiemu, Obiekt Niebieski, Obiektem Niebieskim, Obiekcie Niebieskim, m]
  - [Obiekt Czerwony, Obiektu Czerwonego, Obiektowi Czerwonemu, Obiekt Czerwony, Obiektem Czerwonym, Obiekcie Czerwonym, m]
  - [Obiekt Żółty, Obiektu Żółtego, Obiektowi Żółtemu, Obiekt Żółty, Obiektem Żółtym, Obiekcie Żółtym, m]
  - [Akcja, Akcji, Akcji, Akcję, Akcją, Akcji, f]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
