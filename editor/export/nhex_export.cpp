#include "editor/export/nhex.h"

#include "editor/export/army_files.h"
#include "editor/export/canvases.h"
#include "editor/export/export.h"
#include "editor/files/staged_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace hexwright {
namespace {

// From the source of NHex: its importer, its models and its table.
constexpr int mostNhexCopies = 35;
constexpr int longestNhexName = 100; // of an army, a token or a file
const std::map<QString, int> mostOnTheTable{{"bases", 10}, {"tokens", 100}, {"markers", 100}};

QSize nhexPixels(const Cutout& cutout) {
    return cutout.piece.round() ? QSize(256, 256) : QSize(576, 501); // 192:167
}

// Always written, since the importer of NHex refuses an entry without it.
QJsonObject wholeRect(const Cutout& cutout) {
    return {{"x", 0}, {"y", 0}, {"w", nhexPixels(cutout).width()}, {"h", nhexPixels(cutout).height()}};
}

// The table cuts a name at "/", and shows it as HTML.
QString nhexName(QString name) {
    name.replace('/', u'∕').replace('<', u'‹').replace('>', u'›');
    return QString::fromStdU32String(name.toStdU32String().substr(0, longestNhexName - 10));
}

// As much as the table takes at once.
class Army {
public:
    explicit Army(const Cutout& back) : back_(&back), shown_{&back} {}

    [[nodiscard]] int room(const QString& list) { return mostOnTheTable.at(list) - counts_[list]; }

    void add(const QString& list, const Cutout& cutout, const Cutout& back, int copies) {
        QString name = nhexName(cutout.name); // by which the table finds a tile
        for (int number = 2; !names_.insert(name).second; ++number) {
            name = nhexName(cutout.name) + " (" + QString::number(number) + ')';
        }
        QJsonObject entry{{"name", name}, {"q", copies}, {"img", cutout.stem + ".png"}, {"imgRect", wholeRect(cutout)}};
        shown_.insert(&cutout);
        if (!cutout.rules.isEmpty()) {
            entry["info"] = cutout.rules;
        }
        if (!cutout.piece.round() && &back != back_) {
            entry["backImg"] = back.stem + ".png";
            entry["backImgRect"] = wholeRect(back);
            shown_.insert(&back);
        }
        lists_[list].append(entry);
        counts_[list] += copies;
    }

    [[nodiscard]] QMap<QString, QByteArray> files(const QMap<QString, QByteArray>& pictures,
                                                  const QString& ending) const {
        QJsonObject info{{"name", nhexName(back_->name) + ending},
                         {"defBackImg", back_->stem + ".png"},
                         {"defBackImgRect", wholeRect(*back_)}};
        for (const auto& list : lists_) {
            info[list.first] = list.second;
        }
        QMap<QString, QByteArray> files{{"info.json", QJsonDocument(info).toJson()}};
        for (const Cutout* cutout : shown_) {
            files[cutout->stem + ".png"] = pictures[cutout->stem];
        }
        return files;
    }

private:
    const Cutout* back_;
    std::set<const Cutout*> shown_;
    std::map<QString, QJsonArray> lists_{{"bases", {}}, {"tokens", {}}, {"markers", {}}};
    std::map<QString, int> counts_;
    std::set<QString> names_;
};

QString listOf(const PrintJob& job, const Piece& piece) {
    // The table lays out the bases, and shuffles the tokens.
    const Pack& pack = *job.packs[piece.pack].file.pack;
    const bool apart =
        piece.kind == Piece::Kind::Tile && startsApart(pack, pack.tiles[piece.item]) &&
        (pack.tiles[piece.item].type == TileType::Hq || pack.kind == PackKind::Faction || job.packs.size() > 1);
    return piece.round() ? "markers" : apart ? "bases" : "tokens";
}

// A pack that does not fit starts another army, and is parted only if it fills one alone.
std::vector<Army> armiesOf(const PrintJob& job, std::span<const Cutout> cutouts) {
    std::vector<Army> armies;
    while (!cutouts.empty()) {
        const auto back = std::ranges::find_if(cutouts, &Cutout::back);
        const std::span pack(cutouts.begin(), back);
        cutouts = cutouts.subspan(pack.size() + 1);
        std::map<QString, int> needed;
        for (const Cutout& cutout : pack) {
            needed[listOf(job, cutout.piece)] += cutout.copies;
        }
        if (armies.empty() || std::ranges::any_of(needed, [&](const auto& list) {
                return list.second > armies.back().room(list.first);
            })) {
            armies.emplace_back(*back);
        }
        const std::size_t first = armies.size() - 1;
        for (const Cutout& cutout : pack) {
            const QString list = listOf(job, cutout.piece);
            std::size_t army = first;
            for (int left = cutout.copies; left > 0;) {
                if (const int copies = std::min({left, mostNhexCopies, armies[army].room(list)}); copies > 0) {
                    armies[army].add(list, cutout, reverseOf({pack.begin(), pack.size() + 1}, cutout), copies);
                    left -= copies;
                } else if (++army == armies.size()) {
                    armies.emplace_back(*back);
                }
            }
        }
    }
    return armies;
}

} // namespace

FileOutcome exportNhex(const PrintJob& job, const QString& path, const Progress& progress, const WriteGuard& guard) {
    const LanguageScope scope(job.language);
    std::vector<Cutout> cutouts = cutoutsOf(job);
    if (cutouts.empty()) {
        return {nothingToExport()};
    }
    const Press press(job.options.style, Medium::Page);
    QMap<QString, QByteArray> pictures;
    for (std::size_t i = 0; i < cutouts.size(); ++i) {
        if (!carriesOn(progress, i, cutouts.size())) {
            return {.cancelled = true};
        }
        Cutout& cutout = cutouts[i];
        if (cutout.piece.kind == Piece::Kind::Card) { // NHex has no cards
            cutout.piece.kind = Piece::Kind::Tile;
        }
        if (constexpr int longestStem = longestNhexName - 20; cutout.stem.size() > longestStem) {
            cutout.stem = cutout.stem.left(longestStem) + '_' + QString::number(i);
        }
        pictures[cutout.stem] = pngOf(cutout.size(job.options.tileSize), nhexPixels(cutout), Qt::transparent,
                                      [&](QPainter& painter) { cutout.paint(painter, press, job); });
    }
    const std::vector<Army> armies = armiesOf(job, cutouts);
    const QFileInfo target(QDir::cleanPath(path));
    const bool zipped = target.suffix().toLower() == "zip";
    StagedFiles files(zipped ? target.path() : path, guard);
    QStringList further;
    for (std::size_t i = 0; i < armies.size(); ++i) {
        const QString number = QString::number(i + 1);
        const QMap<QString, QByteArray> contents = armies[i].files(pictures, i == 0 ? QString() : ' ' + number);
        if (i > 0) {
            further << (zipped ? target.completeBaseName() + '-' + number + '.' + target.suffix()
                               : "army-" + number + '/');
        }
        if (zipped) {
            files.add(i == 0 ? target.fileName() : further.back(), zipOf(contents));
            continue;
        }
        for (auto file = contents.begin(); file != contents.end(); ++file) {
            files.add((i == 0 ? QString() : further.back()) + file.key(), file.value());
        }
    }
    FileOutcome outcome = files.commit();
    if (outcome.ok() && !further.isEmpty()) {
        outcome.notes << QCoreApplication::translate("Export",
                                                     "An army in NHex may have up to 100 tokens, 10 bases and "
                                                     "100 markers, so the rest is in: %1")
                             .arg(further.join(", "));
    }
    return outcome;
}

} // namespace hexwright
