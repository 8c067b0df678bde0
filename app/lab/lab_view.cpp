#include "app/lab/lab_view.h"

#include "app/lab/report_pane.h"
#include "app/lab/study_form.h"
#include "app/narration/balance_text.h"
#include "app/table/exports.h"
#include "editor/document/pack_changes.h"
#include "editor/files/file_access.h"
#include "editor/files/json_text.h"
#include "editor/history/history_queue.h"
#include "editor/library/pack_library.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/encoding_dialog.h"
#include "editor/widgets/pack_labels.h"
#include "editor/widgets/saving.h"
#include "editor/widgets/scrolling.h"
#include "engine/balance/applying.h"
#include "engine/balance/balance_report.h"
#include "engine/lab/lab_report.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QThread>
#include <QtConcurrent/QtConcurrentRun>

namespace hexwright {

LabView::LabView(PackLibrary& library)
    : library_(library), form_(new StudyForm), runs_(new RunBar), report_(new ReportPane), start_(new QPushButton),
      save_(makeButton("labSave", [] { return tr("Save the report…"); })), progress_(new QProgressBar),
      status_(makeLabel(Tone::Quiet)) {
    auto* rule = new QFrame;
    rule->setFixedWidth(1);
    rule->setAutoFillBackground(true);
    rule->setBackgroundRole(QPalette::Midlight);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(buildSide());
    row->addWidget(rule);
    auto* results = new QVBoxLayout;
    results->addWidget(runs_);
    results->addWidget(report_, 1);
    row->addLayout(results, 1);

    polling_.setInterval(250);
    connect(&polling_, &QTimer::timeout, this, &LabView::poll);
    connect(start_, &QPushButton::clicked, this, [this] { running() ? stop() : start(); });
    connect(new QShortcut(QKeySequence("F5"), this), &QShortcut::activated, start_, &QPushButton::click);
    connect(save_, &QPushButton::clicked, this, &LabView::chooseReportFile);
    connect(form_, &StudyForm::changed, this, [this] {
        refreshControls();
        if (!shown_.findings && !shown_.balancing) {
            presentMessage();
        }
    });
    connect(report_, &ReportPane::gameRequested, this, &LabView::replay);
    connect(report_, &ReportPane::editsApplied, this, &LabView::applyEdits);
    connect(report_, &ReportPane::balancingRequested, this, &LabView::balanceShown);
    connect(runs_, &RunBar::forgotten, this, [this] {
        notice_ = Notice::Welcome;
        putOnShow({});
    });
    connect(runs_, &RunBar::opened, this, [this](const std::optional<LabRun>& run) {
        notice_ = run ? Notice::Welcome : Notice::RunUnreadable;
        putOnShow(run.value_or(LabRun()));
    });
    connect(&library, &PackLibrary::changed, this, &LabView::offerPacks);
    connect(&replaying_, &QFutureWatcherBase::finished, this, [this] {
        const std::optional<GameRecord> record = replaying_.result();
        refreshControls();
        if (record && !replayStopped_) {
            emit replayReady(*record, {shown_.files});
        }
    });
    onLanguage(this, [this] {
        offerPacks();
        if (isVisible()) {
            runs_->refresh();
        }
        presentReport();
    });
}

LabView::~LabView() {
    stopReplay();
}

QWidget* LabView::buildSide() {
    constexpr int margin = 12;
    start_->setObjectName("labStart");
    start_->setDefault(true);
    start_->setToolTip("F5");
    status_->setObjectName("labStatus");
    status_->setWordWrap(false);
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    QSizePolicy policy = progress_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(policy);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(save_);
    buttons->addWidget(start_, 1);
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().horizontalAdvance('0') * 38 + 2 * margin);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(margin, margin, margin, margin);
    QScrollArea* scrolled = scrolling(form_);
    scrolled->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->addWidget(scrolled, 1);
    column->addWidget(progress_);
    column->addWidget(status_);
    column->addLayout(buttons);
    return side;
}

