# The tile values are model-read from pictures of the printed tiles.
# Numbers such as M2.2 are those of the rules reference.
format: 1
id: mephisto
kind: faction
name: {en: Mephisto, pl: Mephisto}
idea:
  en: "One monstrous HQ does all the fighting, fed by modules and implants."
  pl: "Walczy tylko potworny Sztab, wzmacniany przez Moduły i Wszczepy."
difficulty: hard
color: "#8e2f5c"
emblem: daemon-skull
style: wasteland
story:
  en: "The ground gives way, and what rises from it is one animal, with a hundred borrowed parts."
  pl: "Ziemia się zapada, a to, co z niej wypełza, jest jednym zwierzęciem o stu cudzych członkach."
advice:
  en: |-
    Your HQ is your only fighter: spread out the modules that feed it.
  pl: |-
    Walczy tylko twój Sztab: rozstawiaj szeroko Moduły, które go wzmacniają.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.

abilities:
  mephisto:   # M1.1, M1.3
    name: {en: Mephisto, pl: Mephisto}
    icon: daemon-skull
    wording:
      en: Wounds enemy HQs. A net does not hold it, but lowers its initiative by 1.
      pl: Rani wrogie Sztaby. Sieć go nie unieruchamia, ale obniża mu Inicjatywę o 1.
    worded-for: wstkjbmn
    even-netted: true
    do: {trait: [wounds-hqs, slowed-by-nets]}

  turn-own-unit:   # M1.4
    name: {en: Rotation, pl: Obrót}
    icon: rotation
    when: turn
    target: {side: own, choose: 1}
    do: turn

  claw:   # M2.2
    name: {en: Claw, pl: Szpon}
    icon: melee
    target: {side: friend}
    do: {melee: 1}

  accelerator:   # M2.2
    name: {en: Accelerator, pl: Akcelerator}
    icon: initiative
    target: {side: friend}
    do: {initiative: 1}

  muzzle:   # M2.3
    name: {en: Muzzle, pl: Paszcza}
    icon: net
    wording:
      en: Your HQ also strikes along its three back edges, unless a Scoper holds this unit.
      pl: Twój Sztab zadaje Ciosy także z trzech tylnych ścianek, chyba że ta jednostka jest zeskoperowana.
    worded-for: fdqrkdgp
    if: {not: taken-over}
    target: {side: own, kind: hq, ability: mephisto}
    do: {edges: {back-right: {melee: 1}, back: {melee: 1}, back-left: {melee: 1}}}

  incubate:   # M5.1
    name: {en: Incubation, pl: Inkubacja}
    icon: egg-clutch
    wording:
      en: "If this implant has no marker, give it a free one: “Accelerator”, “Claw”, “Net” or “Acid Thrower”."
      pl: "Jeśli ten Wszczep nie ma znacznika, połóż na nim jeden z wolnych: „Akcelerator”, „Szpon”, „Sieć” lub „Kwasomiot”."
    worded-for: hcjcssbf
    when: turn
    target: {reach: giver, no-marker: [accelerator, claw, net, acid-thrower]}
    do: {one-of: [{mark: accelerator}, {mark: claw}, {mark: net}, {mark: acid-thrower}]}

  quill:   # M6.1
    name: {en: Quill, pl: Kolec}
    icon: spine-arrow
    wording:
      en: Put this implant's marker, if it is free, on an enemy that is not flying and not next to your HQ.
      pl: Połóż znacznik tego Wszczepu, jeśli jest wolny, na wrogu, który nie lata i nie stoi obok twojego Sztabu.
    worded-for: tpjwfchb
    when: turn
    unless: {reach: marked, from: giver}
    target: {side: enemy, no-tag: flying, except: {reach: adjacent, from: {side: own, kind: hq}}, choose: 1}
    do: {mark: quill}

  quill-strike:   # M6.2 to M6.4
    name: {en: Quill Strike, pl: Cios Kolcem}
    icon: spine-arrow
    wording:
      en: When the HQ attacks, it also strikes each enemy with a “Quill” marker that its edges miss. The markers then come off.
      pl: Gdy Sztab atakuje, zadaje też Cios każdemu wrogowi ze znacznikiem „Kolec”, którego nie sięga ścianką. Potem znaczniki się zdejmuje.
    worded-for: wppmbgdk
    when: attacking
    target: {reach: marked, from: {side: own, kind: implant}}
    do:
      - {strike: {kind: melee, strength: 1}, target: {reach: target, side: enemy, except: attacked}}
      - {unmark: quill}

