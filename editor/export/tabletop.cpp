#include "editor/export/tabletop.h"

#include "editor/export/canvases.h"
#include "editor/files/staged_files.h"
#include "editor/pictures/emblems.h"
#include "engine/pack/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace hexwright {
namespace {

constexpr int hexagonalTile = 1;
constexpr int roundTile = 2;
constexpr double objectSpacing = 2.5;

QJsonObject standingAt(QPointF place, double scale = 1) {
    return {{"posX", place.x()}, {"posY", 1},       {"posZ", place.y()}, {"rotX", 0},      {"rotY", 180},
            {"rotZ", 0},         {"scaleX", scale}, {"scaleY", 1},       {"scaleZ", scale}};
}

// The game takes square brackets for markup.
QString withoutMarkup(QString text) {
    return text.replace('[', '(').replace(']', ')');
}

QJsonObject tileObject(const Cutout& cutout, const QString& front, const QString& back, QPointF place) {
    const bool round = cutout.piece.round();
    const QJsonObject shape{
        {"Type", round ? roundTile : hexagonalTile}, {"Thickness", 0.1}, {"Stackable", false}, {"Stretch", true}};
    return {{"Name", "Custom_Tile"},
            {"Nickname", withoutMarkup(cutout.name)},
            {"Description", withoutMarkup(cutout.rules)},
            {"Transform", standingAt(place, round ? 0.42 : 1)},
            {"CustomImage",
             QJsonObject{{"ImageURL", front}, {"ImageSecondaryURL", round ? front : back}, {"CustomTile", shape}}}};
}

// A deck of one card, whose two sides are alike. Decks that share a number would share their picture.
QJsonObject cardObject(const Cutout& cutout, const QString& face, QPointF place) {
    const int deck = 1 + static_cast<int>(cutout.piece.pack * limits::tiles + cutout.piece.item);
    const QJsonObject sheet{{"FaceURL", face}, {"BackURL", face},      {"NumWidth", 1},
                            {"NumHeight", 1},  {"BackIsHidden", true}, {"UniqueBack", false}};
    return {{"Name", "CardCustom"},
            {"Nickname", withoutMarkup(cutout.name)},
            {"Description", withoutMarkup(cutout.rules)},
            {"Transform", standingAt(place)},
            {"CardID", 100 * deck},
            {"CustomDeck", QJsonObject{{QString::number(deck), sheet}}}};
}

QSize tabletopPixels(const Piece& piece) {
    return piece.kind == Piece::Kind::Card ? QSize(744, 1039) : piece.round() ? QSize(512, 512) : QSize(1024, 887);
}

QJsonObject bagObject(const QString& name, const QColor& color, const QJsonArray& contents, QPointF place) {
    return {{"Name", "Bag"},
            {"Nickname", withoutMarkup(name)},
            {"Description", emblemCredit()},
            {"Transform", standingAt(place)},
            {"ColorDiffuse", QJsonObject{{"r", color.redF()}, {"g", color.greenF()}, {"b", color.blueF()}}},
            {"ContainedObjects", contents}};
}

// `cutouts` are one pack's, and end with its back.
void addPack(QJsonArray& objects, const Pack& pack, std::span<const Cutout> cutouts,
             const std::function<QString(const Cutout&)>& urlOf) {
    const double row = -objectSpacing * static_cast<double>(cutouts.front().piece.pack);
    const QColor color(pack.color.c_str());
    QJsonArray pile;
    QJsonArray beside;
    const auto nextPlace = [&] { return QPointF(objectSpacing * static_cast<double>(beside.size() + 1), row); };
    for (const Cutout& cutout : cutouts) {
        const bool card = cutout.piece.kind == Piece::Kind::Card;
        const bool apart =
            card || (cutout.piece.kind == Piece::Kind::Tile && startsApart(pack, pack.tiles[cutout.piece.item]));
        const bool inPile = cutout.piece.kind == Piece::Kind::Tile && !apart;
        QJsonArray supply;
        for (int copy = 0; copy < cutout.copies; ++copy) {
            (apart    ? beside
             : inPile ? pile
                      : supply)
                .append(card ? cardObject(cutout, urlOf(cutout), nextPlace())
                             : tileObject(cutout, urlOf(cutout), urlOf(reverseOf(cutouts, cutout)), nextPlace()));
        }
        if (!supply.isEmpty()) {
            beside.append(bagObject(cutout.name, color, supply, nextPlace()));
        }
    }
    if (!pile.isEmpty()) {
        objects.append(bagObject(nameOf(pack), color, pile, {0, row}));
    }
    for (const auto& object : beside) {
        objects.append(object);
    }
}

} // namespace

FileOutcome exportTabletop(const PrintJob& job, const Destination& destination, const Progress& progress) {
    const std::vector<Cutout> cutouts = cutoutsOf(job);
    if (cutouts.empty()) {
        return {nothingToExport()};
    }
    const QFileInfo target(destination.path);
    const QString images = target.completeBaseName() + "-images/";
    const auto urlOf = [&](const Cutout& cutout) {
        const QString& base = destination.baseUrl;
        return (base.isEmpty() ? QUrl::fromLocalFile(target.absolutePath() + '/' + images).toString()
                               : base + (base.endsWith('/') ? "" : "/")) +
               cutout.stem + ".png";
    };
    const Press press(job.options.style, Medium::Page);
    StagedFiles files(target.path(), destination.replacing);
    QJsonArray objects;
    std::size_t first = 0;
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
        if (!carriesOn(progress, i, cutouts.size())) {
            return {.cancelled = true};
        }
        const Cutout& cutout = cutouts[i];
        const Pack& pack = *job.packs[cutout.piece.pack].file.pack;
        const QColor ground = press.tiles.rimColor(cutout.back ? *backOf(job, cutout.piece).pack : pack);
        if (!files.add(images + cutout.stem + ".png",
                       pngOf(cutout.size(job.options.tileSize), tabletopPixels(cutout.piece), ground,
                             [&](QPainter& painter) { cutout.paint(painter, press, job); }))) {
            break;
        }
        if (cutout.back) {
            addPack(objects, pack, std::span(cutouts).subspan(first, i + 1 - first), urlOf);
            first = i + 1;
        }
    }
    files.add(target.fileName(), QJsonDocument(QJsonObject{{"ObjectStates", objects}}).toJson());
    FileOutcome outcome = files.commit();
    if (outcome.ok()) {
        outcome.notes << (destination.baseUrl.isEmpty()
                              ? QCoreApplication::translate("Tabletop",
                                                            "The images will show only on this computer. "
                                                            "To play online, host them and give their address.")
                              : QCoreApplication::translate("Tabletop", "Upload the files of “%1” to %2")
                                    .arg(images.chopped(1), destination.baseUrl));
    }
    return outcome;
}

} // namespace hexwright
