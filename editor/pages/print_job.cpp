#include "editor/pages/print_job.h"

#include <cmath>

namespace hexwright {

std::vector<Piece> piecesOf(const PrintJob& job) {
    std::vector<Piece> pieces;
    for (std::size_t index = 0; index < job.packs.size(); ++index) {
        const Pack& pack = *job.packs[index].file.pack;
        const auto add = [&](int copies, Piece::Kind kind, std::size_t item = 0) {
            pieces.insert(pieces.end(), static_cast<std::size_t>(std::max(0, copies)), {kind, index, item});
        };
        for (std::size_t tile = 0; tile < pack.tiles.size(); ++tile) {
            add(job.packs[index].copiesOf(pack.tiles[tile]), Piece::Kind::Tile, tile);
        }
        add(job.extras.blanks, Piece::Kind::Blank);
        add(job.extras.wounds, Piece::Kind::Wound);
        add(job.extras.nets, Piece::Kind::Net);
        add(job.extras.owners, Piece::Kind::Owner);
        for (std::size_t marker = 0; job.extras.ownMarkers && marker < pack.definitions.markers.size(); ++marker) {
            add(copiesOf(job.packs[index], pack.definitions.markers[marker]), Piece::Kind::OwnMarker, marker);
        }
    }
    return pieces;
}

int supplyOf(const Definition& marker) {
    constexpr int enoughForMostGames = 6;
    return marker.body.numberOf(Word::MarkerSupply, enoughForMostGames);
}

int copiesOf(const PackOrder& order, const Definition& marker) {
    const auto found = order.markers.find(marker.id);
    return found == order.markers.end() ? supplyOf(marker) : found->second;
}

QString nameOf(const Pack& pack) {
    const QString name = localized(pack.name).simplified();
    return name.isEmpty() ? QString::fromStdString(pack.id) : name;
}

QString nameOf(const Tile& tile) {
    const QString name = localized(tile.name).simplified();
    return name.isEmpty() ? QString::fromStdString(tile.id) : name;
}

QString millimetres(double length) {
    return localeOf(currentLanguage()).toString(std::round(length * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

} // namespace hexwright
