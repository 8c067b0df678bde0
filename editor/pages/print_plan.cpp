#include "editor/pages/print_plan.h"

#include "editor/art/picture_frame.h"
#include "editor/pages/board_pages.h"
#include "editor/pages/card_pages.h"
#include "editor/pages/playing_cards.h"
#include "editor/pages/print_history.h"
#include "editor/pages/test_pages.h"
#include "editor/pages/tile_sheets.h"
#include "editor/pictures/fonts.h"
#include "editor/pictures/picture_file.h"
#include "editor/rule_sheet/rule_sheet.h"

#include <QCoreApplication>
#include <QPainter>

#include <set>

namespace hexwright {
namespace {

constexpr double leastPrintableSide = 50;

// Each warning about a job, once.
class ArtWarnings {
public:
    explicit ArtWarnings(bool thorough) : thorough_(thorough) {}

    // `size` is that of the tile that the picture covers.
    void lookAt(const PackFile& file, const Picture& picture, double size) {
        if (picture.file.empty()) {
            return;
        }
        const QString path = picturePath(file.folder(), picture.file).value_or(QString());
        const PictureInfo info = thorough_ ? verifyPicture(path) : inspectPicture(path);
        QString warning = info.refusal;
        if (warning.isEmpty() && !info.vector && printedDpi(info.size, picture, size) < coarseDpi) {
            warning = QCoreApplication::translate("PrintPlan", "The picture will look coarse: it prints at %1 dpi.")
                          .arg(qRound(printedDpi(info.size, picture, size)));
        }
        add(QString::fromStdString(picture.file), warning);
    }

    void lookAt(const PackFile& file, const Definition& definition, double tileSize) {
        constexpr double iconShare = 1.0 / 6;
        if (definition.icon.find('.') != std::string::npos) {
            lookAt(file, Picture{.file = definition.icon}, tileSize * iconShare);
        }
    }

    void lookAt(const PackFile& file, const TileStyle& style, double tileSize) {
        lookAt(file, Picture{.file = style.frame.file}, tileSize);
        lookAt(file, Picture{.file = style.ground.file}, tileSize);
        if (const std::string& font = style.font.file; !font.empty()) {
            add(QString::fromStdString(font), fontRefusal(picturePath(file.folder(), font).value_or(QString())));
        }
    }

    void spell(const QString& subject, const QString& text) { add(subject, glyphWarning(text)); }

    [[nodiscard]] const QStringList& lines() const { return lines_; }

private:
    void add(const QString& subject, const QString& warning) {
        if (!warning.isEmpty() && subjects_.insert(subject).second) {
            lines_ << subject + ": " + warning;
        }
    }

    bool thorough_;
    std::set<QString> subjects_;
    QStringList lines_;
};

void lookAtPieces(ArtWarnings& warnings, const PrintJob& job, const PackOrder& order) {
    const Pack& pack = *order.file.pack;
    const double size = job.options.tileSize;
    for (const Tile& tile : pack.tiles) {
        if (order.copiesOf(tile) == 0) {
            continue;
        }
        warnings.lookAt(order.file, tile.picture, size);
        for (const Language language : tile.picture.wholeFace ? std::vector<Language>() : job.textLanguages()) {
            warnings.spell(nameOf(tile), QString::fromStdString(tile.name.in(languageCode(language).toStdString())));
        }
        for (const Mention& mention : tile.mentions()) {
            if (const Definition* ability = pack.definitions.ability(mention.id)) {
                warnings.lookAt(order.file, *ability, size);
            }
        }
    }
    for (const Definition& marker : job.extras.ownMarkers ? pack.definitions.markers : std::vector<Definition>()) {
        warnings.lookAt(order.file, marker, size);
    }
}

void lookAtCard(ArtWarnings& warnings, const Pack& pack, Language language) {
    const RuleSheet sheet = ruleSheetOf(pack, language);
    warnings.spell(sheet.title, sheet.title + sheet.story.join(' ') + sheet.credits.join(' '));
    for (const SheetSection& section : sheet.sections) {
        for (const SheetEntry& entry : section.entries) {
            warnings.spell(entry.name.isEmpty() ? sheet.title : entry.name, entry.name + entry.text);
        }
    }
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

QStringList artWarnings(const PrintJob& job, bool thorough) {
    ArtWarnings warnings(thorough);
    for (const PackOrder& order : job.packs) {
        if (job.tiles) {
            lookAtPieces(warnings, job, order);
        }
        if (job.tiles && job.options.backs != Backs::None) {
            const PackFile& backs = job.backsOf ? *job.backsOf : order.file;
            warnings.lookAt(backs, backs.pack->back.picture, job.options.tileSize);
        }
        warnings.lookAt(order.file, order.file.pack->style, job.options.tileSize);
        warnings.spell(nameOf(*order.file.pack), captionOf(*order.file.pack));
        for (const Language language : job.cardLanguages) {
            lookAtCard(warnings, *order.file.pack, language);
        }
    }
    return warnings.lines();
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
        appendOneSided(plan.pages, playingCardPages(plan.job), doubleSided);
    }
    for (const PackOrder& order : job.cardLanguages.empty() ? std::vector<PackOrder>() : job.packs) {
        const std::vector<Page> card = cardPages(order.file, job.cardLanguages, options);
        appendOneSided(plan.pages, {card.front()}, doubleSided);
        plan.pages.insert(plan.pages.end(), card.begin() + 1, card.end());
    }
    for (const PackOrder& order : job.packs) {
        appendOneSided(plan.pages, takeOutPages(order, options), doubleSided);
    }
    if (job.board) {
        appendOneSided(plan.pages, boardPages(options, job.boardGap), doubleSided);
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
    } else {
        plan.warnings = artWarnings(job, false);
    }
    return plan;
}

} // namespace hexwright
