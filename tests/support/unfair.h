#pragma once

#include <QByteArray>

namespace hexwright::test {

// Two small factions that are alike, but that the first one's Puffballs leave Rot on the enemy HQ. Random play shows
// it.
inline QByteArray plainFaction() {
    return R"(format: 1
id: plain
name: Plain
tiles:
  - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
  - {id: puffball, name: Puffball, type: warrior, count: 3, toughness: 1}
  - {id: thorn, name: Thorn, type: warrior, count: 6, initiative: [2], edges: {all: {melee: 2}}}
  - {id: dart, name: Dart, type: warrior, count: 5, initiative: [2], edges: {all: {ranged: 1}}}
  - {id: battle, name: Battle, type: instant, count: 5, action: battle}
)";
}

inline QByteArray rottenFaction() {
    return plainFaction()
        .replace("id: plain\nname: Plain\n", R"(id: rotten
name: Rotten
version: "2.0"
abilities:
  burst:   # leaves rot behind
    name: Burst
    when: placed
    target: {side: enemy, kind: hq}
    do: {mark: rot}
markers:
  rot: {name: Rot, when: battle-end, do: {wound: 1}}
)")
        .replace("toughness: 1}", "toughness: 1, abilities: [burst]}");
}

} // namespace hexwright::test
