#include "app/lab/lab_view.h"

#include "app/lab/report_pane.h"
#include "app/lab/study_form.h"
#include "app/narration/lab_text.h"
#include "app/table/exports.h"
#include "editor/files/json_text.h"
#include "editor/history/history_queue.h"
#include "editor/library/pack_library.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/encoding_dialog.h"
#include "editor/widgets/saving.h"
#include "engine/lab/lab_report.h"

#include "editor/widgets/pack_labels.h"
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
    : library_(library), form_(new StudyForm), report_(new ReportPane), start_(new QPushButton),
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
    row->addWidget(report_, 1);

    polling_.setInterval(250);
    connect(&polling_, &QTimer::timeout, this, &LabView::poll);
    connect(start_, &QPushButton::clicked, this, [this] { running() ? run_->cancel() : start(); });
    connect(new QShortcut(QKeySequence("F5"), this), &QShortcut::activated, start_, &QPushButton::click);
    connect(save_, &QPushButton::clicked, this, &LabView::chooseReportFile);
    connect(form_, &StudyForm::changed, this, &LabView::refreshControls);
    connect(report_, &ReportPane::gameRequested, this, &LabView::replay);
    connect(report_, &ReportPane::settingApplied, this, &LabView::applySetting);
    connect(&library, &PackLibrary::changed, this, &LabView::offerPacks);
    connect(&replaying_, &QFutureWatcherBase::finished, this, [this] {
        const std::optional<GameRecord> record = replaying_.result();
        refreshControls();
        if (record && !replayStopped_) {
            emit replayReady(*record, folders_);
        }
    });
    onLanguage(this, [this] {
        offerPacks();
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
    column->addWidget(form_, 1);
    column->addWidget(progress_);
    column->addWidget(status_);
    column->addLayout(buttons);
    return side;
}

void LabView::offerPacks() {
    std::vector<LabPack> packs;
    if (edited_) {
        packs.push_back({*edited_, true, LabText::name(*edited_->pack).simplified()});
    }
    for (const PackFile& file : versions_) {
        packs.push_back({file, false, LabText::name(*file.pack) + ' ' + QString::fromStdString(file.pack->version)});
    }
    for (const PackFile& file : library_.packs()) {
        if (std::ranges::count(versions_, file.path, &PackFile::path) == 0) {
            packs.push_back({file, false, labelAmong(library_.packs(), file)});
        }
    }
    form_->offer(packs);
}

void LabView::measure(const PackFile& file) {
    edited_ = file;
    offerPacks();
    form_->chooseSubject({file, true});
    start();
}

void LabView::compare(const PackFile& earlier, const PackFile& later) {
    const bool edited = !PackHistory::isVersion(later.path);
    versions_ = {earlier};
    (edited ? edited_.emplace() : versions_.emplace_back()) = later;
    offerPacks();
    form_->chooseVersions({earlier}, {later, edited});
    start();
}

bool LabView::hasQuestion() const {
    const StudyRequest request = form_->request();
    return request.gameCount() > 0 &&
           (request.kind != StudyKind::Sweep || settingsOf(request.subject, request.sweep).size() > 1);
}

// The form catches up when it is next shown, and not at each key stroke in the editor.
void LabView::updatePack(const PackFile& file) {
    movePack(file.path, file);
}

void LabView::movePack(const QString& from, const PackFile& file) {
    if (edited_ && edited_->path == from) {
        edited_ = file;
    }
    // Or a value that is applied from the report would go to a copy.
    for (PackFile& one : measured_) {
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
    stopReplay();
    run_.reset();
    findings_.reset();
    measured_ = form_->files();
    refused_.clear();
    folders_ = {measured_};
    for (const PackFile& file : measured_) {
        if (!file.ok && std::ranges::find(refused_, file.pack, &PackFile::pack) == refused_.end()) {
            refused_.push_back(file);
        }
    }
    Problems problems;
    if (const auto study = refused_.empty() ? Study::of(form_->request(), problems) : nullptr) {
        run_ = std::make_unique<StudyRun>(study, QThread::idealThreadCount());
        findings_ = run_->findings();
        for (const PackFile& file : measured_) {
            keepVersionSoon(file, KeptFor::Measured);
        }
        clock_.start();
        polling_.start();
    } else if (refused_.empty()) {
        refused_.push_back({measured_.front().pack, problems});
    }
    presentReport();
}

void LabView::poll() {
    if (!running()) {
        polling_.stop();
        return;
    }
    const bool over = run_->waitFor(std::chrono::milliseconds(0));
    findings_ = run_->findings();
    if (over) {
        run_.reset();
    }
    if (over || isVisible()) {
        presentReport();
    }
}

void LabView::presentReport() {
    refreshControls();
    if (findings_) {
        report_->present(*findings_, running(), folders_);
    } else if (refused_.empty()) {
        report_->presentMessage(
            {tr("Is your faction fair?"),
             {tr("The computer plays it hundreds of times, from both seats, and tells you how often it wins, which "
                 "tiles pull their weight, and what a change would do."),
              {},
              tr("Pick a question and the packs at the left, and press “Measure”. Then click any figure to watch a "
                 "game behind it."),
              {},
              tr("To measure a pack that you have not saved, press “Measure” in the editor.")}});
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
    const std::int64_t planned = form_->request().gameCount();
    start_->setText(running() ? tr("Stop") : tr("Measure"));
    start_->setEnabled(running() || hasQuestion());
    save_->setEnabled(findings_ && !running());
    progress_->setVisible(running());
    QString status = planned == 0    ? tr("Tick more factions.")
                     : hasQuestion() ? tr("Games in all: %1").arg(LabText::count(planned))
                                     : tr("The range holds only today's value.");
    if (running() && findings_) {
        const std::int64_t played = findings_->gamesPlayed();
        const std::int64_t all = findings_->study->gameCount();
        progress_->setValue(static_cast<int>(played * progress_->maximum() / all));
        status = tr("%1 of %2").arg(LabText::count(played), LabText::count(all));
        if (played > 0) {
            const std::int64_t seconds = 1 + clock_.elapsed() * (all - played) / played / 1000;
            status += " · " + (seconds < 100 ? tr("about %1 s left").arg(seconds)
                                             : tr("about %1 min left").arg((seconds + 30) / 60));
        }
    }
    status_->setText(replaying_.isRunning() ? tr("Playing that game again…") : status);
}

void LabView::chooseReportFile() {
    const QStringList filters{tr("Text (*.txt)"), tr("Spreadsheet (*.csv)"), "JSON (*.json)"};
    QFileDialog dialog(this, tr("Save the report"));
    dialog.setNameFilters(filters);
    if (const QString path = chooseSavePath(dialog); !path.isEmpty()) {
        saveReport(path);
    }
}

bool LabView::saveReport(const QString& path) {
    if (!findings_) {
        return false;
    }
    QStringList inputs;
    std::ranges::transform(measured_, std::back_inserter(inputs), &PackFile::path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    return Exports::write(this, path,
                          suffix == "json"  ? jsonText(labReport(*findings_)).toStdString()
                          : suffix == "csv" ? labCsv(*findings_)
                                            : LabText::report(*findings_).toStdString(),
                          inputs);
}

void LabView::replay(GameRef game) {
    if (!findings_) {
        return;
    }
    stopReplay();
    replayStopped_ = false;
    replaying_.setFuture(
        QtConcurrent::run([this, study = findings_->study, game] { return study->replay(game, replayStopped_); }));
    refreshControls();
}

void LabView::stopReplay() {
    replayStopped_ = true;
    replaying_.waitForFinished();
}

void LabView::applySetting(int setting) {
    if (!findings_) {
        return;
    }
    const Sweep& sweep = findings_->plan().sweep;
    const auto file =
        std::ranges::find_if(measured_, [&](const PackFile& one) { return one.pack->tile(sweep.tile) != nullptr; });
    emit changeRequested(*file, QString::fromStdString(sweep.tile),
                         [knob = sweep.knob, setting](Tile& tile) { tile = withSetting(tile, knob, setting); });
}

void LabView::showEvent(QShowEvent* event) {
    if (edited_) {
        offerPacks();
    }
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
