# The tile values are model-read from pictures of the printed tiles.
format: 1
id: uranopolis
kind: faction
name: {en: Uranopolis, pl: Uranopolis}
idea:
  en: "Mighty machines that work only while they have power."
  pl: "Potężne maszyny, które działają tylko wtedy, gdy mają zasilanie."
difficulty: medium
color: "#5d6b58"
emblem: radioactive
style: wasteland
story:
  en: "The miners kept digging when the world ended, and now they sit on the last fuel worth having. Their drills and loaders make fearsome weapons, for as long as the cable reaches."
  pl: "Górnicy kopali dalej, gdy kończył się świat, i siedzą teraz na ostatnim paliwie, które jest coś warte. Ich świdry i ładowarki to straszna broń, dopóki starcza kabla."
advice:
  en: |-
    Your heavy machines need power. Plan where it will come from before you place them.
    The enemy will aim at your power supply first, so keep a second one near.
  pl: |-
    Twoje ciężkie maszyny potrzebują zasilania. Zaplanuj, skąd je wezmą, zanim je wystawisz.
    Wróg najpierw uderzy w źródło zasilania, więc trzymaj w pobliżu drugie.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: radioactive
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {power-supply: true}

  - id: mechanic
    name: {en: Mechanic, pl: Mechanik}
    type: warrior
    emblem: auto-repair
    count: 3
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {link: true}
      front-left: {link: true}
    grants: {power-supply: true}
    abilities: [mobility]

  - id: mercenary
    name: {en: Mercenary, pl: Najemnik}
    type: warrior
    emblem: ak47
    initiative: [3]
    edges:
      front-right: {melee: 1}

  - id: electro-net-fighter
    name: {en: Electro Net Fighter, pl: Elektrosieciarz}
    type: warrior
    emblem: tesla-coil
    count: 2
    edges:
      front-right: {net: true}
      front-left: {net: true}
    abilities: [power]

  - id: inferno
    name: {en: Inferno, pl: Inferno}
    type: warrior
    emblem: flamethrower
    count: 4
    initiative: [2]
    toughness: 1
    edges:
      back-left: {ranged: 2}
    abilities: [power]

  - id: bulldozer
    name: {en: Bulldozer, pl: Buldożer}
    type: warrior
    emblem: bulldozer
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 2}
    abilities: [power, push-back]

  - id: guard
    name: {en: Guard, pl: Strażnik}
    type: warrior
    emblem: turret
    count: 2
    initiative: [3]
    edges:
      front: {ranged: 1}
      front-right: {ranged: 1}
    abilities: [power]

  - id: drill
    name: {en: Drill, pl: Świder}
    type: warrior
    emblem: drill
    initiative: [3, 2, 1]
    edges:
      front-right: {ranged: 1}
      back: {armor: true}
      front-left: {armor: true}
    abilities: [power]

  - id: hammerhead
    name: {en: Hammerhead, pl: Hammerhead}
    type: warrior
    emblem: flat-hammer
    initiative: [1, 0]
    toughness: 1
    edges:
      front: {melee: 2}
    abilities: [power]

  - id: ravager
    name: {en: Ravager, pl: Wyburzacz}
    type: warrior
    emblem: mine-truck
    initiative: [3]
    edges:
      front-right: {demolition: true}
      back-right: {demolition: true}
    abilities: [power]

  - id: acceleration-generator
    name: {en: Acceleration Generator, pl: Generator Przyspieszający}
    type: module
    emblem: turbine
    edges:
      front-right: {link: true}
      front-left: {link: true}
    grants: {initiative: 1, power-supply: true}

  - id: combat-generator
    name: {en: Combat Generator, pl: Generator Bojowy}
    type: module
    emblem: power-generator
    count: 2
    toughness: 1
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {ranged: 1, power-supply: true}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    edges:
      front: {link: true}
      front-right: {link: true}
      back-right: {link: true}
    grants: {medic: true}

  - id: doubler
    name: {en: Doubler, pl: Podwajacz}
    type: module
    emblem: gears
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {extra-action: true}

  - id: gauss-transformer
    name: {en: Gauss Transformer, pl: Transformator Gaussa}
    type: module
    emblem: magnet
    edges:
      front: {link: true}
      back-right: {link: true}
    grants: {gauss-transformer: true}

  - id: transport
    name: {en: Transport, pl: Transport}
    type: module
    emblem: truck
    count: 2
    edges:
      front: {link: true}
    grants: {mobility: true, power-supply: true}
    abilities: [rotation]

  - id: wastes
    name: {en: Wastes, pl: Odpady}
    type: module
    emblem: nuclear-waste
    toughness: 1
    edges:
      all: {link: true}
    inflicts: {wastes: true}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 4
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    count: 3
    action: push-back

  - id: ray
    name: {en: Ray, pl: Promień}
    type: instant
    action: ray

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Uranopolis, Uranopolis, Uranopolis, Uranopolis, Uranopolis, Uranopolis, n]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Mechanik, Mechanika, Mechanikowi, Mechanika, Mechanikiem, Mechaniku, m]
  - [Najemnik, Najemnika, Najemnikowi, Najemnika, Najemnikiem, Najemniku, m]
  - [Elektrosieciarz, Elektrosieciarza, Elektrosieciarzowi, Elektrosieciarza, Elektrosieciarzem, Elektrosieciarzu, m]
  - [Inferno, Inferno, Inferno, Inferno, Inferno, Inferno, n]
  - [Buldożer, Buldożera, Buldożerowi, Buldożer, Buldożerem, Buldożerze, m]
  - [Strażnik, Strażnika, Strażnikowi, Strażnika, Strażnikiem, Strażniku, m]
  - [Świder, Świdra, Świdrowi, Świder, Świdrem, Świdrze, m]
  - [Hammerhead, Hammerheada, Hammerheadowi, Hammerheada, Hammerheadem, Hammerheadzie, m]
  - [Wyburzacz, Wyburzacza, Wyburzaczowi, Wyburzacza, Wyburzaczem, Wyburzaczu, m]
  - [Generator Przyspieszający, Generatora Przyspieszającego, Generatorowi Przyspieszającemu, Generator Przyspieszający, Generatorem Przyspieszającym, Generatorze Przyspieszającym, m]
  - [Generator Bojowy, Generatora Bojowego, Generatorowi Bojowemu, Generator Bojowy, Generatorem Bojowym, Generatorze Bojowym, m]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Podwajacz, Podwajacza, Podwajaczowi, Podwajacz, Podwajaczem, Podwajaczu, m]
  - [Transformator Gaussa, Transformatora Gaussa, Transformatorowi Gaussa, Transformator Gaussa, Transformatorem Gaussa, Transformatorze Gaussa, m]
  - [Transport, Transportu, Transportowi, Transport, Transportem, Transporcie, m]
  - [Odpady, Odpadów, Odpadom, Odpady, Odpadami, Odpadach, pl]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Promień, Promienia, Promieniowi, Promień, Promieniem, Promieniu, m]
