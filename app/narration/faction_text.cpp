#include "app/narration/faction_text.h"

#include "editor/text/language.h"
#include "editor/text/rules_text.h"

namespace hexwright {

QString FactionText::introduction(const Pack& faction) {
    std::map<TileType, int> counts;
    for (const Tile& tile : faction.tiles) {
        counts[tile.type] += tile.count;
    }
    QStringList makeUp;
    for (const auto& count : counts) {
        makeUp << typeName(count.first) + " ×" + QString::number(count.second);
    }
    QStringList lines{makeUp.join(" · ")};
    QStringList standIns;
    for (const Tile& tile : faction.tiles) {
        if (faction.isProvisional(tile)) {
            standIns << localized(tile.name);
        }
    }
    if (faction.provisional) {
        lines << tr("Some of this faction's values are stand-ins, not the printed ones.");
    } else if (!standIns.isEmpty()) {
        lines << tr("With stand-ins for what could not be found: %1.").arg(standIns.join(", "));
    }
    lines << packRules(faction);
    if (counts[TileType::Hq] == 1) {
        // Its powers, without the attacks that its picture shows.
        Tile hq = *std::ranges::find(faction.tiles, TileType::Hq, &Tile::type);
        const QStringList whole = tileRules(faction, hq);
        hq.grants = hq.inflicts = {};
        hq.abilities.clear();
        const QStringList plain = tileRules(faction, hq);
        QStringList powers = whole;
        powers.removeIf([&](const QString& line) { return plain.contains(line); });
        if (!powers.isEmpty()) {
            // An ability's name brings a colon of its own.
            lines << tr("Its HQ") + " – " + powers.join(' ');
        }
    }
    return (lines + rulings(faction)).join('\n');
}

QStringList FactionText::rulings(const Pack& pack) {
    QStringList lines = localized(pack.rulings).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines) {
        line = tr("Ruling: %1").arg(line);
    }
    return lines;
}

} // namespace hexwright
