#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "editor/export/export.h"
#include "editor/pages/print_history.h"
#include "editor/pages/print_settings.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hexwright {
namespace {

// Turns the options of `print` into a job. The first that is wrong is kept as `mistake`.
class PrintArguments {
    Q_DECLARE_TR_FUNCTIONS(PrintArguments)
public:
    explicit PrintArguments(Call& call) : call_(call) {
        call.option({"o", "output"}, tr("the file or folder to write"), "FILE");
        call.option({"format"},
                    tr("pdf, svg, png, tiles-svg, tiles-png, cut-svg, cut-dxf, tts, nhex, html, markdown, bbcode or "
                       "overview; by default, as the "
                       "file's name says"),
                    "FORMAT");
        call.option({"printer"}, tr("print on this printer, or on “default”"), "NAME");
        call.option({"paper"},
                    tr("a4, letter, a3, or millimetres such as 200x280; by default a4, or the printer's own"), "PAPER");
        call.option({"margin"}, tr("the margin; 5 by default, and more if the printer needs it"), "MM");
        call.option({"tile-size"}, tr("corner to corner; by default the remembered size, or 37"), "MM");
        call.option({"flat-size"}, tr("the tile size, measured flat to flat"), "MM");
        call.option({"layout"}, tr("straight (default), honeycomb or spaced"), "LAYOUT");
        call.option({"bleed"}, tr("2 by default when spaced, otherwise 0"), "MM");
        call.option({"backs"}, tr("none (default), long-edge, short-edge, pattern or fold"), "BACKS");
        call.option({"back-offset"}, tr("move the backs right and down; by default the remembered offset"), "X,Y");
        call.option({"back-of"}, tr("give every tile this pack's back"), "PACK");
        call.option({"remember"}, tr("remember the tile size and the offset of the backs"));
        call.option({"style"}, tr("the ink: color (default), greyscale or outline"), "STYLE");
        call.option({"text-lang"}, tr("the language of the tiles and the rule sheet; by default the program's"),
                    "en|pl|both");
        call.option({"tiles"}, tr("only these tiles, such as hq,medic=3,borgo/mutant; or none"), "LIST");
        call.option({"changed"}, tr("only what changed since the last print"));
        call.option({"since"}, tr("only what changed since this named version, or this other pack"), "VERSION");
        call.option({"proof"}, tr("do not count this as the last print"));
        call.option({"blanks"}, tr("add blank tiles to each pack"), "N");
        call.option({"wounds"}, tr("add wound markers to each pack"), "N");
        call.option({"nets"}, tr("add net markers to each pack"), "N");
        call.option({"owners"}, tr("add owner markers to each pack"), "N");
        call.option({"markers"}, tr("add each pack's own markers"));
        call.option({"rule-sheet"}, tr("add each pack's rule sheet"));
        call.option({"card"}, tr("add each pack's rule sheet in this language"), "en|pl|both");
        call.option({"board"}, tr("add a board"));
        call.option({"board-gap"}, tr("how much wider than a tile its cells are; 4 by default"), "MM");
        call.option({"fit-test"}, tr("add outlines to lay a bought tile on"));
        call.option({"registration-test"}, tr("add a sheet that measures the offset of the backs"));
        call.option({"dpi"}, tr("the resolution of a PNG; 300 by default"), "N");
        call.option({"base-url"}, tr("where the pictures of tts, markdown or bbcode will be hosted"), "URL");
    }

    PrintJob job() {
        PrintJob job{.options = options()};
        job.extras = {count("blanks"), count("wounds"), count("nets"), count("owners"), call_.isSet("markers")};
        job.tiles = !call_.operands().isEmpty();
        if (call_.isSet("card") || call_.isSet("rule-sheet")) {
            job.cardLanguages = job.languagesOf(textLanguage("card", job.options.text));
        }
        job.board = call_.isSet("board");
        job.boardGap = number("board-gap", boardGapBounds, job.boardGap);
        job.anyPaper = !call_.isSet("paper");
        job.fitTest = call_.isSet("fit-test");
        job.registrationTest = call_.isSet("registration-test");
        if (!job.tiles && !job.board && !job.fitTest && !job.registrationTest) {
            refuse(tr("Name a pack to print."));
        }
        return job;
    }

