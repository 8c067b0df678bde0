# The tile values are model-read from pictures of the printed tiles.
format: 1
id: beasts
kind: faction
name: {en: Beasts, pl: Bestie}
idea:
  en: "Savage creatures that bite friend and foe, even as they die."
  pl: "Dzikie stwory, które gryzą swoich i obcych, nawet konając."
difficulty: medium
color: "#b8680f"
emblem: paw-print
style: wasteland
story:
  en: "Nobody bred them and nobody leads them. They follow the biggest of the pack, and bite whatever is nearest, each other included."
  pl: "Nikt ich nie wyhodował i nikt nimi nie dowodzi. Idą za największym w stadzie i gryzą to, co najbliżej, także siebie nawzajem."
advice:
  en: |-
    Leave room between your own units: many of them strike friends too.
    Before you move the HQ, see that Cerberus will still be next to it.
  pl: |-
    Zostawiaj odstępy między własnymi jednostkami: wiele z nich bije także swoich.
    Zanim ruszysz Sztab, sprawdź, czy Cerber nadal będzie obok niego.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
abilities:
  scavenger:   # BE4.4
    name: {en: Scavenger, pl: Padlinożerca}
    icon: ribcage
    text:
      en: This is a stand-in, since the published rule is known only in part.
      pl: To zasada zastępcza, bo oryginalną znamy tylko częściowo.
    when: battle-end
    optional: true
    do: move

  hunt:   # BE5.1
    name: {en: Hunt, pl: Polowanie}
    icon: hunting-horn
    wording:
      en: One of your units may move, and then may attack at once along one edge.
      pl: Jedna z twoich jednostek może wykonać Ruch, a potem natychmiast zaatakować z jednej ścianki.
    worded-for: wnswkbtk
    when: turn
    do: [move, {attack: one-edge, optional: true}]
    also:
      - when: turn
        do: {attack: one-edge}

tiles:
  - id: hq   # BE1
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: paw-print
    health: 20
    initiative: [1]
    edges:
      all: {melee: 1}

  - id: cerberus   # BE1
    name: {en: Cerberus, pl: Cerber}
    type: warrior
    emblem: hound
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 2}
      back: {melee: 2}
    abilities: [lair, friendly-fire, mobility]

  - id: alpha
    name: {en: Alpha, pl: Alfa}
    type: warrior
    emblem: wolf-head
    initiative: [4]
    edges:
      front-left: {melee: 1}
    abilities: [friendly-fire, rotation]

  - id: hive
    name: {en: Hive, pl: Rój}
    type: warrior
    emblem: wasp-sting
    count: 2
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      back-right: {melee: 1}
      back: {melee: 1}
      front-left: {melee: 1}
    abilities: [friendly-fire]

  - id: ram
    name: {en: The Ram, pl: Taran}
    type: warrior
    emblem: ram
    count: 4
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 2, armor: true}
      front-right: {melee: 1}
      back: {melee: 1}
      front-left: {melee: 1}
    abilities: [friendly-fire]

  - id: acid-spit
    name: {en: Acid-Spit, pl: Kwasopluj}
    type: warrior
    emblem: acid-blob
    count: 2
    initiative: [2]
    edges:
      front-left: {ranged: 1}

  - id: bug   # BE3
    name: {en: Bug, pl: Robal}
    type: warrior
    emblem: scarab-beetle
    count: 2
    initiative: [1]
    edges:
      front-right: {melee: 1}
      back-right: {melee: 1}
      back: {melee: 1}
    abilities: [friendly-fire, agony]

  - id: urchin   # BE3
    name: {en: Urchin, pl: Jeżowiec}
    type: warrior
    emblem: hedgehog
    count: 2
    initiative: [2]
    edges:
      back-left: {melee: 1}
      front-left: {melee: 1}
    abilities: [agony]

  - id: vulture   # BE4
    name: {en: Vulture, pl: Sęp}
    type: warrior
    emblem: vulture
    count: 2
    initiative: [1]
    edges:
      back: {melee: 1}
    abilities: [flying, scavenger]
    provisional: true   # BE4.4: the rule of Scavenger is known only in part

  - id: arachnid   # BE2.3
    name: {en: Arachnid, pl: Arachnoid}
    type: warrior
    emblem: spider-alt
    edges:
      front: {net: true}
      back-right: {net: true}
      front-left: {net: true}
    abilities: [friendly-fire]

  - id: ranger
    name: {en: Ranger, pl: Zwiadowca}
    type: module
    emblem: owl
    count: 3
    toughness: 1
    edges:
      front: {link: true}
    grants: {initiative: 1}
    abilities: [rotation]

  - id: officer
    name: {en: Officer I, pl: Oficer I}
    type: module
    emblem: rank-1
    count: 2
    edges:
      front: {link: true}
    grants: {melee: 1}
    abilities: [rotation]

  - id: scrabbler   # BE5.3
    name: {en: Scrabbler, pl: Szarpak}
    type: module
    emblem: curled-tentacle
    edges:
      front: {link: true}
    grants: {grab: true}
    abilities: [rotation]

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 6
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 2
    action: move

  - id: grab   # BE5.2
    name: {en: Grab, pl: Przyciągnięcie}
    type: instant
    count: 3
    action: grab

  - id: hunt   # BE5.1
    name: {en: Hunt, pl: Polowanie}
    type: instant
    action: hunt

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Bestie, Bestii, Bestiom, Bestie, Bestiami, Bestiach, pl]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Cerber, Cerbera, Cerberowi, Cerbera, Cerberem, Cerberze, m]
  - [Alfa, Alfy, Alfie, Alfę, Alfą, Alfie, f]
  - [Rój, Roju, Rojowi, Rój, Rojem, Roju, m]
  - [Taran, Tarana, Taranowi, Tarana, Taranem, Taranie, m]
  - [Kwasopluj, Kwasopluja, Kwasoplujowi, Kwasopluja, Kwasoplujem, Kwasopluju, m]
  - [Robal, Robala, Robalowi, Robala, Robalem, Robalu, m]
  - [Jeżowiec, Jeżowca, Jeżowcowi, Jeżowca, Jeżowcem, Jeżowcu, m]
  - [Sęp, Sępa, Sępowi, Sępa, Sępem, Sępie, m]
  - [Arachnoid, Arachnoida, Arachnoidowi, Arachnoida, Arachnoidem, Arachnoidzie, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Oficer I, Oficera I, Oficerowi I, Oficera I, Oficerem I, Oficerze I, m]
  - [Szarpak, Szarpaka, Szarpakowi, Szarpaka, Szarpakiem, Szarpaku, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Przyciągnięcie, Przyciągnięcia, Przyciągnięciu, Przyciągnięcie, Przyciągnięciem, Przyciągnięciu, n]
  - [Polowanie, Polowania, Polowaniu, Polowanie, Polowaniem, Polowaniu, n]
