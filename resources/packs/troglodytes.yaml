# The tile values are model-read from pictures of the printed tiles.
format: 1
id: troglodytes
kind: faction
name: {en: Troglodytes, pl: Troglodyci}
idea:
  en: "Warriors eat their own to grow faster and stronger."
  pl: "Wojownicy zjadają swoich, by nabrać szybkości i siły."
difficulty: hard
color: "#4f9fcf"
emblem: cave-entrance
abilities:
  # Whether the eater is a Gourmand is judged before its victim leaves (TR2.2), so each meal has two rules.
  cannibalism:   # TR1
    name: {en: Cannibalism, pl: Kanibalizm}
    icon: meat
    when: turn
    shared: true
    unless: {tag: gourmand}
    target: {reach: adjacent, side: own, not: hq, choose: 1}
    do: [{destroy: true, unstoppable: true}, {use: lesser-satiety}]
    also:
      - when: turn
        shared: true
        if: {tag: gourmand}
        target: {reach: adjacent, side: own, not: hq, choose: 1}
        do: [{destroy: true, unstoppable: true}, {use: greater-satiety}]

  cannibalize-enemy:   # TR5.3
    name: {en: Cannibalize the Enemy, pl: Skanibalizowanie Wroga}
    icon: gluttony
    when: turn
    if: {ability: cannibalism, no-tag: gourmand}
    target: {reach: adjacent, side: enemy, kind: [hq, warrior, module, implant], not: hq, choose: 1}
    do: [destroy, {use: lesser-satiety, if: {reach: target, what: empty}}]
    also:
      - when: turn
        if: {ability: cannibalism, tag: gourmand}
        target: {reach: adjacent, side: enemy, kind: [hq, warrior, module, implant], not: hq, choose: 1}
        do: [destroy, {use: greater-satiety, if: {reach: target, what: empty}}]

  lesser-satiety:   # TR1.3
    name: {en: Lesser Satiety, pl: Mniejsza Sytość}
    icon: meat
    when: turn
    do:
      unmark: [lungs, claws, eyes, fangs, muscles, heart]
      one-of: [{mark: lungs}, {mark: claws}]

  greater-satiety:   # TR2.2
    name: {en: Greater Satiety, pl: Większa Sytość}
    icon: meat
    when: turn
    do:
      unmark: [lungs, claws, eyes, fangs, muscles, heart]
      one-of: [{mark: lungs}, {mark: claws}, {mark: eyes}, {mark: fangs}, {mark: muscles}, {mark: heart}]

  gourmand:   # TR2.2
    name: {en: Gourmand, pl: Smakosz}
    icon: cauldron
    do: {add-tag: gourmand}

  bloodlust:   # TR5.1
    name: {en: Bloodlust, pl: Żądza Krwi}
    icon: dripping-blade
    text:
      en: The rule of this ability could not be found. As a stand-in, it does nothing.
      pl: Nie udało się znaleźć zasady tej cechy. Zastępczo nie robi ona nic.
    do: {add-tag: bloodlust}

  avalanche:   # TR5.2. The cell in the middle of a side is the only kind with four neighbours.
    name: {en: Avalanche, pl: Lawina}
    icon: falling-rocks
    when: turn
    target: {what: cell, having: {reach: adjacent, what: cell, at-least: 4, at-most: 4}, choose: 1}
    do: {wound: 1, target: {reach: area, from: target, not: hq}}

markers:   # TR2.1
  lungs:
    name: {en: Lungs, pl: Płuca}
    icon: lungs
    supply: 3
    lent: true
    even-netted: true
    do: {initiative: 1}

  claws:
    name: {en: Claws, pl: Pazury}
    icon: claw-slashes
    supply: 3
    lent: true
    even-netted: true
    do: {melee: 1}

  eyes:
    name: {en: Eyes, pl: Oczy}
    icon: beast-eye
    supply: 1
    lent: true
    even-netted: true
    do: {initiative: 2}

  fangs:
    name: {en: Fangs, pl: Kły}
    icon: fangs
    supply: 1
    lent: true
    even-netted: true
    do: {melee: 2}

  muscles:
    name: {en: Muscles, pl: Mięśnie}
    icon: biceps
    supply: 1
    lent: true
    even-netted: true
    do: {grant: double-move}

  heart:
    name: {en: Heart, pl: Serce}
    icon: heart-organ
    supply: 1
    lent: true
    even-netted: true
    do: {toughness: 2}

tiles:
  - id: hq   # TR2.2
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: cave-entrance
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {gourmand: true}

  - id: frost   # TR4
    name: {en: Frost, pl: Frost}
    type: warrior
    emblem: frozen-orb
    count: 2
    initiative: [3]
    edges:
      front-right: {link: true}
      back-right: {melee: 1}
      back: {link: true}
      front-left: {melee: 1}
    inflicts: {freezing: true}
    abilities: [cannibalism]

  - id: archer   # TR3
    name: {en: Archer, pl: Łucznik}
    type: warrior
    emblem: bowman
    count: 2
    initiative: [3, 1]
    edges:
      back-left: {thrower: true}
      front-left: {thrower: true}
    abilities: [cannibalism, rotation]

  - id: tundra
    name: {en: Tundra, pl: Tundra}
    type: warrior
    emblem: mammoth
    count: 4
    initiative: [2]
    toughness: 1
    edges:
      back-left: {melee: 1}
      front-left: {melee: 1}
    abilities: [cannibalism]

  - id: icicle
    name: {en: Icicle, pl: Sopel}
    type: warrior
    emblem: ice-spear
    count: 5
    initiative: [2]
    edges:
      front-right: {melee: 1}
      back-right: {melee: 1}
      back: {melee: 1}
    abilities: [cannibalism]

  - id: bear
    name: {en: Bear, pl: Niedźwiedź}
    type: warrior
    emblem: polar-bear
    count: 3
    initiative: [1]
    edges:
      front-right: {melee: 1}
      back: {melee: 1}
      front-left: {melee: 1}
    abilities: [cannibalism, bloodlust]
    provisional: true   # TR5.1: the rule of Bloodlust is not known

  - id: icy-mistress
    name: {en: Icy Mistress, pl: Mroźna Matrona}
    type: warrior
    emblem: ice-spell-cast
    count: 2
    initiative: [1]
    edges:
      front-right: {melee: 1}
      back-right: {net: true}
      back: {melee: 1}
    abilities: [cannibalism]

  - id: ice-monkey
    name: {en: Ice Monkey, pl: Lodowa Małpa}
    type: warrior
    emblem: gorilla
    count: 2
    initiative: [1]
    edges:
      front: {melee: 1}
      front-right: {armor: true}
      back-right: {melee: 1}
      back: {armor: true}
      back-left: {melee: 1}
      front-left: {melee: 1}
    abilities: [cannibalism]

  - id: kids   # TR3
    name: {en: Kids, pl: Dzieciaki}
    type: warrior
    emblem: slingshot
    count: 2
    initiative: [1]
    edges:
      back-left: {armor: true, thrower: true}
      front-left: {armor: true, thrower: true}
    abilities: [cannibalism, push-back]

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 7
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 3
    action: move

  - id: avalanche   # TR5.2
    name: {en: Avalanche, pl: Lawina}
    type: instant
    action: avalanche

  - id: cannibalize-enemy   # TR5.3
    name: {en: Cannibalize the Enemy, pl: Skanibalizowanie Wroga}
    type: instant
    action: cannibalize-enemy
