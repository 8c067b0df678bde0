#include "editor/pages/print_job.h"

#include "engine/pack/limits.h"

#include <cmath>

namespace hexwright {

std::vector<Language> PrintJob::languagesOf(TextLanguage choice) const {
    switch (choice) {
    case TextLanguage::Program: break;
    case TextLanguage::English: return {Language::English};
    case TextLanguage::Polish: return {Language::Polish};
    case TextLanguage::Both: return {language, language == Language::English ? Language::Polish : Language::English};
    }
    return {language};
}

std::vector<Piece> piecesOf(const PrintJob& job) {
    std::vector<Piece> pieces;
    for (std::size_t index = 0; index < job.packs.size(); ++index) {
        const Pack& pack = *job.packs[index].file.pack;
        const auto add = [&](int copies, Piece::Kind kind, std::size_t item = 0) {
            pieces.insert(pieces.end(), static_cast<std::size_t>(std::max(0, copies)), {kind, index, item});
        };
        for (std::size_t tile = 0; tile < pack.tiles.size(); ++tile) {
            const int copies = job.packs[index].copiesOf(pack.tiles[tile]);
            if (pack.kind == PackKind::AddOn && pack.enters == Entry::Card) {
                // Each player has the table's cards.
                const int sets = !pack.ofTable ? 1 : pack.mostPlayers > 0 ? pack.mostPlayers : limits::players;
                add(copies * sets, Piece::Kind::Card, tile);
                continue;
            }
            add(copies, Piece::Kind::Tile, tile);
            add(pack.tiles[tile].otherFace && !job.options.hasTileBacks() ? copies : 0, Piece::Kind::OtherFace, tile);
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

Tile tileOf(const PrintJob& job, const Piece& piece) {
    if (piece.kind >= Piece::Kind::Blank) {
        return {};
    }
    const Tile& tile = job.packs[piece.pack].file.pack->tiles[piece.item];
    return piece.kind == Piece::Kind::OtherFace ? tile.flipped().value_or(tile) : tile;
}

std::optional<Piece> otherFaceOf(const PrintJob& job, const Piece& piece) {
    return piece.kind == Piece::Kind::Tile && job.packs[piece.pack].file.pack->tiles[piece.item].otherFace
               ? std::optional(Piece{Piece::Kind::OtherFace, piece.pack, piece.item})
               : std::nullopt;
}

int copiesOf(const PackOrder& order, const Definition& marker) {
    const auto found = order.markers.find(marker.id);
    return found == order.markers.end() ? supplyOf(marker) : found->second;
}

QString millimetres(double length) {
    return localeOf(currentLanguage()).toString(std::round(length * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

} // namespace hexwright
