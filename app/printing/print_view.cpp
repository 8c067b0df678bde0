#include "app/printing/print_view.h"

#include "app/printing/contents_form.h"
#include "app/printing/export_dialog.h"
#include "app/printing/pack_picker.h"
#include "app/printing/page_preview.h"
#include "app/printing/printer.h"
#include "app/printing/sheet_form.h"
#include "app/printing/since_chooser.h"
#include "app/printing/task_bar.h"
#include "editor/history/history_queue.h"
#include "editor/pages/print_history.h"
#include "editor/pictures/photo_loader.h"
#include "editor/widgets/saving.h"
#include "editor/widgets/scrolling.h"
#include "editor/widgets/theme.h"
#include "engine/pack/spelling.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPrintDialog>
#include <QPushButton>
#include <QSlider>

namespace hexwright {
namespace {

constexpr int paneMargin = 12;

// Wide enough for Polish at any font size.
QVBoxLayout* sidePane(QWidget* pane, int letters) {
    pane->setFixedWidth(pane->fontMetrics().horizontalAdvance('0') * letters + 2 * paneMargin);
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(paneMargin, paneMargin, paneMargin, paneMargin);
    return layout;
}

void putOnClipboard(ExportFormat format, const QByteArray& bytes) {
    auto* data = new QMimeData;
    if (format == ExportFormat::Overview) {
        data->setImageData(QImage::fromData(bytes, "png"));
    } else {
        data->setText(QString::fromUtf8(bytes));
    }
    if (format == ExportFormat::Html) {
        data->setHtml(data->text());
    }
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace

PrintView::PrintView(PackLibrary& library, QWidget* parent)
    : QWidget(parent), library_(library), packs_(new PackPicker(library)), contents_(new ContentsForm),
      preview_(new PagePreview), sheet_(new SheetForm), task_(new TaskBar), summary_(makeLabel(Tone::Body)),
      message_(makeLabel(Tone::Body)), buttons_(new QWidget) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeContentsPane());
    layout->addWidget(makePreviewPane(), 1);
    layout->addWidget(makeSheetPane());

    // Several changes at once are laid out once.
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &PrintView::refresh);
    const auto refreshSoon = [this] {
        printed_->hide(); // the page no longer shows what that PDF holds
        settling_.start(0);
    };
    connect(packs_, &PackPicker::ordersChanged, this, [this, refreshSoon] {
        sheet_->offerBacks(packs_->offered());
        offerVersions();
        refreshSoon();
    });
    connect(contents_, &OptionForm::changed, this, refreshSoon);
    connect(sheet_, &OptionForm::changed, this, refreshSoon);
    connect(contents_, &ContentsForm::pagesAdded, this, [this](Page::Kind kind) {
        refresh();
        preview_->reveal(kind);
    });
    // Damage in a photo shows only once it has been read.
    connect(&PhotoLoader::instance(), &PhotoLoader::arrived, this, [this] {
        const PrintPlan& plan = preview_->plan();
        if (isVisible() && !PhotoLoader::instance().busy() && !plan.pages.empty() &&
            artWarnings(*plan.job, false) != plan.warnings) {
            refresh();
        }
    });
    sheet_->offerBacks(packs_->offered());
}

QWidget* PrintView::makeContentsPane() {
    QPushButton* all = makeButton("printAllTiles", [] { return tr("All tiles"); });
    QPushButton* none = makeButton("printNoTiles", [] { return tr("No tiles"); });
    connect(all, &QPushButton::clicked, this, [this] { packs_->chooseAllTiles(true); });
    connect(none, &QPushButton::clicked, this, [this] { packs_->chooseAllTiles(false); });
    auto* row = new QHBoxLayout;
    row->addWidget(all);
    row->addWidget(none);
    auto* pane = new QWidget;
    QVBoxLayout* layout = sidePane(pane, 38);
    layout->addWidget(packs_, 1);
    layout->addLayout(row);
    layout->addWidget(contents_);
    return pane;
}

