#include "app/lab/study_form.h"

#include "app/lab/balance_form.h"
#include "app/lab/sweep_form.h"
#include "app/narration/formats.h"
#include "app/narration/lab_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/form_rows.h"
#include "editor/widgets/pack_icons.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace hexwright {
namespace {

// The questions are the kinds of study, and then this.
constexpr int balancingQuestion = studyKindSpellings.size();

} // namespace

StudyForm::StudyForm()
    : questions_(new QButtonGroup(this)), firstCaption_(makeLabel(Tone::Caption)),
      first_(new ArmyChooser("labFirst", painter_)),
      secondCaption_(makeLabel(Tone::Caption, [] { return tr("Version B"); })),
      second_(new ArmyChooser("labSecond", painter_)),
      sweepCaption_(makeLabel(Tone::Caption, [] { return tr("Value to try"); })), sweep_(new SweepForm),
      balanceCaption_(makeLabel(Tone::Caption, [] { return tr("Edits and locks"); })), balance_(new BalanceForm),
      opponentsCaption_(makeLabel(Tone::Caption)), opponents_(new QListWidget), settings_(new QFormLayout),
      format_(makeNarrowCombo("labFormat")), level_(makeNarrowCombo("labLevel")),
      otherLevel_(makeNarrowCombo("labOtherLevel")), games_(new QSpinBox), confirming_(new QSpinBox),
      seed_(new QSpinBox) {
    opponents_->setObjectName("labOpponents");
    opponents_->setIconSize({20, 20});
    opponents_->setSelectionMode(QAbstractItemView::NoSelection);
    opponents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    opponents_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    opponents_->setMinimumHeight(fontMetrics().height() * 6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(buildQuestions());
    for (const auto& [caption, part] :
         std::initializer_list<std::pair<QLabel*, QWidget*>>{{firstCaption_, first_},
                                                             {secondCaption_, second_},
                                                             {sweepCaption_, sweep_},
                                                             {balanceCaption_, balance_}}) {
        caption->setContentsMargins(0, 8, 0, 0);
        column->addWidget(caption);
        column->addWidget(part);
    }
    column->addSpacing(4);
    column->addLayout(buildShortcuts());
    column->addWidget(opponents_, 1);
    column->addSpacing(6);
    column->addLayout(buildSettings());

    connect(questions_, &QButtonGroup::idToggled, this, &StudyForm::refresh);
    connect(questions_->button(static_cast<int>(StudyKind::Comparison)), &QAbstractButton::toggled, this,
            &StudyForm::carryAddOn);
    connect(first_, &ArmyChooser::changed, this, [this] {
        balance_->offer(first_->army());
        sweep_->offer(first_->army());
    });
    connect(sweep_, &SweepForm::changed, this, &StudyForm::changed);
    connect(opponents_, &QListWidget::itemChanged, this, &StudyForm::changed);
    connect(games_, &QSpinBox::valueChanged, this, &StudyForm::changed);
    connect(confirming_, &QSpinBox::valueChanged, this, &StudyForm::changed);
    connect(otherLevel_, &QComboBox::currentIndexChanged, this, &StudyForm::changed);
    connect(level_, &QComboBox::currentIndexChanged, this, &StudyForm::changed);
    connect(format_, &QComboBox::currentIndexChanged, this, &StudyForm::changed);
    onLanguage(this, [this] { refresh(); });
}

QWidget* StudyForm::buildQuestions() {
    const std::array<std::pair<Wording, Wording>, balancingQuestion + 1> wordings{
        {{[] { return tr("Is it fair?"); }, [] { return tr("One faction against the opponents that you tick"); }},
         {[] { return tr("Cross table"); }, [] { return tr("Each ticked faction against each other one"); }},
         {[] { return tr("A against B"); },
          [] { return tr("Two versions of a pack, or a faction with and without an add-on, on the same draws"); }},
         {[] { return tr("What to change?"); }, [] { return tr("Try several values of one tile, ability or marker"); }},
         {[] { return tr("Balance it"); },
          [] { return tr("Find why it is unfair, and the fewest small edits that mend it"); }}}};
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int i = 0; i < std::ssize(wordings); ++i) {
        const bool last = i == balancingQuestion;
        QPushButton* button =
            makeButton("labAsk-" + QString::fromUtf8(last ? "mend" : studyKindSpellings[i].data()), wordings[i].first);
        onLanguage(button, [button, help = wordings[i].second] { button->setToolTip(help()); });
        button->setCheckable(true);
        button->setChecked(i == 0);
        questions_->addButton(button, i);
        grid->addWidget(button, i / 2, i % 2, 1, last ? 2 : 1);
    }
    return box;
}

