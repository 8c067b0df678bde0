# The tiles and positions that the composer tries an ability on. Both sides have these tiles.
format: 1
id: trial
name: {en: Enemy, pl: Wróg}
color: "#a3342b"
x-own-name: {en: Your side, pl: Twoja strona}
x-own-color: "#2f6fae"
name-forms:
  - [Wróg, Wroga, Wrogowi, Wroga, Wrogiem, Wrogu, m]
  - [Twoja strona, twojej strony, twojej stronie, twoją stronę, twoją stroną, twojej stronie, f]
  - [Jednostka próbna, jednostki próbnej, jednostce próbnej, jednostkę próbną, jednostką próbną, jednostce próbnej, f]
  - [Moduł próbny, Modułu próbnego, Modułowi próbnemu, Moduł próbny, Modułem próbnym, Module próbnym, m]
  - [Podłoże próbne, Podłoża próbnego, Podłożu próbnemu, Podłoże próbne, Podłożem próbnym, Podłożu próbnym, n]
  - [Żeton próbny, żetonu próbnego, żetonowi próbnemu, żeton próbny, żetonem próbnym, żetonie próbnym, m]
  - [Wartownik, Wartownika, Wartownikowi, Wartownika, Wartownikiem, Wartowniku, m]
  - [Rekrut, Rekruta, Rekrutowi, Rekruta, Rekrutem, Rekrucie, m]
  - [Zabijaka, Zabijaki, Zabijace, Zabijakę, Zabijaką, Zabijace, m]
  - [Szermierz, Szermierza, Szermierzowi, Szermierza, Szermierzem, Szermierzu, m]
  - [Osiłek, Osiłka, Osiłkowi, Osiłka, Osiłkiem, Osiłku, m]
tiles:
  # One of the first four gets the ability.
  - {id: bearer, name: {en: Trial unit, pl: Jednostka próbna}, type: warrior, initiative: [2], toughness: 1, emblem: person}
  - {id: giver, name: {en: Trial module, pl: Moduł próbny}, type: module, edges: {front: {link: true}}, emblem: radar-dish}
  - {id: ground, name: {en: Trial foundation, pl: Podłoże próbne}, type: foundation, edges: {all: {link: true}}}
  - {id: deed, name: {en: Trial instant, pl: Żeton próbny}, type: instant, action: move}

  - {id: hq, name: {en: HQ, pl: Sztab}, type: hq}
  - {id: guard, name: {en: Guard, pl: Strażnik}, type: warrior, toughness: 2, emblem: brick-wall}
  - {id: sentry, name: {en: Sentry, pl: Wartownik}, type: warrior, toughness: 2, emblem: watchtower}
  - {id: recruit, name: {en: Recruit, pl: Rekrut}, type: warrior, emblem: meeple}
  - {id: brawler, name: {en: Brawler, pl: Zabijaka}, type: warrior, initiative: [1], toughness: 2, edges: {front: {melee: 1}}, emblem: punch}
  - {id: duelist, name: {en: Duelist, pl: Szermierz}, type: warrior, initiative: [2], edges: {front: {melee: 1}}, emblem: broadsword}
  - {id: brute, name: {en: Brute, pl: Osiłek}, type: warrior, initiative: [3], toughness: 2, edges: {front: {melee: 2}}, emblem: muscle-up}
  - {id: shooter, name: {en: Shooter, pl: Strzelec}, type: warrior, initiative: [3], toughness: 1, edges: {front: {ranged: 1}}, emblem: revolver}
  - {id: netter, name: {en: Netter, pl: Sieciarz}, type: warrior, edges: {front: {net: true}}, emblem: fishing-net}
  - {id: officer, name: {en: Officer, pl: Oficer}, type: module, toughness: 1, edges: {all: {link: true}}, grants: {melee: 1}, emblem: rank-3}
  - {id: move, name: {en: Move, pl: Ruch}, type: instant, action: move}
  - {id: push-back, name: {en: Push Back, pl: Odepchnięcie}, type: instant, action: push-back}
  - {id: sniper, name: {en: Sniper, pl: Snajper}, type: instant, action: sniper}

x-hand: [officer, sniper]
x-pile: [brawler, move, shooter, guard, netter, push-back, recruit, duelist]
x-discards: [brawler, officer, sniper]
x-pool: [recruit]

# The first that shows the most is taken, so the plainest come first. Each piece is: cell, side, tile, facing, wounds.
# The ability's own unit stands on c3 facing north, unless the position says how. A side's HQ has a usual place too.
x-usual: [c3 own bearer north 0, a3 own hq north 2, e1 enemy hq north 0]
x-positions:
  - [c2 enemy guard south 0, d2 enemy sentry south 0, b3 own guard north 1]
  - [c2 enemy brawler south 0, d2 enemy guard south 0, b3 own guard north 1]
  - [c2 enemy brute south 0, d2 enemy guard south 0, b3 own guard north 1]
  - [c2 enemy recruit south 0, c1 enemy guard south 0, d2 enemy guard south 0]
  - [c1 enemy shooter south 0, d2 enemy guard south 0]
  - [c2 enemy guard south 1, c1 enemy guard south 0, d1 enemy recruit south 0, c3 own bearer north 1]
  - [b3 own brawler north 0, b2 enemy brawler south 0, c2 enemy guard south 0]
  - [b3 own duelist north 0, b2 enemy duelist south 0]
  - [b3 own recruit north 0, b2 enemy brute south 0]
  - [c2 enemy duelist south 0, c3 own bearer north 1]
  - [c2 enemy netter south 0]
  - [c2 enemy officer south 0, d2 enemy brawler south-west 0]
  - [c2 enemy brawler south 0, d2 enemy brawler south-west 0, b2 enemy brawler south-east 0]
  - [b3 own hq north 2, b2 enemy brawler south 0]
  - [c2 own brawler north 1, c1 enemy brawler south 0]
  - [c2 own shooter north 0, c1 enemy guard south 0, b3 own officer north 0]
  - [c2 enemy hq south 0]
  - [c1 enemy guard south 0]