QWidget* PrintView::makePreviewPane() {
    constexpr double stepsInOne = 20;
    auto* zoom = new QSlider(Qt::Horizontal);
    zoom->setRange(qRound(stepsInOne), qRound(PagePreview::mostZoom * stepsInOne));
    zoom->setMinimumWidth(40);
    zoom->setMaximumWidth(110);
    onLanguage(zoom, [zoom] { zoom->setAccessibleName(tr("Zoom")); });
    connect(zoom, &QSlider::valueChanged, preview_, [this](int value) { preview_->setZoom(value / stepsInOne); });
    connect(preview_, &PagePreview::zoomChanged, zoom, [zoom](double now) {
        const QSignalBlocker quiet(zoom);
        zoom->setValue(qRound(now * stepsInOne));
    });
    summary_->setObjectName("printSummary");
    summary_->setMinimumWidth(1);
    message_->setObjectName("printMessage");
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long path must not widen the window
    printed_ = makeButton("printCounts", [] { return tr("I have printed this PDF"); });
    onLanguage(printed_, [this] { printed_->setToolTip(tr("“Only changes” then leaves out what it holds.")); });
    printed_->hide();
    connect(printed_, &QPushButton::clicked, this, &PrintView::countPdfAsPrinted);
    auto* foot = new QGridLayout;
    foot->setContentsMargins(paneMargin, 2, paneMargin, 8);
    foot->addWidget(message_, 0, 0, 1, 3);
    foot->addWidget(printed_, 1, 0, 1, 3, Qt::AlignLeft);
    foot->addWidget(summary_, 2, 0);
    foot->addWidget(makeLabel(Tone::Quiet, [] { return tr("Zoom"); }), 2, 1);
    foot->addWidget(zoom, 2, 2);
    foot->setColumnStretch(0, 1);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(preview_, 1);
    layout->addLayout(foot);
    return pane;
}

QWidget* PrintView::makeSheetPane() {
    QPushButton* pdf = makeButton("printSavePdf", [] { return tr("Save as PDF…"); });
    QPushButton* printer = makeButton("printToPrinter", [] { return tr("Print…"); });
    QPushButton* other = makeButton("printExport", [] { return tr("Export…"); });
    QPushButton* share = makeButton("printShare", [] { return tr("Show it online…"); });
    pdf->setDefault(true);
    const auto exportIfChosen = [this](const std::optional<Destination>& destination) {
        if (destination && destination->path.isEmpty()) {
            copy(*destination);
        } else if (destination) {
            exportTo(*destination);
        }
    };
    connect(pdf, &QPushButton::clicked, this,
            [this, exportIfChosen] { exportIfChosen(askPath(this, {}, fileStem())); });
    connect(other, &QPushButton::clicked, this,
            [this, exportIfChosen] { exportIfChosen(askExport(this, fileStem(), false)); });
    connect(share, &QPushButton::clicked, this,
            [this, exportIfChosen] { exportIfChosen(askExport(this, fileStem(), true)); });
    connect(printer, &QPushButton::clicked, this, &PrintView::print);
    auto* grid = new QGridLayout(buttons_);
    grid->setContentsMargins({});
    grid->addWidget(pdf, 0, 0, 1, 2);
    grid->addWidget(printer, 1, 0);
    grid->addWidget(other, 1, 1);
    grid->addWidget(share, 2, 0, 1, 2);

    QScrollArea* scroll = scrolling(sheet_);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* pane = new QWidget;
    QVBoxLayout* layout = sidePane(pane, 42);
    layout->addWidget(scroll, 1);
    layout->addWidget(task_);
    layout->addWidget(buttons_);
    return pane;
}

void PrintView::showPack(const PackFile& file) {
    edited_.clear();
    packs_->showPack(file);
}

void PrintView::showChanges(const PackFile& file, const PackFile& since) {
    showPack(file);
    contents_->askForChanges();
    contents_->since().choose(file.path, since);
}

void PrintView::offerVersions() {
    const std::vector<PackOrder> orders = packs_->orders();
    contents_->since().offerVersionsOf(orders.size() == 1 ? orders.front().file.path : QString());
}

void PrintView::countPdfAsPrinted() {
    printed_->hide();
    const auto record = [pdf = std::exchange(recordPdf_, {})] {
        pdf();
        return std::nullopt;
    };
    queueForHistory(record, this, [this](const auto& /*failure*/) {
        offerVersions();
        refresh();
    });
}

void PrintView::movePack(const QString& from, const PackFile& file) {
    edited_.erase(from);
    packs_->movePack(from, file);
}