    Destination destination() {
        Destination to{.path = call_.value("output"),
                       .dpi = number("dpi", dpiBounds, Destination().dpi),
                       .baseUrl = call_.value("base-url"),
                       .replacing = call_.replacing()};
        if (to.path.isEmpty() == call_.value("printer").isEmpty()) {
            refuse(tr("Give either -o FILE or --printer NAME."));
        }
        std::vector<const char*> spellings;
        std::ranges::transform(exportFormats, std::back_inserter(spellings), &FormatInfo::spelling);
        const QString suffix = QFileInfo(to.path).suffix().toLower();
        const auto* bySuffix = std::ranges::find_if(
            exportFormats, [&](const FormatInfo& format) { return !suffix.isEmpty() && suffix == format.suffix; });
        if (call_.isSet("format")) {
            to.format = exportFormats.at(choice("format", spellings)).format;
        } else if (bySuffix != exportFormats.end()) {
            to.format = bySuffix->format;
        } else if (!to.path.isEmpty()) {
            refuse(tr("End the file's name in .pdf, .svg, .png, .dxf, .json, .zip, .html or .md, or give --format."));
        }
        return to;
    }

    // Needs the job's packs.
    void chooseTiles(PrintJob& job) {
        if (!call_.isSet("tiles")) {
            return;
        }
        std::vector<std::string> ids;
        for (PackOrder& order : job.packs) {
            for (const Tile& tile : order.file.pack->tiles) {
                order.copies[tile.id] = 0;
                ids.push_back(tile.id);
            }
        }
        for (const QString& item : call_.value("tiles").split(',', Qt::SkipEmptyParts)) {
            if (item != "none" && !chooseTile(job, item)) {
                const std::string id = item.section('=', 0, 0).section('/', -1).toStdString();
                refuse(tr("There is no tile “%1”. Did you mean “%2”?")
                           .arg(item.section('=', 0, 0), QString::fromStdString(nearest(id, ids))));
            }
        }
    }

    [[nodiscard]] const QString& mistake() const { return mistake_; }

private:
    void refuse(const QString& why) { mistake_ = mistake_.isEmpty() ? why : mistake_; }

    double parsed(const QString& name, QString text, Bounds bounds, bool whole = false) {
        bool read = false;
        const double value = text.replace(',', '.').remove("mm").toDouble(&read);
        if (!read || !(value >= bounds.least && value <= bounds.most) || (whole && value != qRound(value))) {
            refuse((whole ? tr("--%1 takes a whole number from %2 to %3.") : tr("--%1 takes a number from %2 to %3."))
                       .arg(name, millimetres(bounds.least), millimetres(bounds.most)));
            return bounds.least;
        }
        return value;
    }

    double number(const QString& name, Bounds bounds, double otherwise) {
        return call_.isSet(name) ? parsed(name, call_.value(name), bounds) : otherwise;
    }

    int count(const QString& name) {
        return call_.isSet(name) ? qRound(parsed(name, call_.value(name), {0, mostExtras}, true)) : 0;
    }

    // The first is the default.
    int choice(const QString& name, std::span<const char* const> spellings) {
        const QStringList known(spellings.begin(), spellings.end());
        const QString given = call_.value(name).toLower().replace("colour", "color").replace("gray", "grey");
        if (call_.isSet(name) && !known.contains(given)) {
            refuse(tr("--%1 takes one of: %2.").arg(name, known.join(", ")));
        }
        return std::max(0, static_cast<int>(known.indexOf(given)));
    }

    TextLanguage textLanguage(const QString& name, TextLanguage otherwise) {
        return call_.isSet(name)
                   ? static_cast<TextLanguage>(1 + choice(name, std::span(textLanguageSpellings).subspan(1)))
                   : otherwise;
    }

    QSizeF paper() {
        const QString given = call_.isSet("paper") ? call_.value("paper").toLower() : "a4";
        for (const Paper& standard : standardPapers) {
            if (given == QString(standard.name).toLower()) {
                return standard.size;
            }
        }
        if (given.count('x') != 1) {
            refuse(tr("--paper takes a4, letter, a3, or millimetres such as 200x280."));
        }
        return {parsed("paper", given.section('x', 0, 0), paperBounds),
                parsed("paper", given.section('x', 1), paperBounds)};
    }

    PrintOptions options() {
        const PrintOptions remembered = rememberedOptions();
        PrintOptions options{.paper = paper(), .backOffset = remembered.backOffset};
        options.margin = number("margin", marginBounds, options.margin);
        options.tileSize = number("tile-size", tileSizeBounds, remembered.tileSize);
        options.tileSize = number("flat-size", {tileSizeBounds.least * apothem, tileSizeBounds.most * apothem},
                                  options.tileSize * apothem) /
                           apothem;
        if (call_.isSet("tile-size") && call_.isSet("flat-size")) {
            refuse(tr("Give either --tile-size or --flat-size."));
        }
        options.layout = static_cast<SheetLayout>(choice("layout", sheetLayoutSpellings));
        options.bleed = number("bleed", bleedBounds, usualBleed(options.layout));
        options.backs = static_cast<Backs>(choice("backs", backsSpellings));
        options.style = static_cast<InkStyle>(choice("style", inkStyleSpellings));
        options.text = textLanguage("text-lang", TextLanguage::Program);
        if (const QStringList offset = call_.value("back-offset").split(','); offset.size() == 2) {
            options.backOffset = {parsed("back-offset", offset[0], offsetBounds),
                                  parsed("back-offset", offset[1], offsetBounds)};
        } else if (call_.isSet("back-offset")) {
            refuse(tr("--back-offset takes two numbers, such as 0.5,-1."));
        }
        return options;
    }