std::vector<LabPack> LabView::packsOnOffer() const {
    std::vector<LabPack> packs;
    std::vector<PackFile> open;
    std::ranges::transform(library_.openPacks(), std::back_inserter(open), &OpenPack::file);
    for (const OpenPack& one : library_.openPacks()) {
        packs.push_back({one.file, one.number, labelAmong(open, one.file)});
    }
    for (const PackFile& file : versions_) {
        packs.push_back({file, 0, LabText::name(*file.pack) + ' ' + QString::fromStdString(file.pack->version)});
    }
    for (const PackFile& file : library_.packs()) {
        if (std::ranges::count(versions_, file.path, &PackFile::path) == 0) {
            packs.push_back({file, 0, labelAmong(library_.packs(), file)});
        }
    }
    return packs;
}

void LabView::offerPacks() {
    form_->offer(packsOnOffer());
}

LabPack LabView::onOffer(const PackFile& file) const {
    const std::vector<OpenPack>& open = library_.openPacks();
    const auto found = std::ranges::find(open, file.path, [](const OpenPack& one) { return one.file.path; });
    return {file, found != open.end() ? found->number : 0};
}

void LabView::measure(const PackFile& file) {
    offerPacks();
    form_->chooseSubject(onOffer(file));
    start();
}

void LabView::compare(const PackFile& earlier, const PackFile& later) {
    versions_ = {earlier};
    if (PackHistory::isVersion(later.path)) {
        versions_.push_back(later);
    }
    offerPacks();
    form_->chooseVersions({earlier}, onOffer(later));
    finish();
    runs_->showNone();
    notice_ = Notice::VersionsChosen;
    putOnShow({});
}

bool LabView::hasQuestion() const {
    const StudyRequest request = form_->question().study;
    return request.gameCount() > 0 &&
           (request.kind != StudyKind::Sweep || settingsOf(request.subject, request.sweep).size() > 1);
}

// Or a value that is applied from the report would go to a copy.
void LabView::movePack(const QString& from, const PackFile& file) {
    for (PackFile& one : shown_.files) {
        one.path = one.path == from ? file.path : one.path;
    }
}

void LabView::start() {
    if (!hasQuestion()) {
        return;
    }
    for (PackFile& file : form_->files()) {
        if (file.needsEncoding) {
            if (!settleEncoding(this, library_, file)) {
                return;
            }
            offerPacks();
        }
    }
    begin(form_->question());
    for (const PackFile& file : running() ? form_->files() : std::vector<PackFile>()) {
        keepVersionSoon(file, KeptFor::Measured);
    }
}

void LabView::begin(const LabQuestion& question) {
    finish();
    runs_->showNone();
    putOnShow({QDateTime::currentDateTime(), question.files});
    for (const PackFile& file : shown_.files) {
        if (!file.ok && std::ranges::find(refused_, file.pack, &PackFile::pack) == refused_.end()) {
            refused_.push_back(file);
        }
    }
    Problems problems;
    if (!refused_.empty()) {
        presentReport();
        return;
    }
    if (question.balance && question.balance->canBePlayed(problems)) {
        balancer_ = std::make_unique<BalanceRun>(*question.balance, QThread::idealThreadCount());
        shown_.balancing = balancer_->balancing();
    } else if (const auto study = question.balance ? nullptr : Study::of(question.study, problems)) {
        run_ = std::make_unique<StudyRun>(study, QThread::idealThreadCount());
        shown_.findings = run_->findings();
    } else {
        refused_.push_back({shown_.files.front().pack, problems});
    }
    clock_.start();
    polling_.start();
    presentReport();
}

void LabView::balanceShown() {
    begin({.files = shown_.files, .balance = form_->chooseBalancing(shown_.findings.value().plan())});
}

void LabView::stop() {
    run_ != nullptr ? run_->cancel() : balancer_->cancel();
}

void LabView::finish() {
    if (!running()) {
        return;
    }
    stop();
    if (run_ != nullptr) {
        shown_.findings = run_->findings();
    } else {
        while (!balancer_->waitFor(std::chrono::seconds(1))) {
        }
        shown_.balancing = balancer_->balancing();
    }
    run_.reset();
    balancer_.reset();
    if (shown_.findings ? shown_.games() > 0 : shown_.balancing->now.has_value()) {
        runs_->keep(shown_);
    }
}

void LabView::putOnShow(LabRun run) {
    stopReplay();
    shown_ = std::move(run);
    refused_.clear();
    presentReport();
}

