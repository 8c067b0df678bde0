#include "editor/pages/print_plan.h"

#include "editor/pages/board_pages.h"
#include "editor/pages/card_pages.h"
#include "editor/pages/test_pages.h"
#include "editor/pages/tile_sheets.h"
#include "editor/pictures/picture_file.h"

#include <QCoreApplication>
#include <QPainter>

#include "editor/art/picture_frame.h"
#include <set>

namespace hexwright {
namespace {

constexpr double leastPrintableSide = 50;

QString warningAbout(const PackFile& file, const Picture& picture, double tileSize) {
    const PictureInfo info = inspectPicture(picturePath(file.folder(), picture.file).value_or(QString()));
    QString warning = info.refusal + info.warning;
    if (warning.isEmpty() && !info.vector && printedDpi(info.size, picture, tileSize) < coarseDpi) {
        warning = QCoreApplication::translate("PrintPlan", "The picture will look coarse: it prints at %1 dpi.")
                      .arg(qRound(printedDpi(info.size, picture, tileSize)));
    }
    return warning.isEmpty() ? QString() : QString::fromStdString(picture.file) + ": " + warning;
}

QString marginRefusal(const PrintOptions& options) {
    const QSizeF room = PageFrame(options, false).area.size();
    return std::min(room.width(), room.height()) < leastPrintableSide
               ? QCoreApplication::translate("PrintPlan", "The margins leave too little of the paper to print on.")
               : QString();
}

// In a double-sided job, whatever is to be cut or glued must have nothing on its back.
void appendOneSided(std::vector<Page>& pages, const std::vector<Page>& more, bool doubleSided) {
    for (const Page& page : more) {
        if (doubleSided && pages.size() % 2 == 1) {
            pages.push_back({Page::Kind::Blank, pages.back().size});
        }
        pages.push_back(page);
    }
}

} // namespace

void PrintPlan::paint(QPainter& painter, const Press& press, std::size_t page) const {
    const LanguageScope scope(job->language);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    pages[page].paint(painter, press);
    painter.restore();
}

QString paperRefusal(const PrintOptions& options) {
    if (QString refusal = marginRefusal(options); !refusal.isEmpty() || !bestGrid(options).places.empty()) {
        return refusal;
    }
    return QCoreApplication::translate("PrintPlan", "A tile of %1 mm does not fit on this paper. The largest that "
                                                    "fits is %2 mm corner to corner.")
        .arg(millimetres(options.tileSize), millimetres(largestTileSize(options)));
}

QStringList pictureWarnings(const PrintJob& job) {
    QStringList warnings;
    for (const PackOrder& order : job.packs) {
        std::set<std::string> seen{""};
        const auto check = [&](const Picture& picture) {
            if (seen.insert(picture.file).second) {
                warnings << warningAbout(order.file, picture, job.options.tileSize);
            }
        };
        for (const Tile& tile : order.file.pack->tiles) {
            check(order.copiesOf(tile) > 0 ? tile.picture : Picture());
        }
        check(job.options.backs != Backs::None ? order.file.pack->back.picture : Picture());
    }
    warnings.removeAll(QString());
    return warnings;
}

PrintPlan planPrint(const PrintJob& job) {
    const LanguageScope scope(job.language);
    const PrintOptions& options = job.options;
    PrintPlan plan{std::make_shared<const PrintJob>(job)};
    plan.refusal = job.tiles || job.board ? paperRefusal(options) : marginRefusal(options);
    if (!plan.refusal.isEmpty()) {
        return plan;
    }
    const bool doubleSided = printsBothSides(job);
    if (job.registrationTest) {
        plan.pages = registrationPages(options);
    }
    if (job.tiles) {
        const std::vector<Page> pages = tilePages(plan.job, bestGrid(options));
        appendOneSided(plan.pages, pages, doubleSided && !options.doubleSided());
        plan.warnings = pictureWarnings(job);
    }
    for (const PackOrder& order : job.cardLanguages.empty() ? std::vector<PackOrder>() : job.packs) {
        const std::vector<Page> card = cardPages(order.file, job.cardLanguages, options);
        appendOneSided(plan.pages, {card.front()}, doubleSided);
        plan.pages.insert(plan.pages.end(), card.begin() + 1, card.end());
    }
    if (job.board) {
        appendOneSided(plan.pages, boardPages(options), doubleSided);
    }
    if (job.fitTest) {
        const std::vector<Page> pages = fitTestPages(options);
        if (pages.empty()) {
            return {plan.job, {}, QCoreApplication::translate("PrintPlan", "The fit test needs larger paper.")};
        }
        appendOneSided(plan.pages, pages, doubleSided);
    }
    if (plan.pages.empty()) {
        plan.refusal = QCoreApplication::translate("PrintPlan", "There is nothing to print.");
    }
    return plan;
}

} // namespace hexwright
