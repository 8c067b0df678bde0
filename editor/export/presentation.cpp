#include "editor/export/presentation.h"

#include "editor/export/canvases.h"
#include "editor/files/file_access.h"
#include "editor/files/staged_files.h"
#include "editor/rule_sheet/sheet_markup.h"
#include "editor/rule_sheet/sheet_setter.h"
#include "editor/styles/dress.h"
#include "engine/pack/spelling.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>
#include <QUrl>

#include <set>

namespace hexwright {
namespace {

struct Presented {
    const PackFile& file;
    Language language;
};

std::vector<Presented> presentedIn(const PrintJob& job) {
    std::vector<Presented> all;
    for (const PackOrder& order : job.packs) {
        for (const Language language : job.cardLanguages.empty() ? job.textLanguages() : job.cardLanguages) {
            all.push_back({order.file, language});
        }
    }
    return all;
}

FileOutcome overviewOf(const PrintJob& job, const Presented& presented, QByteArray& png) {
    constexpr double margin = 8;
    constexpr double width = 270;
    constexpr double dpi = 180;
    const RuleSheet sheet = ruleSheetOf(*presented.file.pack, presented.language, SheetDetail::Overview);
    const SheetPage page = setOverview(sheet, {margin, margin}, width);
    const QSizeF size(width + 2 * margin, page.items.back().box.bottom() + margin * 0.6);
    if (!resolutionRefusal(size, dpi).isEmpty()) {
        return {QCoreApplication::translate("Export", "%1 has too many tiles for one picture.").arg(sheet.title)};
    }
    const TilePainter tiles(job.options.style, Medium::Page);
    const bool dark = !inksOf(*presented.file.pack, job.options.style).light;
    png = pngOf(size, pixelsOf(size, dpi), dark ? QColor(0x1a, 0x1a, 0x1a) : QColor(Qt::white), [&](QPainter& painter) {
        paintSheetPage(painter, {tiles, job.options.style, Medium::Page, dark}, presented.file, sheet, page);
    });
    return {};
}

// Draws the pictures of rule sheets, and gives their addresses.
class Illustrator {
public:
    // Is given a picture's name and bytes.
    using Keep = std::function<QString(const QString&, const QByteArray&)>;

    // Only HTML can show a picture smaller than it is, and so sharply.
    Illustrator(const PrintJob& job, ExportFormat format, Keep keep)
        : ink_(job.options.style), tiles_(ink_, Medium::Page), fineness_(format == ExportFormat::Html ? 2 : 1),
          keep_(std::move(keep)) {}

    IllustratedSheet illustrate(const Presented& presented) {
        const Pack& pack = *presented.file.pack;
        IllustratedSheet made{
            ruleSheetOf(pack, presented.language, keep_ ? SheetDetail::BesidePictures : SheetDetail::WordsAlone),
            QColor(pack.color.c_str())};
        if (!keep_) {
            return made;
        }
        const LanguageScope scope(presented.language);
        made.banner = draw(presented, "banner", {900, 112}, [&](QPainter& painter, const QRectF& box) {
            tiles_.paintBanner(painter, presented.file, box, made.sheet.title, true);
        });
        made.pictureOf = [this, presented](const SheetEntry& entry) {
            const LanguageScope own(presented.language);
            const std::string id = entry.tile != nullptr     ? (entry.count > 0 ? "" : "icon-") + entry.tile->id
                                   : entry.marker != nullptr ? "marker-" + entry.marker->id
                                                             : "ability-" + entry.ability->id;
            return draw(presented, id, entry.count > 0 ? QSize(150, 130) : QSize(40, 40),
                        [&](QPainter& painter, const QRectF& box) {
                            paintSheetPicture(painter, {tiles_, ink_, Medium::Page}, presented.file, entry, box);
                        });
        };
        return made;
    }

private:
    QString draw(const Presented& presented, const std::string& id, QSize size,
                 const std::function<void(QPainter&, const QRectF&)>& paint) {
        const QString stem = QString::fromStdString(idFrom(presented.file.pack->id) + '-' + idFrom(id) + '-') +
                             languageCode(presented.language);
        QString name = stem;
        for (int number = 2; !names_.insert(name).second; ++number) {
            name = stem + '-' + QString::number(number);
        }
        return keep_(name + ".png", pngOf(size, size * fineness_, Qt::transparent,
                                          [&](QPainter& painter) { paint(painter, QRectF({}, size)); }));
    }

