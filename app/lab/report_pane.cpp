#include "app/lab/report_pane.h"

#include "app/lab/proposal_card.h"
#include "app/lab/sweep_chart.h"
#include "app/narration/balance_text.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/scrolling.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

#include <numeric>

namespace hexwright {

namespace {

// A comparison opens on B, which holds what is new.
int openingVersion(const StudyPlan& plan) {
    return plan.kind == StudyKind::Comparison ? 1 : 0;
}

} // namespace

ReportPane::ReportPane()
    : emblem_(new QLabel), subject_(makeLabel(Tone::Quiet)), headline_(makeLabel(Tone::Heading)),
      remarks_(makeLabel(Tone::Body)), limits_(makeLabel(Tone::Quiet)),
      balance_(makeButton("labBalanceIt", [] { return tr("Find the cause, and balance it"); })),
      cardColumn_(new QVBoxLayout) {
    headline_->setFont(scaledFont(font(), 1.7, QFont::DemiBold));
    headline_->setObjectName("labHeadline");
    remarks_->setObjectName("labRemarks");
    limits_->setObjectName("labLimits");
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(18, 14, 14, 14);
    column->setSpacing(4);
    emblem_->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    emblem_->setMargin(8);
    column->addWidget(emblem_, 1);
    for (QLabel* label : {subject_, headline_, remarks_, limits_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setMinimumWidth(1); // a long name must not widen the page
        column->addWidget(label);
    }
    column->addWidget(balance_, 0, Qt::AlignLeft);
    connect(balance_, &QPushButton::clicked, this, &ReportPane::balancingRequested);
    cardColumn_->setContentsMargins(0, 8, 0, 0);
    cardColumn_->setSpacing(12);
    column->addLayout(cardColumn_);
    column->addStretch(1);
    setWidget(page);
    makePlain(*this, Qt::StrongFocus);
}

// The cards use the painter.
ReportPane::~ReportPane() {
    clearCards();
}

void ReportPane::clearCards() {
    qDeleteAll(cards_);
    cards_.clear();
    qDeleteAll(std::exchange(proposals_, {}));
    proposed_.clear();
    findings_.reset();
    balanced_.reset();
    balance_->hide();
    verticalScrollBar()->setValue(0);
    chart_ = nullptr;
    version_ = nullptr;
}

void ReportPane::present(const Findings& findings, bool running, const PictureFolders& folders) {
    if (!findings_ || findings_->study != findings.study) {
        clearCards();
    }
    const bool ended = !running && (running_ || !findings_);
    findings_ = findings;
    running_ = running;
    folders_ = folders;
    refresh();
    if (ended && chart_ != nullptr) {
        version_->setCurrentIndex(version_->findData(findings.advisedVersion()));
    }
}

void ReportPane::present(const Balancing& balancing, const PictureFolders& folders) {
    if (balanced_ != balancing.request) {
        clearCards();
        cardColumn_->addWidget(cards_.emplace_back(new ReportCard(painter_)));
    }
    balanced_ = balancing.request;
    folders_ = folders;
    const QString subject = BalanceText::subject(*balanced_);
    const QString limits = BalanceText::limits(balancing);
    presentProposals(balancing);
    cards_.front()->setVisible(!balancing.causes.empty());
    cards_.front()->present(BalanceText::causes(balancing), balanced_, subject + '\n' + limits, folders);
    say(BalanceText::verdict(balancing), subject, limits);
}

void ReportPane::presentProposals(const Balancing& balancing) {
    const int count = static_cast<int>(balancing.proposals.size());
    QString said;
    for (int i = 0; i < count; ++i) {
        said += BalanceText::title(balancing, i);
    }
    if (std::exchange(proposed_, said) == said) {
        return;
    }
    qDeleteAll(std::exchange(proposals_, {}));
    for (int i = 0; i < count; ++i) {
        ProposalCard* card =
            proposals_.emplace_back(new ProposalCard(balancing, i, *folders_.sourceOf(*balanced_->pack), painter_));
        cardColumn_->insertWidget(i, card);
        // Later, since the editor may ask something first, and the cards may be made anew meanwhile.
        connect(
            card, &ProposalCard::applied, this,
            [this, pack = balanced_->pack, edits = balancing.proposals[i].edits] { emit editsApplied(pack, edits); },
            Qt::QueuedConnection);
    }
}

void ReportPane::presentMessage(const LabVerdict& message) {
    clearCards();
    const Icon icon = message.mood == Figure::Mood::Bad ? Icon::Warning : Icon::Lab;
    emblem_->setPixmap(iconOf(icon).pixmap(QSize(72, 72), devicePixelRatio()));
    say(message);
}

void ReportPane::say(const LabVerdict& verdict, const QString& subject, const QString& limits) {
    QPalette tinted;
    if (verdict.mood != Figure::Mood::Plain) {
        tinted.setColor(QPalette::WindowText, colorOf(verdict.mood, palette()));
    }
    // A message stands alone in the middle of the page, and a verdict at the head of its report.
    const bool alone = subject.isEmpty();
    for (QLabel* label : {headline_, remarks_}) {
        label->setAlignment(alone ? Qt::AlignHCenter : Qt::AlignLeft);
    }
    remarks_->setContentsMargins(alone ? QMargins(120, 8, 120, 0) : QMargins());
    emblem_->setVisible(alone);
    subject_->setVisible(!alone);
    limits_->setVisible(!alone);
    headline_->setPalette(tinted);
    headline_->setText(verdict.headline);
    remarks_->setText(verdict.remarks.join(alone || balanced_ ? '\n' : ' '));
    subject_->setText(subject);
    limits_->setText(limits);
}

void ReportPane::buildCards(int count) {
    for (int i = 0; i < count; ++i) {
        cards_.push_back(new ReportCard(painter_));
        cardColumn_->addWidget(cards_.back());
        connect(&cards_.back()->view(), &FigureView::gameRequested, this, &ReportPane::gameRequested);
    }
    const StudyPlan& plan = findings_->plan();
    if (plan.kind != StudyKind::Sweep && plan.kind != StudyKind::Comparison) {
        return;
    }
    std::vector<int> order(plan.versions.size());
    std::iota(order.begin(), order.end(), 0);
    version_ = new QComboBox;
    version_->setObjectName("labVersion");
    version_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    version_->setMaximumWidth(260);
    if (plan.kind == StudyKind::Sweep) {
        const std::vector<int>& settings = plan.settings;
        std::ranges::sort(order, {}, [&](int version) { return settings[version]; });
        addSweepControls(*cards_.front());
    } else {
        cards_[cards_.size() - 2]->addControl(version_);
    }
    for (const int version : order) {
        version_->addItem({}, version);
    }
    version_->setCurrentIndex(version_->findData(openingVersion(plan)));
    connect(version_, &QComboBox::currentIndexChanged, this, &ReportPane::refresh);
}

void ReportPane::addSweepControls(ReportCard& card) {
    const std::vector<int>& settings = findings_->plan().settings;
    chart_ = new SweepChart;
    connect(chart_, &SweepChart::chosen, this, [this, settings](int setting) {
        const auto version = static_cast<int>(std::ranges::find(settings, setting) - settings.begin());
        version_->setCurrentIndex(version_->findData(version));
    });
    QPushButton* apply = makeButton("labApply", [] { return tr("Apply in the editor"); });
    connect(apply, &QPushButton::clicked, this, [this, settings] {
        const Dial dial = findings_->plan().sweep.dial;
        emit editsApplied(packWithPart(findings_->plan().subject, dial.part),
                          {{dial, settings.front(), settings[version_->currentData().toInt()]}});
    });
    card.addChart(chart_);
    card.addControl(version_);
    card.addControl(apply);
}

void ReportPane::refresh() {
    if (!findings_) {
        return;
    }
    const StudyPlan& plan = findings_->plan();

    const int version = version_ != nullptr ? version_->currentData().toInt() : openingVersion(plan);
    std::vector<FigureTable> tables = LabTables::of(*findings_, version);
    const QString subject = LabText::subject(plan);
    const QString limits = LabText::limits(*findings_);
    if (cards_.empty()) {
        buildCards(static_cast<int>(tables.size()));
    }
    for (std::size_t i = 0; i < tables.size(); ++i) {
        cards_[i]->present(std::move(tables[i]), findings_->study, subject + '\n' + limits, folders_);
    }
    for (int i = 0; version_ != nullptr && i < version_->count(); ++i) {
        version_->setItemText(i, LabText::versionName(plan, version_->itemData(i).toInt()));
    }
    if (chart_ != nullptr) {
        chart_->present(*findings_, plan.settings[version]);
    }
    balance_->setVisible(!running_ && plan.kind == StudyKind::Balance && !plan.comparesPlayers() &&
                         isUneven(findings_->total().winRate()));
    say(running_ ? LabVerdict{tr("Playing…"),
                              {tr("The figures settle as the games come in. The verdict follows at the end.")}}
                 : LabText::verdict(*findings_),
        subject, limits);
}

} // namespace hexwright
