#include "app/lab/study_form.h"

#include "app/lab/sweep_form.h"
#include "app/narration/lab_text.h"
#include "editor/widgets/controls.h"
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

StudyForm::StudyForm()
    : questions_(new QButtonGroup(this)), firstCaption_(makeLabel(Tone::Caption)),
      first_(new ArmyChooser("labFirst", painter_)),
      secondCaption_(makeLabel(Tone::Caption, [] { return tr("Version B"); })),
      second_(new ArmyChooser("labSecond", painter_)),
      sweepCaption_(makeLabel(Tone::Caption, [] { return tr("Value to try"); })), sweep_(new SweepForm),
      opponentsCaption_(makeLabel(Tone::Caption)), opponents_(new QListWidget), level_(makeNarrowCombo("labLevel")),
      games_(new QSpinBox), seed_(new QSpinBox) {
    opponents_->setObjectName("labOpponents");
    opponents_->setIconSize({20, 20});
    opponents_->setSelectionMode(QAbstractItemView::NoSelection);
    opponents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(buildQuestions());
    for (const auto& [caption, part] : std::initializer_list<std::pair<QLabel*, QWidget*>>{
             {firstCaption_, first_}, {secondCaption_, second_}, {sweepCaption_, sweep_}}) {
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
    connect(first_, &ArmyChooser::changed, this, [this] { sweep_->offer(first_->army()); });
    connect(sweep_, &SweepForm::changed, this, &StudyForm::changed);
    connect(opponents_, &QListWidget::itemChanged, this, &StudyForm::changed);
    connect(games_, &QSpinBox::valueChanged, this, &StudyForm::changed);
    onLanguage(this, [this] { refresh(); });
}

QWidget* StudyForm::buildQuestions() {
    const std::array<std::pair<Wording, Wording>, 4> wordings{
        {{[] { return tr("Is it fair?"); }, [] { return tr("One faction against the opponents that you tick"); }},
         {[] { return tr("Cross table"); }, [] { return tr("Each ticked faction against each other one"); }},
         {[] { return tr("A against B"); },
          [] { return tr("Two versions of a pack, or a faction with and without an add-on, on the same draws"); }},
         {[] { return tr("What to change?"); }, [] { return tr("Try several values of one tile"); }}}};
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int i = 0; i < std::ssize(wordings); ++i) {
        QPushButton* button =
            makeButton("labAsk-" + QString::fromUtf8(studyKindSpellings[i].data()), wordings[i].first);
        onLanguage(button, [button, help = wordings[i].second] { button->setToolTip(help()); });
        button->setCheckable(true);
        button->setChecked(i == 0);
        questions_->addButton(button, i);
        grid->addWidget(button, i / 2, i % 2);
    }
    return box;
}

QLayout* StudyForm::buildShortcuts() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(opponentsCaption_, 1);
    const auto add = [&](const QString& name, const Wording& text, bool (*wanted)(const LabPack&)) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setAutoRaise(true);
        onLanguage(button, [button, text] { button->setText(text()); });
        connect(button, &QToolButton::clicked, this, [this, wanted] { tick(wanted); });
        row->addWidget(button);
    };
    add(
        "labBase", [] { return tr("Base"); },
        [](const LabPack& pack) { return !pack.edited && isBaseFaction(*pack.file.pack); });
    add(
        "labAll", [] { return tr("All"); }, [](const LabPack& pack) { return pack.file.ok; });
    add(
        "labNone", [] { return tr("None"); }, [](const LabPack& /*pack*/) { return false; });
    return row;
}

QLayout* StudyForm::buildSettings() {
    for (std::size_t level = 0; level < levelSpellings.size(); ++level) {
        level_->addItem({});
    }
    level_->setCurrentIndex(static_cast<int>(Playstyle().level));
    games_->setObjectName("labGames");
    games_->setRange(2, 1'000'000);
    games_->setSingleStep(100);
    games_->setValue(usualGames);
    seed_->setObjectName("labSeed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    const auto add = [form](QWidget* field, const Wording& text) {
        QLabel* label = makeLabel(Tone::Body, text);
        label->setWordWrap(false);
        label->setBuddy(field);
        form->addRow(label, field);
    };
    add(level_, [] { return tr("Computer's level"); });
    add(games_, [] { return tr("Games per pair"); });
    add(seed_, [] { return tr("Seed"); });
    return form;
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
        first_->dropAddOn();
        second_->dropAddOn();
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

// An add-on that is compared with going without is also the subject of the next question.
void StudyForm::carryAddOn(bool comparing) {
    const Army a = first_->army();
    const Army b = second_->army();
    if (comparing && a.packs() == b.packs()) {
        first_->dropAddOn();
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
    for (int level = 0; level < level_->count(); ++level) {
        level_->setItemText(level, LabText::name(static_cast<Level>(level)));
    }
    emit changed();
}

StudyKind StudyForm::kind() const {
    return static_cast<StudyKind>(std::max(questions_->checkedId(), 0));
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

StudyRequest StudyForm::request() const {
    if (factions_.empty()) {
        return {};
    }
    const Playstyle player = Playstyle::of(static_cast<Level>(level_->currentIndex()));
    StudyRequest request{.kind = kind(),
                         .subject = first_->armyBeside(kind() == StudyKind::Comparison ? second_->army() : Army()),
                         .alternative = second_->armyBeside(first_->army()),
                         .sweep = sweep_->sweep().value_or(Sweep()),
                         .players = {player, player},
                         .games = games_->value(),
                         .seed = static_cast<std::uint64_t>(seed_->value()),
                         .watchTiles = true};
    std::ranges::transform(opponents(), std::back_inserter(request.opponents),
                           [](const PackFile& file) { return Army{file.pack}; });
    return request;
}

} // namespace hexwright