    // `item` is [PACK/]TILE[=COPIES].
    bool chooseTile(PrintJob& job, const QString& item) {
        const QString name = item.section('=', 0, 0).trimmed();
        bool found = false;
        for (PackOrder& order : job.packs) {
            const Tile* tile = order.file.pack->tile(standardSpelling(name.section('/', -1).toStdString()));
            if (tile != nullptr &&
                (!name.contains('/') || name.section('/', 0, 0).toStdString() == order.file.pack->id)) {
                order.copies[tile->id] = item.contains('=')
                                             ? qRound(parsed("tiles", item.section('=', 1), {0, limits::copies}, true))
                                             : tile->count;
                found = true;
            }
        }
        return found;
    }

    Call& call_;
    QString mistake_;
};

bool chooseEarlierVersion(Call& call, PrintJob& job) {
    if (job.packs.size() != 1) {
        static_cast<void>(
            call.wrongCall(QCoreApplication::translate("PrintArguments", "--since goes with exactly one pack.")));
        return false;
    }
    const QString since = call.value("since");
    const PackFile& file = job.packs.front().file;
    const bool isPack = QFileInfo(since).isFile() || file.builtIn() || builtInPack(since.toStdString()) != nullptr;
    job.packs.front().since = call.loadPack(isPack ? since : call.operands().front() + '@' + since);
    return job.packs.front().since.has_value();
}

} // namespace

ExitStatus printCommand(Call& call) {
    PrintArguments arguments(call);
    call.readsFiles();
    call.writesFiles();
    if (const auto status = call.parse("PACK… -o FILE", 0, std::numeric_limits<int>::max())) {
        return *status;
    }
    PrintJob job = arguments.job();
    const Destination to = arguments.destination();
    if (!arguments.mistake().isEmpty()) {
        return call.wrongCall(arguments.mistake());
    }
    bool loaded = !call.isSet("back-of") || (job.backsOf = call.loadPack(call.value("back-of")));
    for (const QString& name : call.operands()) {
        const std::optional<PackFile> file = call.loadPack(name);
        loaded = loaded && file;
        job.packs.push_back({file.value_or(PackFile())});
    }
    if (!loaded) {
        return ExitStatus::BadInput;
    }
    arguments.chooseTiles(job);
    if (!arguments.mistake().isEmpty()) {
        return call.wrongCall(arguments.mistake());
    }
    if (call.isSet("since") && !chooseEarlierVersion(call, job)) {
        return job.packs.size() == 1 ? ExitStatus::BadInput : ExitStatus::WrongCall;
    }
    const bool onlyChanges = (call.isSet("changed") || call.isSet("since")) && !presentsPacks(to.format);
    if (onlyChanges) {
        keepOnlyChanges(job);
        if (piecesOf(job).empty() && planPrint(job).pages.empty()) {
            call.out() << nothingChanged(job) << "\n";
            return ExitStatus::Done;
        }
    }

    const bool toPrinter = to.path.isEmpty();
    const FileOutcome outcome = [&] {
        const TerminalProgress terminal;
        const Progress progress = [&](std::size_t done, std::size_t total) { return terminal.show(done + 1, total); };
        return toPrinter ? call.printers()(call.value("printer"), job, progress) : exportJob(job, to, progress);
    }();
    if (outcome.needsConsent) {
        return call.fail(to.path, outcome);
    }
    if (!outcome.ok()) {
        const QString cause =
            outcome.cancelled ? QCoreApplication::translate("PrintArguments", "Cancelled.") : outcome.error;
        return toPrinter ? call.fail(cause) : call.fail(to.path, cause);
    }
    if (to.format == ExportFormat::Pdf && !call.isSet("proof")) {
        recordPrint(job, onlyChanges);
    }
    if (call.isSet("remember")) {
        rememberMeasurements(job.options);
    }
    for (const QString& line : outcome.files + outcome.notes) {
        call.out() << line << "\n";
    }
    for (const PackOrder& order : job.packs) {
        if (!order.takeOut.isEmpty()) {
            call.out() << takeOutHeading(order) << "\n  " << order.takeOut.join("\n  ") << "\n";
        }
    }
    return ExitStatus::Done;
}

} // namespace hexwright
