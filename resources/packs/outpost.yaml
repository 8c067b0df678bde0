# The tile values are model-read from pictures of the printed tiles.
format: 1
id: outpost
kind: faction
name: {en: Outpost, pl: Posterunek}
idea:
  en: "A few mobile shooters, made deadly by their modules."
  pl: "Garstka ruchliwych strzelców, zabójczych dzięki Modułom."
difficulty: medium
color: "#4f8f2a"
emblem: watchtower
style: wasteland
story:
  en: "A town on wheels that never sleeps twice in one place. Its soldiers strip what they shoot down, turn it against its makers, and are gone before the answer arrives."
  pl: "Miasto na kołach, które nigdy nie nocuje dwa razy w tym samym miejscu. Jego żołnierze rozbierają to, co zestrzelą, obracają przeciw twórcom i znikają, zanim nadejdzie odpowiedź."
advice:
  en: |-
    You have few warriors and many Moves. Step out of the enemy's lines, find your own, and only then fight.
    A shooter beside your HQ attacks twice, so keep those cells for your best.
  pl: |-
    Masz niewielu Wojowników i dużo Ruchów. Zejdź z linii strzału wroga, znajdź własną i dopiero wtedy walcz.
    Strzelec przy twoim Sztabie atakuje dwa razy, więc zachowaj te pola dla najlepszych.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: watchtower
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {extra-action: true}

  - id: runner
    name: {en: Runner, pl: Biegacz}
    type: warrior
    emblem: sprint
    count: 2
    initiative: [2]
    edges:
      front-left: {melee: 1}
    abilities: [mobility]

  - id: hmg
    name: {en: HMG, pl: CKM}
    type: warrior
    emblem: machine-gun
    initiative: [2, 1]
    edges:
      front: {ranged: 1}

  - id: commando
    name: {en: Commando, pl: Komandos}
    type: warrior
    emblem: balaclava
    count: 5
    initiative: [3]
    edges:
      back-right: {ranged: 1}

  - id: annihilator
    name: {en: Annihilator, pl: Likwidator}
    type: warrior
    emblem: bolter-gun
    count: 2
    initiative: [2]
    edges:
      back-left: {ranged: 2}

  - id: mobile-armor
    name: {en: Mobile Armor, pl: Pancerz Wspomagany}
    type: warrior
    emblem: mechanical-arm
    initiative: [3, 2]
    edges:
      front: {melee: 2}
      front-left: {ranged: 1}
    abilities: [mobility]

  - id: brawler
    name: {en: Brawler, pl: Siłacz}
    type: warrior
    emblem: punch
    initiative: [3]
    edges:
      front: {melee: 2}

  - id: saboteur
    name: {en: Saboteur, pl: Dywersant}
    type: module
    emblem: bolt-cutter
    edges:
      all: {link: true}
    inflicts: {initiative: -1}

  - id: recon-center
    name: {en: Recon Center, pl: Centrum Rozpoznania}
    type: module
    emblem: radar-sweep
    abilities: [recon]

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {medic: true}

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    edges:
      all: {link: true}
    grants: {ranged: 1}

  - id: scoper
    name: {en: Scoper, pl: Skoper}
    type: module
    emblem: cpu
    edges:
      all: {link: true}
    inflicts: {takeover: true}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    count: 2
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
    grants: {initiative: 1}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 6
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 7
    action: move

  - id: sniper
    name: {en: Sniper, pl: Snajper}
    type: instant
    action: sniper

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Posterunek, Posterunku, Posterunkowi, Posterunek, Posterunkiem, Posterunku, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Biegacz, Biegacza, Biegaczowi, Biegacza, Biegaczem, Biegaczu, m]
  - [CKM, CKM-u, CKM-owi, CKM, CKM-em, CKM-ie, m]
  - [Komandos, Komandosa, Komandosowi, Komandosa, Komandosem, Komandosie, m]
  - [Likwidator, Likwidatora, Likwidatorowi, Likwidatora, Likwidatorem, Likwidatorze, m]
  - [Pancerz Wspomagany, Pancerza Wspomaganego, Pancerzowi Wspomaganemu, Pancerz Wspomagany, Pancerzem Wspomaganym, Pancerzu Wspomaganym, m]
  - [Siłacz, Siłacza, Siłaczowi, Siłacza, Siłaczem, Siłaczu, m]
  - [Dywersant, Dywersanta, Dywersantowi, Dywersanta, Dywersantem, Dywersancie, m]
  - [Centrum Rozpoznania, Centrum Rozpoznania, Centrum Rozpoznania, Centrum Rozpoznania, Centrum Rozpoznania, Centrum Rozpoznania, n]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Skoper, Skopera, Skoperowi, Skopera, Skoperem, Skoperze, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Snajper, Snajpera, Snajperowi, Snajpera, Snajperem, Snajperze, m]