void LabView::poll() {
    if (!running()) {
        polling_.stop();
        return;
    }
    constexpr std::chrono::milliseconds now(0);
    if (run_ != nullptr ? run_->waitFor(now) : balancer_->waitFor(now)) {
        finish();
    } else if (run_ != nullptr) {
        shown_.findings = run_->findings();
    } else {
        shown_.balancing = balancer_->balancing();
    }
    if (!running() || isVisible()) {
        presentReport();
    }
}

void LabView::presentReport() {
    refreshControls();
    runs_->tellChanges(running() || shown_.games() == 0 ? std::vector<PackFile>() : shown_.files, packsOnOffer());
    if (shown_.findings) {
        report_->present(*shown_.findings, running(), {shown_.files});
    } else if (shown_.balancing) {
        report_->present(*shown_.balancing, {shown_.files});
    } else {
        presentMessage();
    }
}

void LabView::presentMessage() {
    if (refused_.empty() && notice_ == Notice::VersionsChosen) {
        report_->presentMessage(
            {tr("The two versions are ready"),
             {tr("Choose the opponents and the number of games at the left, and press “Measure”.")}});
    } else if (refused_.empty() && notice_ == Notice::RunUnreadable) {
        report_->presentMessage({tr("This run cannot be opened"),
                                 {tr("Its file is damaged, or comes from a later release.")},
                                 Figure::Mood::Bad});
    } else if (refused_.empty()) {
        report_->presentMessage(
            {tr("Is your faction fair?"),
             {tr("The computer plays it hundreds of times, from both seats, and tells you how often it wins, which "
                 "tiles pull their weight, and what a change would do."),
              {},
              form_->question().balance ? tr("Pick the packs at the left, and press “Balance”. It takes a few minutes.")
                                        : tr("Pick a question and the packs at the left, and press “Measure”. Then "
                                             "click any figure to watch a "
                                             "game behind it.")}});
    } else {
        LabVerdict refusal{tr("These games cannot be played"), {}, Figure::Mood::Bad};
        for (const PackFile& file : refused_) {
            for (const Problem& problem : file.problems) {
                refusal.remarks << (file.path.isEmpty() ? describe(problem)
                                                        : diagnostic(problem, LabText::name(*file.pack)));
            }
        }
        report_->presentMessage(refusal);
    }
}

void LabView::refreshControls() {
    const LabQuestion question = form_->question();
    start_->setText(running() ? tr("Stop") : question.balance ? tr("Balance") : tr("Measure"));
    start_->setEnabled(running() || hasQuestion());
    save_->setEnabled(shown_.games() > 0 && !running());
    runs_->setEnabled(!running());
    progress_->setVisible(running());
    status_->setText(replaying_.isRunning()            ? tr("Playing that game again…")
                     : running()                       ? showProgress()
                     : question.study.gameCount() == 0 ? tr("Tick more factions.")
                     : !hasQuestion()                  ? tr("The range holds only today's value.")
                     : question.balance ? tr("Games at most: %1").arg(LabText::count(question.balance->mostGames()))
                                        : tr("Games in all: %1").arg(LabText::count(question.study.gameCount())));
}

QString LabView::showProgress() {
    const std::int64_t played = shown_.games();
    const std::int64_t all =
        std::max<std::int64_t>(shown_.findings ? shown_.findings->study->gameCount() : shown_.balancing->mostGames, 1);
    progress_->setValue(static_cast<int>(played * progress_->maximum() / all));
    QString count = tr("%1 of %2").arg(LabText::count(played), LabText::count(all));
    if (played == 0) {
        return count;
    }
    // The balancer stops as soon as it has its answer.
    const std::int64_t seconds = 1 + clock_.elapsed() * (all - played) / played / 1000;
    return count + " · " +
           (seconds < 100
                ? (shown_.findings ? tr("about %1 s left") : tr("up to %1 s left")).arg(seconds)
                : (shown_.findings ? tr("about %1 min left") : tr("up to %1 min left")).arg((seconds + 30) / 60));
}