void PrintView::showEvent(QShowEvent* /*event*/) {
    for (const auto& edited : std::exchange(edited_, {})) {
        packs_->followPack(edited.second);
    }
    offerVersions();
    refresh();
}

PrintJob PrintView::job() const {
    PrintJob job{.packs = packs_->orders(), .options = sheet_->options()};
    contents_->applyTo(job);
    sheet_->applyTo(job);
    if (contents_->onlyChanges()) {
        if (job.packs.size() == 1) {
            job.packs.front().since = contents_->since().version();
        }
        keepOnlyChanges(job);
    }
    return job;
}

void PrintView::refresh() {
    settling_.stop();
    if (!isVisible()) {
        return;
    }
    const PrintJob now = job();
    PrintPlan plan = planPrint(now);
    const std::vector<Piece> pieces = piecesOf(now);
    if (plan.pages.empty() && pieces.empty() && now.tiles && paperRefusal(now.options).isEmpty()) {
        plan.refusal = contents_->onlyChanges() && !now.packs.empty() ? nothingChanged(now)
                                                                      : tr("Tick the packs or tiles to print.");
    }
    const auto markers = static_cast<int>(std::ranges::count_if(pieces, &Piece::round));
    QStringList parts{tr("%n page(s)", nullptr, static_cast<int>(plan.pages.size()))};
    const auto cards = static_cast<int>(std::ranges::count(pieces, Piece::Kind::Card, &Piece::kind));
    const auto faces = static_cast<int>(std::ranges::count(pieces, Piece::Kind::OtherFace, &Piece::kind));
    if (const int tiles = static_cast<int>(pieces.size()) - markers - cards - faces;
        now.tiles && (tiles > 0 || cards == 0)) {
        parts << tr("%n tile(s)", nullptr, tiles);
    }
    if (now.tiles && faces > 0) {
        parts << tr("%n other face(s) to glue on", nullptr, faces);
    }
    if (now.tiles && cards > 0) {
        parts << tr("%n card(s)", nullptr, cards);
        const auto forEveryone = [](const PackOrder& order) {
            return order.file.pack->ofTable && order.file.pack->enters == Entry::Card;
        };
        if (std::ranges::any_of(now.packs, forEveryone)) {
            parts.back() = tr("%1, a set for each player").arg(parts.back());
        }
    }
    if (markers > 0) {
        parts << tr("%n marker(s)", nullptr, markers);
    }
    if (std::ranges::any_of(now.packs, [](const PackOrder& order) { return !order.takeOut.isEmpty(); })) {
        parts << tr("a list of what to take out");
    }
    summary_->setText(plan.pages.empty() ? QString() : parts.join("  ·  "));
    say(plan.warnings);
    buttons_->setEnabled(!plan.pages.empty() && !task_->busy());
    preview_->setPlan(std::move(plan));
}

void PrintView::say(const QStringList& lines, bool failure) {
    constexpr int mostLines = 4;
    QStringList shown = lines.mid(0, mostLines);
    if (lines.size() > mostLines) {
        shown << tr("…and %1 more").arg(lines.size() - mostLines);
    }
    QPalette colors;
    if (failure) {
        colors.setColor(QPalette::WindowText, dangerColor(palette()));
    }
    message_->setPalette(colors);
    message_->setText(shown.join('\n'));
    message_->setToolTip(lines.size() > mostLines ? plainToolTip(lines.mid(0, 40).join('\n')) : QString());
    message_->setVisible(!lines.isEmpty());
}

QString PrintView::fileStem() const {
    const PrintJob now = job();
    return now.packs.size() == 1 ? QString::fromStdString(idFrom(now.packs.front().file.pack->id)) : "hexwright";
}

void PrintView::exportTo(Destination destination) {
    if (!settleEncodings()) {
        return;
    }
    const PrintJob now = job();
    destination.replacing.named = destination.path;
    const auto askAndRepeat = [this, destination](const FileOutcome& outcome) {
        Destination again = destination;
        again.replacing.agreed = consentsTo(this, outcome);
        if (again.replacing.agreed) {
            exportTo(again);
        }
        return again.replacing.agreed;
    };
    run(
        now, destination.format == ExportFormat::Pdf ? Product::Pdf : Product::Other,
        [now, destination](const Progress& progress) { return exportJob(now, destination, progress); }, askAndRepeat);
}

