#pragma once

#include <QByteArray>

namespace hexwright::test {

// A small faction with a marker, an ability that waits to be placed, and an instant.
inline QByteArray sporesPack() {
    return R"(format: 1
id: spores
name: {en: Spores, pl: Zarodniki}
version: "1.0"
abilities:
  burst:   # leaves rot behind
    name: Burst
    when: destroyed
    target: {reach: adjacent, side: enemy}
    do: {mark: rot}
  sting:
    name: Sting
    when: placed
    target: {reach: adjacent, side: enemy}
    do: {wound: 1}
markers:
  rot:
    name: {en: Rot, pl: Zgnilizna}
    when: battle-end
    do: {wound: 1}
tiles:
  - {id: hq, type: hq}
  - {id: puffball, name: Puffball, type: warrior, count: 3, abilities: [burst]}
  - {id: nettle, name: Nettle, type: warrior, count: 2, abilities: [sting]}
  - {id: thorn, name: Thorn, type: warrior, count: 4, initiative: [2], edges: {front: {melee: 2}}}
  - {id: sniper, name: Dart, type: instant, action: sniper}
)";
}

// A Thorn strikes an HQ for 2.
inline QByteArray sporesTests() {
    return R"(tests:
  thorn:
    title: A Thorn strikes
    players: [{id: red, faction: this, pile: []}, {id: blue, faction: moloch, pile: []}]
    board: [{at: c3, player: red, tile: thorn}, {at: c2, player: blue, tile: hq}]
    battle: true
    expect:
      exact: true
      board: {c2: {player: blue, tile: hq, wounds: 2}}
      discards: {red: [thorn]}
)";
}

} // namespace hexwright::test
