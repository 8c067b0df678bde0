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
style: wasteland
story:
  en: "They went into the northern caves to wait out one winter, and it lasted thirty years. What they ate down there, they do not say."
  pl: "Zeszli do jaskiń na północy, by przeczekać jedną zimę, a ta trwała trzydzieści lat. Nie mówią, co tam jedli."
advice:
  en: |-
    Feed a unit that has done its work to one that still has a target.
    Eat next to the HQ, where the better markers are.
  pl: |-
    Jednostką, która zrobiła swoje, nakarm tę, która wciąż ma cel.
    Jedz obok Sztabu: tam są lepsze znaczniki.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
abilities:
  # Whether the eater is a Gourmand is judged before its victim leaves (TR2.2), so each meal has two rules.
  cannibalism:   # TR1
    name: {en: Cannibalism, pl: Kanibalizm}
    icon: meat
    wording:
      en: Once in your turn, one unit with this ability may eat an adjacent unit of yours, but not the HQ. The eater gains Lesser Satiety, or Greater Satiety if it is linked to a Gourmand.
      pl: Raz na turę jedna z twoich jednostek z tą cechą może zjeść sąsiednią własną jednostkę, ale nie Sztab. Zyskuje Mniejszą Sytość, a jeśli jest podłączona do Smakosza, Większą.
    worded-for: pwbfdhcn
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
    wording:
      en: A unit of yours with Cannibalism eats an adjacent enemy, but not an HQ, and gains Satiety as usual.
      pl: Twoja jednostka z Kanibalizmem zjada sąsiedniego wroga, ale nie Sztab, i zyskuje Sytość jak zwykle.
    worded-for: sjhkcnkc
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
    icon: chicken-leg
    wording:
      en: The eater gives back its marker, and takes “Lungs” or “Claws”.
      pl: Jedzący oddaje swój znacznik i bierze „Płuca” lub „Pazury”.
    worded-for: fwwtmqsf
    when: turn
    do:
      unmark: [lungs, claws, eyes, fangs, muscles, heart]
      one-of: [{mark: lungs}, {mark: claws}]

  greater-satiety:   # TR2.2
    name: {en: Greater Satiety, pl: Większa Sytość}
    icon: stomach
    wording:
      en: The eater gives back its marker, and takes any of the six.
      pl: Jedzący oddaje swój znacznik i bierze dowolny z sześciu.
    worded-for: rhfrfjnd
    when: turn
    do:
      unmark: [lungs, claws, eyes, fangs, muscles, heart]
      one-of: [{mark: lungs}, {mark: claws}, {mark: eyes}, {mark: fangs}, {mark: muscles}, {mark: heart}]

  gourmand:   # TR2.2
    name: {en: Gourmand, pl: Smakosz}
    icon: cauldron
    wording:
      en: A linked friendly unit that eats gains Greater Satiety.
      pl: Po posiłku podłączona przyjazna jednostka zyskuje Większą Sytość.
    worded-for: msgfnspd
    do: {add-tag: gourmand}

  bloodlust:   # TR5.1
    name: {en: Bloodlust, pl: Żądza Krwi}
    icon: dripping-blade
    wording:
      en: It does nothing.
      pl: Nic nie robi.
    worded-for: wmcpgspf
    text:
      en: This is a stand-in, since the published rule could not be found.
      pl: To zasada zastępcza, bo nie udało się ustalić oryginalnej.
    do: {add-tag: bloodlust}

  avalanche:   # TR5.2. The cell in the middle of a side is the only kind with four neighbours.
    name: {en: Avalanche, pl: Lawina}
    icon: falling-rocks
    wording:
      en: Choose the middle cell of one side of the board. Every unit on it or next to it takes 1 wound, except HQs.
      pl: Wybierz środkowe pole jednego z boków planszy. Każda jednostka na nim i obok niego, z wyjątkiem Sztabów, otrzymuje 1 Ranę.
    worded-for: dmtthtqc
    when: turn
    target: {what: cell, having: {reach: adjacent, what: cell, at-least: 4, at-most: 4}, choose: 1}
    do: {wound: 1, target: {reach: area, from: target, not: hq}}

markers:   # TR2.1
  lungs:
    name: {en: Lungs, pl: Płuca}
    icon: lungs
    wording:
      en: The unit gets +1 initiative.
      pl: Jednostka ma +1 do Inicjatywy.
    worded-for: grmnhbfj
    supply: 3
    lent: true
    even-netted: true
    do: {initiative: 1}

  claws:
    name: {en: Claws, pl: Pazury}
    icon: claw-slashes
    wording:
      en: The unit gets +1 to melee strength.
      pl: Jednostka ma +1 do siły Ciosów.
    worded-for: tgrtmtgw
    supply: 3
    lent: true
    even-netted: true
    do: {melee: 1}

  eyes:
    name: {en: Eyes, pl: Oczy}
    icon: beast-eye
    wording:
      en: The unit gets +2 initiative.
      pl: Jednostka ma +2 do Inicjatywy.
    worded-for: ncwdrtfn
    supply: 1
    lent: true
    even-netted: true
    do: {initiative: 2}

  fangs:
    name: {en: Fangs, pl: Kły}
    icon: fangs
    wording:
      en: The unit gets +2 to melee strength.
      pl: Jednostka ma +2 do siły Ciosów.
    worded-for: fhhtnfmq
    supply: 1
    lent: true
    even-netted: true
    do: {melee: 2}

  muscles:
    name: {en: Muscles, pl: Mięśnie}
    icon: biceps
    wording:
      en: The unit has a Double Move.
      pl: Jednostka ma Podwójny Ruch.
    worded-for: gthnptwq
    supply: 1
    lent: true
    even-netted: true
    do: {grant: double-move}

  heart:
    name: {en: Heart, pl: Serce}
    icon: heart-organ
    wording:
      en: The unit gets +2 toughness.
      pl: Jednostka ma +2 do Wytrzymałości.
    worded-for: qcghbsnh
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

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Troglodyci, Troglodytów, Troglodytom, Troglodytów, Troglodytami, Troglodytach, m-pl]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Frost, Frosta, Frostowi, Frosta, Frostem, Froście, m]
  - [Łucznik, Łucznika, Łucznikowi, Łucznika, Łucznikiem, Łuczniku, m]
  - [Tundra, Tundry, Tundrze, Tundrę, Tundrą, Tundrze, f]
  - [Sopel, Sopla, Soplowi, Sopla, Soplem, Soplu, m]
  - [Niedźwiedź, Niedźwiedzia, Niedźwiedziowi, Niedźwiedzia, Niedźwiedziem, Niedźwiedziu, m]
  - [Mroźna Matrona, Mroźnej Matrony, Mroźnej Matronie, Mroźną Matronę, Mroźną Matroną, Mroźnej Matronie, f]
  - [Lodowa Małpa, Lodowej Małpy, Lodowej Małpie, Lodową Małpę, Lodową Małpą, Lodowej Małpie, f]
  - [Dzieciaki, Dzieciaków, Dzieciakom, Dzieciaki, Dzieciakami, Dzieciakach, pl]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Lawina, Lawiny, Lawinie, Lawinę, Lawiną, Lawinie, f]
  - [Skanibalizowanie Wroga, Skanibalizowania Wroga, Skanibalizowaniu Wroga, Skanibalizowanie Wroga, Skanibalizowaniem Wroga, Skanibalizowaniu Wroga, n]