void PrintView::copy(const Destination& destination) {
    if (task_->busy() || !settleEncodings()) {
        return;
    }
    beginTask();
    const auto bytes = std::make_shared<QByteArray>();
    task_->start([now = job(), destination,
                  bytes](const Progress& progress) { return presentJob(now, destination, *bytes, progress); },
                 [this, format = destination.format, bytes](const FileOutcome& outcome) {
                     refresh();
                     if (outcome.ok()) {
                         putOnClipboard(format, *bytes);
                         say(QStringList(tr("Copied to the clipboard.")) + outcome.notes);
                     } else if (!outcome.cancelled) {
                         say({outcome.error}, true);
                     }
                     emit finished(outcome);
                 });
}

// A disabled button hands the focus on, so it is given back afterwards.
void PrintView::beginTask() {
    if (QWidget* pressed = window()->focusWidget(); buttons_->isAncestorOf(pressed)) {
        const auto giveBack = [pressed] {
            if (pressed->isVisible()) {
                pressed->setFocus();
            }
        };
        connect(this, &PrintView::finished, pressed, giveBack, Qt::SingleShotConnection);
    }
    printed_->hide();
    buttons_->setEnabled(false);
}

bool PrintView::settleEncodings() {
    PrintJob now = job();
    const auto settled = [this](PackOrder& order) { return settleEncoding(this, library_, order.file); };
    return std::all_of(now.packs.begin(), now.packs.end(), settled) &&
           (!now.backsOf || settleEncoding(this, library_, *now.backsOf));
}

void PrintView::print() {
    if (!settleEncodings()) {
        return;
    }
    const PrintJob now = job();
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    preparePrinter(*printer, now);
    const bool sidesLost = printsBothSides(now) && printer->duplex() == QPrinter::DuplexNone;
    if (QPrintDialog(printer.get(), this).exec() == QDialog::Accepted) {
        if (sidesLost && printer->duplex() == QPrinter::DuplexNone) { // the user may have chosen a printer with two
            setSides(*printer, now);
        }
        run(now, printer->pageRanges().isEmpty() ? Product::Paper : Product::Other,
            [now, printer](const Progress& progress) { return printOn(*printer, now, progress); });
    }
}

void PrintView::run(const PrintJob& job, Product product, const std::function<FileOutcome(const Progress&)>& task,
                    const std::function<bool(const FileOutcome&)>& repeated) {
    if (task_->busy()) {
        return;
    }
    beginTask();
    // The record reads every picture again, so it is made on the task's thread.
    const auto record = [job, added = contents_->onlyChanges()] { recordPrint(job, added); };
    const auto recorded = [task, record, product](const Progress& progress) {
        FileOutcome outcome = task(progress);
        if (outcome.ok() && product == Product::Paper) {
            record();
        }
        return outcome;
    };
    task_->start(recorded, [this, repeated, record, product, job](FileOutcome outcome) {
        if (outcome.needsConsent) {
            if (repeated(outcome)) {
                return;
            }
            outcome = {.cancelled = true};
        }
        if (outcome.ok() && product != Product::Other && job.tiles) {
            recordPdf_ = record;
            printed_->setVisible(product == Product::Pdf);
            for (const PackOrder& order : product == Product::Pdf ? job.packs : std::vector<PackOrder>()) {
                keepVersionSoon(order.file, KeptFor::Exported);
            }
        }
        refresh();
        if (!outcome.ok()) {
            say({outcome.cancelled ? tr("Cancelled. Nothing was written.") : outcome.error}, !outcome.cancelled);
        } else if (outcome.files.isEmpty()) {
            say(QStringList(tr("Sent to the printer.")) + outcome.notes);
        } else {
            const QString last = QDir::toNativeSeparators(outcome.files.back());
            const auto others = static_cast<int>(outcome.files.size()) - 1;
            say(QStringList(others == 0 ? tr("Saved %1").arg(last)
                                        : tr("Saved %1 and %n other file(s)", nullptr, others).arg(last)) +
                outcome.notes);
        }
        emit finished(outcome);
    });
}

} // namespace hexwright
