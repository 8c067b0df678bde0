#pragma once

#include "engine/pack/limits.h"
#include "engine/pack/problem.h"

#include <QByteArray>
#include <QString>

namespace hexwright::test {

struct OversizedPack {
    const char* name;
    QByteArray bytes;
    Fault fault;
    int line;
};

// A file past each limit of a pack.
inline std::vector<OversizedPack> oversizedPacks() {
    const QByteArray start = "format: 1\nid: a\nkind: add-on\ntiles:\n";
    const QByteArray tile = start + "- id: b\n  type: warrior\n";
    QByteArray aliases = "x-0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n";
    for (int level = 1; level < 10; ++level) {
        aliases += QString("x-%1: &a%1 [%2]\n").arg(level).arg(QString("*a%1,").arg(level - 1).repeated(10)).toUtf8();
    }
    QByteArray tiles = start;
    QByteArray abilities = start + "abilities:\n";
    for (int i = 0; i <= limits::tiles; ++i) {
        tiles += "- {id: t" + QByteArray::number(i) + ", type: instant, action: move}\n";
        abilities += "  a" + QByteArray::number(i) + ": {do: {toughness: 1}}\n";
    }
    return {{"file size", start + QByteArray(limits::fileBytes, '#'), Fault::TooLarge, 1},
            {"nesting", QByteArray(1'000'000, '['), Fault::TooDeep, 1},
            {"values", "[" + QByteArray("1,").repeated(limits::nodes) + "]", Fault::TooManyNodes, 1},
            {"alias expansion", aliases, Fault::TooManyNodes, 6},
            {"alias in itself", "a: &a [*a]", Fault::UnknownAlias, 1},
            {"tiles", tiles, Fault::TooMany, 5},
            {"abilities", abilities, Fault::TooMany, 6},
            {"abilities of a tile", tile + "  abilities: [" + QByteArray("mobility,").repeated(51) + "]",
             Fault::TooMany, 7},
            {"copies", tile + "  count: 100", Fault::OutOfRange, 7},
            {"text", tile + "  text: " + QByteArray(limits::textLength + 1, 'a'), Fault::TextTooLong, 7}};
}

} // namespace hexwright::test