    InkStyle ink_;
    TilePainter tiles_;
    int fineness_;
    Keep keep_;
    std::set<QString> names_;
};

// What could end an address in Markdown or BBCode is encoded.
QString hostedAt(const QString& baseUrl, const QString& name) {
    return QUrl::toPercentEncoding(baseUrl, ":/?&=%#+,;@") + (baseUrl.endsWith('/') ? "" : "/") + name;
}

FileOutcome markupOf(const PrintJob& job, ExportFormat format, Illustrator::Keep keep, QByteArray& bytes,
                     const Progress& progress) {
    if (format == ExportFormat::Html) {
        keep = [](const QString& /*name*/, const QByteArray& png) -> QString {
            return "data:image/png;base64," + png.toBase64();
        };
    }
    Illustrator illustrator(job, format, keep);
    std::vector<IllustratedSheet> sheets;
    std::size_t total = 0;
    std::size_t done = 0;
    bool cancelled = false;
    for (const Presented& presented : presentedIn(job)) {
        IllustratedSheet& made = sheets.emplace_back(illustrator.illustrate(presented));
        for (const SheetSection& section : made.sheet.sections) {
            total += section.entries.size();
        }
        if (made.pictureOf) {
            made.pictureOf = [&, draw = made.pictureOf](const SheetEntry& entry) {
                cancelled = cancelled || !carriesOn(progress, done++, total);
                return cancelled ? QString() : draw(entry);
            };
        }
    }
    bytes = (format == ExportFormat::Html       ? sheetsAsHtml
             : format == ExportFormat::Markdown ? sheetsAsMarkdown
                                                : sheetsAsBbcode)(sheets)
                .toUtf8();
    return {.cancelled = cancelled};
}

FileOutcome exportOverviews(const PrintJob& job, const Destination& to, const Progress& progress) {
    const std::vector<Presented> all = presentedIn(job);
    StagedFiles files(QFileInfo(to.path).path(), to.replacing);
    for (std::size_t i = 0; i < all.size(); ++i) {
        QByteArray png;
        if (FileOutcome drawn = overviewOf(job, all[i], png); !drawn.ok()) {
            return drawn;
        }
        if (!carriesOn(progress, i + 1, all.size() + 1)) {
            return {.cancelled = true};
        }
        const std::size_t languages = all.size() / job.packs.size();
        QString name = numberedName(to.path, i / languages, job.packs.size());
        if (languages > 1) {
            name.insert(QFileInfo(name).completeBaseName().size(), '-' + languageCode(all[i].language));
        }
        files.add(name, png);
    }
    return files.commit();
}

} // namespace

FileOutcome exportPresentation(const PrintJob& job, const Destination& to, const Progress& progress) {
    if (job.packs.empty()) {
        return {nothingToExport()};
    }
    if (to.format == ExportFormat::Overview) {
        return exportOverviews(job, to, progress);
    }
    const QFileInfo target(to.path);
    const QString folder = target.completeBaseName() + "-images";
    // Nothing is lost where a picture is replaced by the same one, as when one format is saved after another.
    QStringList unchanged;
    StagedFiles files(target.path(), [&](QStringList paths) {
        paths.removeIf([&](const QString& path) { return unchanged.contains(QFileInfo(path).fileName()); });
        return to.replacing(paths);
    });
    const auto keep = [&](const QString& name, const QByteArray& png) -> QString {
        Problems ignored;
        if (const QFileInfo old(target.path() + '/' + folder + '/' + name);
            old.size() == png.size() && readFile(old.filePath(), ignored, png.size()) == png.toStdString()) {
            unchanged << name;
        }
        files.add(folder + '/' + name, png);
        return to.baseUrl.isEmpty() ? QUrl::toPercentEncoding(folder) + '/' + name : hostedAt(to.baseUrl, name);
    };
    QByteArray text;
    if (FileOutcome written = markupOf(job, to.format, keep, text, progress); !written.ok()) {
        return written;
    }
    files.add(target.fileName(), text);
    FileOutcome outcome = files.commit();
    if (outcome.ok() && to.format == ExportFormat::Bbcode && to.baseUrl.isEmpty()) {
        outcome.notes << QCoreApplication::translate("Export",
                                                     "A forum shows only pictures that are online. Upload those in %1, "
                                                     "and export again with their address.")
                             .arg(folder);
    }
    return outcome;
}

FileOutcome presentAlone(const PrintJob& job, const Destination& to, QByteArray& bytes, const Progress& progress) {
    if (job.packs.empty()) {
        return {nothingToExport()};
    }
    if (to.format == ExportFormat::Overview) {
        return overviewOf(job, presentedIn(job).front(), bytes);
    }
    const auto link = [&](const QString& name, const QByteArray& /*png*/) { return hostedAt(to.baseUrl, name); };
    return markupOf(job, to.format, to.baseUrl.isEmpty() ? Illustrator::Keep() : link, bytes, progress);
}

} // namespace hexwright