markers:
  accelerator:   # M5.3
    name: {en: Accelerator, pl: Akcelerator}
    icon: initiative
    wording:
      en: All your units get +2 initiative until the next battle ends.
      pl: Wszystkie twoje jednostki mają +2 do Inicjatywy do końca najbliższej Bitwy.
    worded-for: nncrckkf
    supply: 1
    expires: battle-end
    target: {side: own}
    do: {initiative: 2}

  claw:   # M5.3
    name: {en: Claw, pl: Szpon}
    icon: melee
    wording:
      en: All your units get +2 to melee strength until the next battle ends.
      pl: Wszystkie twoje jednostki mają +2 do siły Ciosów do końca najbliższej Bitwy.
    worded-for: fsbjkrjb
    supply: 1
    expires: battle-end
    target: {side: own}
    do: {melee: 2}

  net:   # M5.4
    name: {en: Net, pl: Sieć}
    icon: net
    wording:
      en: Until the next battle ends, your HQ has a net on each edge that attacks, and units with a “Quill” marker are netted.
      pl: Do końca najbliższej Bitwy twój Sztab ma Sieć na każdej atakującej ściance, a jednostki ze znacznikiem „Kolec” są zasieciowane.
    worded-for: crghkddd
    supply: 1
    expires: battle-end
    target: {side: own, kind: hq}
    do: {edges: {front: {net: true}, front-right: {net: true}, front-left: {net: true}}}
    also:
      - if: {reach: anywhere, side: own, ability: muzzle, not: [netted, taken-over]}
        target: {side: own, kind: hq}
        do: {edges: {back-right: {net: true}, back: {net: true}, back-left: {net: true}}}

  acid-thrower:   # M5.6
    name: {en: Acid Thrower, pl: Kwasomiot}
    icon: acid-blob
    wording:
      en: "At the start of the next battle, you may blow up a unit of yours that is able to attack, but not the HQ: every unit next to it takes 1 wound."
      pl: "Na początku najbliższej Bitwy możesz wysadzić własną jednostkę zdolną do ataku, ale nie Sztab: każda jednostka obok niej otrzymuje 1 Ranę."
    worded-for: pbpcfjpg
    supply: 1
    expires: battle-end
    when: battle-start
    optional: true
    target: {side: own, not: [hq, disarmed], choose: 1}
    do:
      - {blast: 1, target: {reach: adjacent, from: target}}
      - {destroy: true, unstoppable: true}

  quill:   # M6, M5.4
    name: {en: Quill, pl: Kolec}
    icon: spine-arrow
    wording:
      en: Your HQ's attack also strikes the marked unit. The marker comes off then, or when the battle ends, the unit changes cell, or the Quill is netted.
      pl: Atak twojego Sztabu trafia też oznaczoną jednostkę. Znacznik schodzi po tym ataku, na końcu Bitwy, gdy jednostka zmieni pole albo gdy Kolec zostanie zasieciowany.
    worded-for: dmbhbrnm
    supply: 2
    several: true
    expires: battle-end
    stays-while: {reach: giver, not: netted}
    when: moved
    even-netted: true
    do: {unmark: quill}
    also:
      - if:
          - {reach: giver, not: netted}
          - {reach: anywhere, side: own, marker: net, not: netted}
        even-netted: true
        target: {reach: self, from: {side: own, kind: hq}}
        do: net
      - if: {reach: giver, is: controlled}   # M3.5
        even-netted: true
        target: {side: own, kind: hq}
        do: {grant: quill-strike}

tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: daemon-skull
    health: 20
    initiative: [1]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      back: {armor: true}
      front-left: {melee: 1}
    abilities: [mephisto, turn-own-unit, activates-implants, quill-strike]

  - id: claw
    name: {en: Claw, pl: Szpon}
    type: module
    emblem: claw
    count: 4
    edges:
      back: {armor: true}
    abilities: [claw]

  - id: accelerator
    name: {en: Accelerator, pl: Akcelerator}
    type: module
    emblem: speedometer
    count: 3
    edges:
      back: {armor: true}
    abilities: [accelerator]

  - id: muzzle
    name: {en: Muzzle, pl: Paszcza}
    type: module
    emblem: lamprey-mouth
    abilities: [muzzle]

  - id: probe
    name: {en: Probe, pl: Sonda}
    type: module
    emblem: eyestalk
    count: 2
    abilities: [activates-implants]

  - id: toughener
    name: {en: Toughener, pl: Wzmacniacz}
    type: module
    emblem: armoured-shell
    count: 2
    toughness: 1
    edges:
      all: {link: true}
    grants: {toughness: 1}

  - id: jaws
    name: {en: Jaws, pl: Szczęki}
    type: implant
    emblem: insect-jaws
    count: 2
    action: battle

  - id: limbs
    name: {en: Limbs, pl: Odnóża}
    type: implant
    emblem: spider-bot
    count: 2
    toughness: 1
    action: move

  - id: tail
    name: {en: Tail, pl: Ogon}
    type: implant
    emblem: scorpion-tail
    count: 2
    action: push-back

  - id: tentacles
    name: {en: Tentacles, pl: Macki}
    type: implant
    emblem: suckered-tentacle
    count: 2
    action: grab

  - id: transmitter
    name: {en: Transmitter, pl: Transmiter}
    type: implant
    emblem: aerial-signal
    action: castling

  - id: drill
    name: {en: Drill, pl: Świder}
    type: implant
    emblem: drill
    action: move-anywhere

  - id: incubator
    name: {en: Incubator, pl: Inkubator}
    type: implant
    emblem: egg-clutch
    count: 3
    action: incubate

  - id: left-quill
    name: {en: Left Quill, pl: Lewy Kolec}
    type: implant
    emblem: spine-arrow
    toughness: 1
    action: quill

  - id: right-quill
    name: {en: Right Quill, pl: Prawy Kolec}
    type: implant
    emblem: spiked-tail
    toughness: 1
    action: quill

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 3
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 2
    action: move

  - id: castling
    name: {en: Castling, pl: Roszada}
    type: instant
    count: 2
    action: castling

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Mephisto, Mephisto, Mephisto, Mephisto, Mephisto, Mephisto, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Szpon, Szponu, Szponowi, Szpon, Szponem, Szponie, m]
  - [Akcelerator, Akceleratora, Akceleratorowi, Akcelerator, Akceleratorem, Akceleratorze, m]
  - [Paszcza, Paszczy, Paszczy, Paszczę, Paszczą, Paszczy, f]
  - [Sonda, Sondy, Sondzie, Sondę, Sondą, Sondzie, f]
  - [Wzmacniacz, Wzmacniacza, Wzmacniaczowi, Wzmacniacz, Wzmacniaczem, Wzmacniaczu, m]
  - [Szczęki, Szczęk, Szczękom, Szczęki, Szczękami, Szczękach, pl]
  - [Odnóża, Odnóży, Odnóżom, Odnóża, Odnóżami, Odnóżach, pl]
  - [Ogon, Ogona, Ogonowi, Ogon, Ogonem, Ogonie, m]
  - [Macki, Macek, Mackom, Macki, Mackami, Mackach, pl]
  - [Transmiter, Transmitera, Transmiterowi, Transmiter, Transmiterem, Transmiterze, m]
  - [Świder, Świdra, Świdrowi, Świder, Świdrem, Świdrze, m]
  - [Inkubator, Inkubatora, Inkubatorowi, Inkubator, Inkubatorem, Inkubatorze, m]
  - [Lewy Kolec, Lewego Kolca, Lewemu Kolcowi, Lewy Kolec, Lewym Kolcem, Lewym Kolcu, m]
  - [Prawy Kolec, Prawego Kolca, Prawemu Kolcowi, Prawy Kolec, Prawym Kolcem, Prawym Kolcu, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Roszada, Roszady, Roszadzie, Roszadę, Roszadą, Roszadzie, f]