void LabView::chooseReportFile() {
    QStringList filters{tr("Text (*.txt)"), "JSON (*.json)"};
    if (shown_.findings) {
        filters.insert(1, tr("Spreadsheet (*.csv)"));
    }
    QFileDialog dialog(this, tr("Save the report"));
    dialog.setNameFilters(filters);
    dialog.selectFile(portablePath(QString::fromStdString(shown_.files.front().pack->id)));
    if (const QString path = chooseSavePath(dialog); !path.isEmpty()) {
        saveReport(path);
    }
}

bool LabView::saveReport(const QString& path) {
    const std::optional<Findings>& findings = shown_.findings;
    if (!findings && !shown_.balancing) {
        return false;
    }
    QStringList inputs;
    std::ranges::transform(shown_.files, std::back_inserter(inputs), &PackFile::path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    return Exports::write(
        this, path,
        suffix == "json"  ? jsonText(findings ? labReport(*findings) : balanceReport(*shown_.balancing)).toStdString()
        : !findings       ? BalanceText::report(*shown_.balancing).toStdString()
        : suffix == "csv" ? labCsv(*findings)
                          : LabText::report(*findings).toStdString(),
        inputs);
}

void LabView::replay(GameRef game) {
    if (!shown_.findings) {
        return;
    }
    if (!shown_.replayable) {
        tell(this, tr("Another release of Hexwright played these games, and this one may play them otherwise. Measure "
                      "again to watch one."));
        return;
    }
    stopReplay();
    replayStopped_ = false;
    replaying_.setFuture(QtConcurrent::run(
        [this, study = shown_.findings->study, game] { return study->replay(game, replayStopped_); }));
    refreshControls();
}

void LabView::stopReplay() {
    replayStopped_ = true;
    replaying_.waitForFinished();
}

void LabView::applyEdits(const std::shared_ptr<const Pack>& pack, const std::vector<DialChange>& edits) {
    const auto file = std::ranges::find(shown_.files, pack, &PackFile::pack);
    if (file == shown_.files.end()) {
        return;
    }
    const auto ofTile =
        std::ranges::find(edits, PartKind::Tile, [](const DialChange& edit) { return edit.dial.part.kind; });
    const QString tileId = ofTile != edits.end() ? QString::fromStdString(ofTile->dial.part.id) : QString();
    if (shown_.balancing) {
        applyProposal(*file, tileId, edits);
    } else {
        emit changeRequested(PackFile(*file), tr("Apply the value"), tileId,
                             [edits](Pack& edited) { turnDials(edited, edits); });
    }
}

void LabView::applyProposal(const PackFile& file, const QString& tileId, const std::vector<DialChange>& edits) {
    const std::vector<LabPack> offered = packsOnOffer();
    const auto found = std::ranges::find(offered, file.path, [](const LabPack& one) { return one.file.path; });
    Pack today = *(found != offered.end() ? found->file : file).pack;
    const std::vector<BalanceProposal> proposals = shown_.balancing.value().proposals;
    withdrawProposals(today, *file.pack, proposals);
    const auto fitted = fittedTo(today, edits);
    if (!fitted) {
        tell(this, tr("%1 has changed too much since this run for that proposal. Balance it again.")
                       .arg(LabText::name(today)));
        return;
    }
    const auto request = [this, file, tileId, proposals, fitting = *fitted] {
        emit changeRequested(file, tr("Apply the proposal"), tileId, [file, proposals, fitting](Pack& edited) {
            withdrawProposals(edited, *file.pack, proposals);
            turnDials(edited, fitting);
        });
    };
    if (describeChanges(*file.pack, today).isEmpty()) {
        request();
    } else {
        askBefore(this,
                  tr("You have changed %1 since this run, so the proposal's win rate may no longer hold. Apply it all "
                     "the same?")
                      .arg(LabText::name(today)),
                  request);
    }
}

// The form catches up with the editor here, and not at each key stroke.
void LabView::showEvent(QShowEvent* event) {
    offerPacks();
    runs_->refresh();
    presentReport();
    QWidget::showEvent(event);
}

// A replay that arrives later must not pull the user off another page.
void LabView::hideEvent(QHideEvent* event) {
    replayStopped_ = true;
    QWidget::hideEvent(event);
}

void LabView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        QTimer::singleShot(0, this, &LabView::presentReport);
    }
    QWidget::changeEvent(event);
}

} // namespace hexwright