QLayout* StudyForm::buildShortcuts() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(opponentsCaption_, 1);
    const auto add = [&](const QString& name, const Wording& text, const std::function<bool(const LabPack&)>& wanted) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setAutoRaise(true);
        onLanguage(button, [button, text] { button->setText(text()); });
        connect(button, &QToolButton::clicked, this, [this, wanted] { tick(wanted); });
        row->addWidget(button);
    };
    add(
        "labBase", [] { return tr("Base"); },
        [](const LabPack& pack) { return pack.edited == 0 && isBaseFaction(*pack.file.pack); });
    add(
        "labAll", [] { return tr("All"); },
        [this](const LabPack& pack) {
            // The editor's come first, and stand for their files.
            return pack.file.ok && std::ranges::find(factions_, pack.file.path, [](const LabPack& one) {
                                       return one.file.path;
                                   })->edited == pack.edited;
        });
    add(
        "labNone", [] { return tr("None"); }, [](const LabPack& /*pack*/) { return false; });
    return row;
}

QLayout* StudyForm::buildSettings() {
    format_->addItems(QStringList(gameFormats.size()));
    level_->addItems(QStringList(levelSpellings.size()));
    otherLevel_->addItems(QStringList(1 + levelSpellings.size()));
    level_->setCurrentIndex(static_cast<int>(Playstyle().level));
    games_->setObjectName("labGames");
    games_->setRange(2, 1'000'000);
    games_->setSingleStep(100);
    games_->setValue(usualGames);
    confirming_->setObjectName("labConfirming");
    confirming_->setRange(2, mostConfirmingGames);
    confirming_->setSingleStep(200);
    confirming_->setValue(usualConfirmingGames);
    seed_->setObjectName("labSeed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    settings_->setVerticalSpacing(4);
    const auto add = [this](QWidget* field, const Wording& text) {
        QLabel* label = makeLabel(Tone::Body, text);
        label->setWordWrap(false);
        label->setBuddy(field);
        settings_->addRow(label, field);
    };
    add(format_, [] { return tr("Game"); });
    add(level_, [] { return tr("Level"); });
    add(otherLevel_, [] { return tr("Opponents' level"); });
    add(games_, [] { return tr("Games per pair"); });
    add(confirming_, [] { return tr("Games to confirm"); });
    add(seed_, [] { return tr("Seed"); });
    return settings_;
}

void StudyForm::offer(const std::vector<LabPack>& packs) {
    const bool fresh = factions_.empty();
    QStringList ticked;
    for (int row = 0; row < opponents_->count(); ++row) {
        if (opponents_->item(row)->checkState() == Qt::Checked) {
            ticked << factions_[row].key();
        }
    }
    opponents_->clear();
    factions_.clear();
    std::ranges::copy_if(packs, std::back_inserter(factions_),
                         [](const LabPack& pack) { return pack.file.pack->kind == PackKind::Faction; });
    for (const LabPack& pack : factions_) {
        auto* item = new QListWidgetItem(backIcon(painter_, pack.file), ArmyChooser::labelOf(pack));
        const bool wanted = fresh ? pack.file.ok && isBaseFaction(*pack.file.pack) : ticked.contains(pack.key());
        item->setCheckState(wanted ? Qt::Checked : Qt::Unchecked);
        opponents_->addItem(item);
    }
    second_->offer(packs);
    first_->offer(packs);
}

void StudyForm::chooseSubject(const LabPack& pack) {
    if (pack.file.pack->kind == PackKind::AddOn) {
        const auto allowed = std::ranges::find_if(
            factions_, [&](const LabPack& faction) { return !pack.file.pack->bans(*faction.file.pack); });
        if (allowed != factions_.end() && pack.file.pack->bans(*first_->army().faction)) {
            first_->choose(*allowed);
        }
        second_->choose(*std::ranges::find(factions_, first_->army().faction,
                                           [](const LabPack& faction) { return faction.file.pack; }));
        second_->choose(pack);
        questions_->button(static_cast<int>(StudyKind::Comparison))->setChecked(true);
        return;
    }
    // A comparison of this pack goes on, with the editor's version as B.
    const bool compared = kind() == StudyKind::Comparison && second_->army().faction->id == pack.file.pack->id;
    if (!compared) {
        // The add-on of an earlier question would pass for part of this faction.
        first_->dropAddOns();
        second_->dropAddOns();
        questions_->button(static_cast<int>(StudyKind::Balance))->setChecked(true);
        first_->choose(pack);
    }
    second_->choose(pack);
}

void StudyForm::chooseVersions(const LabPack& a, const LabPack& b) {
    chooseSubject(b);
    questions_->button(static_cast<int>(StudyKind::Comparison))->setChecked(true);
    first_->chooseAs(*second_);
    first_->choose(a);
}

BalanceRequest StudyForm::chooseBalancing(const StudyRequest& study) {
    questions_->button(balancingQuestion)->setChecked(true);
    balance_->chooseFaction();
    return balancingOf(study);
}

// An add-on that is compared with going without is also the subject of the next question.
void StudyForm::carryAddOn(bool comparing) {
    const Army a = first_->army();
    const Army b = second_->army();
    if (comparing && a.packs() == b.packs()) {
        first_->dropAddOns();
    } else if (!comparing && a.faction == b.faction && a.addOns.empty()) {
        first_->chooseAs(*second_);
    }
}

void StudyForm::tick(const std::function<bool(const LabPack&)>& wanted) {
    for (int row = 0; row < opponents_->count(); ++row) {
        opponents_->item(row)->setCheckState(wanted(factions_[row]) ? Qt::Checked : Qt::Unchecked);
    }
}

void StudyForm::refresh() {
    const bool cross = kind() == StudyKind::CrossTable;
    firstCaption_->setText(kind() == StudyKind::Comparison ? tr("Version A") : tr("Faction"));
    opponentsCaption_->setText(cross ? tr("Factions") : tr("Opponents"));
    opponents_->setAccessibleName(opponentsCaption_->text());
    firstCaption_->setVisible(!cross);
    first_->setVisible(!cross);
    secondCaption_->setVisible(kind() == StudyKind::Comparison);
    second_->setVisible(kind() == StudyKind::Comparison);
    sweepCaption_->setVisible(kind() == StudyKind::Sweep);
    sweep_->setVisible(kind() == StudyKind::Sweep);
    balanceCaption_->setVisible(balances());
    balance_->setVisible(balances());
    showRow(*settings_, format_, !cross);
    showRow(*settings_, games_, !balances());
    showRow(*settings_, confirming_, balances());
    confirming_->setToolTip(tr("The games that confirm a proposal. The whole search grows and shrinks with them."));
    otherLevel_->setItemText(0, tr("The same"));
    for (int level = 0; level < level_->count(); ++level) {
        level_->setItemText(level, LabText::name(static_cast<Level>(level)));
        otherLevel_->setItemText(level + 1, level_->itemText(level));
    }
    for (int format = 0; format < format_->count(); ++format) {
        format_->setItemText(format, gameFormats.at(format).name());
    }
    format_->view()->setMinimumWidth(format_->view()->sizeHintForColumn(0));
    emit changed();
}

StudyKind StudyForm::kind() const {
    return balances() ? StudyKind::Balance : static_cast<StudyKind>(std::max(questions_->checkedId(), 0));
}

bool StudyForm::balances() const {
    return questions_->checkedId() == balancingQuestion;
}

std::vector<PackFile> StudyForm::opponents() const {
    std::vector<PackFile> ticked;
    for (int row = 0; row < opponents_->count(); ++row) {
        if (opponents_->item(row)->checkState() == Qt::Checked) {
            ticked.push_back(factions_[row].file);
        }
    }
    return ticked;
}

std::vector<PackFile> StudyForm::files() const {
    std::vector<PackFile> all = kind() == StudyKind::CrossTable ? std::vector<PackFile>() : first_->files();
    if (kind() == StudyKind::Comparison) {
        std::ranges::copy(second_->files(), std::back_inserter(all));
    }
    std::ranges::copy(opponents(), std::back_inserter(all));
    return all;
}

BalanceRequest StudyForm::balancingOf(const StudyRequest& study) const {
    const auto pack = study.subject.packs().at(balance_->chosenPack());
    return {.pack = pack,
            .hosts = {study.subject},
            .opponents = study.opponents,
            .players = study.players,
            .format = study.format,
            .games = confirming_->value(),
            .seed = study.seed,
            .locks = BalanceForm::locksOf(*pack),
            .aim = balance_->aim()};
}

LabQuestion StudyForm::question() const {
    if (first_->files().empty()) {
        return {};
    }
    const bool cross = kind() == StudyKind::CrossTable;
    const bool compares = kind() == StudyKind::Comparison;
    LabQuestion question;
    const auto enlist = [&](const std::vector<PackFile>& files) {
        question.files.insert(question.files.end(), files.begin(), files.end());
        return armyOf(files);
    };
    const int level = level_->currentIndex();
    const int otherLevel = otherLevel_->currentIndex() > 0 ? otherLevel_->currentIndex() - 1 : level;
    const GameFormat format = gameFormats.at(cross ? 0 : format_->currentIndex());
    question.study = {
        .kind = kind(),
        .subject = cross ? Army() : enlist(first_->filesBeside(compares ? second_->army() : Army())),
        .alternative = compares ? enlist(second_->filesBeside(first_->army())) : Army(),
        .sweep = sweep_->sweep().value_or(Sweep()),
        .players = {Playstyle::of(static_cast<Level>(level)), Playstyle::of(static_cast<Level>(otherLevel))},
        .games = games_->value(),
        .seed = static_cast<std::uint64_t>(seed_->value()),
        .watchTiles = true,
        .format = {format.mode, format.players}};
    for (const PackFile& file : opponents()) {
        question.study.opponents.push_back(enlist({file}));
    }
    if (balances()) {
        question.balance = balancingOf(question.study);
    }
    return question;
}

} // namespace hexwright
