#include "editor/export/nhex.h"

#include "editor/export/army_files.h"
#include "editor/export/canvases.h"
#include "editor/export/export.h"
#include "editor/files/staged_files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {
namespace {

constexpr int mostNhexCopies = 35;

QSize nhexPixels(const Cutout& cutout) {
    return cutout.piece.round() ? QSize(256, 256) : QSize(576, 501); // 192:167
}

// Always written, since the importer of NHex refuses an entry without it.
QJsonObject wholeRect(const Cutout& cutout) {
    return {{"x", 0}, {"y", 0}, {"w", nhexPixels(cutout).width()}, {"h", nhexPixels(cutout).height()}};
}

QJsonObject armyInfo(const PrintJob& job, const std::vector<Cutout>& cutouts) {
    const auto backAfter = [&](auto cutout) { return std::find_if(cutout, cutouts.end(), std::mem_fn(&Cutout::back)); };
    const auto usualBack = backAfter(cutouts.begin());
    std::map<QString, QJsonArray> lists{{"bases", {}}, {"tokens", {}}, {"markers", {}}};
    std::map<QString, int> namesakes;
    for (auto cutout = cutouts.begin(); cutout != cutouts.end(); ++cutout) {
        const Piece& piece = cutout->piece;
        const bool hq =
            piece.kind == Piece::Kind::Tile && job.packs[piece.pack].file.pack->tiles[piece.item].type == TileType::Hq;
        for (int left = cutout->copies; left > 0; left -= mostNhexCopies) {
            // The table finds a tile by its name.
            const int number = ++namesakes[cutout->name];
            QJsonObject entry{{"name", cutout->name + (number > 1 ? " (" + QString::number(number) + ')' : QString())},
                              {"q", std::min(left, mostNhexCopies)},
                              {"img", cutout->stem + ".png"},
                              {"imgRect", wholeRect(*cutout)}};
            if (!cutout->rules.isEmpty()) {
                entry["info"] = cutout->rules;
            }
            if (const auto back = backAfter(cutout); !piece.round() && back != usualBack) {
                entry["backImg"] = back->stem + ".png";
                entry["backImgRect"] = wholeRect(*back);
            }
            lists[piece.round() ? "markers" : hq ? "bases" : "tokens"].append(entry);
        }
    }
    QJsonObject info{
        {"name", usualBack->name}, {"defBackImg", usualBack->stem + ".png"}, {"defBackImgRect", wholeRect(*usualBack)}};
    for (const auto& list : lists) {
        info[list.first] = list.second;
    }
    return info;
}

} // namespace

FileOutcome exportNhex(const PrintJob& job, const QString& path, const Progress& progress, const WriteGuard& guard) {
    const LanguageScope scope(job.language);
    const std::vector<Cutout> cutouts = cutoutsOf(job);
    if (cutouts.empty()) {
        return {nothingToExport()};
    }
    const Press press(job.options.style, Medium::Page);
    QMap<QString, QByteArray> contents{{"info.json", QJsonDocument(armyInfo(job, cutouts)).toJson()}};
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
        if (!carriesOn(progress, i, cutouts.size())) {
            return {.cancelled = true};
        }
        contents[cutouts[i].stem + ".png"] =
            pngOf(cutouts[i].size(job.options.tileSize), nhexPixels(cutouts[i]), Qt::transparent,
                  [&](QPainter& painter) { cutouts[i].paint(painter, press, job); });
    }
    const QFileInfo target(path);
    const bool zipped = target.suffix().toLower() == "zip";
    StagedFiles files(zipped ? target.path() : path, guard);
    if (zipped) {
        contents = {{target.fileName(), zipOf(contents)}};
    }
    for (auto file = contents.cbegin(); file != contents.cend(); ++file) {
        files.add(file.key(), file.value());
    }
    return files.commit();
}

FileOutcome exportNhex(const PackFile& file, const QString& path, const WriteGuard& guard) {
    return exportNhex(PrintJob{.packs = {{file}}, .extras = {.ownMarkers = true}}, path, {}, guard);
}

} // namespace hexwright
