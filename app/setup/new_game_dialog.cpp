#include "app/setup/new_game_dialog.h"

#include "app/narration/formats.h"
#include "app/setup/add_on_list.h"
#include "app/setup/faction_picker.h"
#include "app/setup/game_options.h"
#include "app/setup/person_fields.h"
#include "app/setup/remembered_plan.h"
#include "editor/text/problem_text.h"
#include "editor/widgets/basics.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/pack_labels.h"
#include "editor/widgets/scrolling.h"
#include "editor/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace hexwright {
namespace {

constexpr int leastWideDialog = 1140;

// A selection as quiet as the tiles are loud.
void softenSelection(QListWidget* list) {
    QPalette colors = list->palette();
    colors.setColor(QPalette::Highlight, mixed(colors.base().color(), colors.highlight().color(), 0.35));
    colors.setColor(QPalette::HighlightedText, colors.text().color());
    list->setPalette(colors);
    list->setFrameShape(QFrame::NoFrame);
}

} // namespace

NewGameDialog::NewGameDialog(const std::vector<PackFile>& packs, QWidget* parent, bool inviting)
    : QDialog(parent), inviting_(inviting), factions_(ofKind(packs, PackKind::Faction)),
      addOns_(ownFirst(ofKind(packs, PackKind::AddOn))), format_(new QComboBox), formatHelp_(makeLabel(Tone::Quiet)),
      players_(new QListWidget), controller_(new QComboBox), controllerHelp_(makeLabel(Tone::Quiet)),
      handicapLabel_(new QLabel), handicap_(new QSpinBox), picker_(new FactionPicker(factions_)),
      addOnList_(new AddOnList(addOns_, plan_)), person_(new PersonFields), body_(new QGridLayout), tabs_(new QTabBar),
      problem_(makeLabel(Tone::Body)), start_(makeButton("start", [] { return tr("Start the game"); })) {
    setWindowTitle(tr("New game"));
    plan_ = rememberedPlan(factions_, addOns_);
    for (std::size_t seat = 0; inviting && seat < plan_.players.size(); ++seat) {
        plan_.players[seat].computer.reset();
        plan_.players[seat].elsewhere = seat > 0;
    }
    auto* players = new QWidget;
    players->setLayout(buildPlayers());
    QScrollArea* left = scrolling(players);
    left->setFixedWidth(266);
    options_ = new GameOptions(plan_);
    sections_ = {scrolling(picker_), addOnList_, scrolling(options_)};
    tabs_->setObjectName("sections");
    tabs_->setAccessibleName(tr("What to choose"));
    tabs_->setDrawBase(false);
    for (const QString& title : {tr("Faction"), tr("Add-ons"), tr("Options")}) {
        tabs_->addTab(title);
    }
    body_->setHorizontalSpacing(14);
    body_->addWidget(left, 0, 0, 2, 1);
    body_->addWidget(tabs_, 0, 1, 1, 2);
    body_->addWidget(sections_[0], 1, 1);
    body_->addWidget(sections_[1], 1, 2);
    body_->setRowStretch(1, 1);

    QPushButton* cancel = makeButton("cancel", [] { return tr("Cancel"); });
    start_->setDefault(true);
    problem_->setObjectName("problem");
    problem_->setForegroundRole(QPalette::Link);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(problem_, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(start_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 10);
    layout->setSpacing(8);
    layout->addLayout(body_, 1);
    layout->addLayout(buttons);
    resize(fittedToScreen({1270, 720}, *this));
    arrange();
    connect(tabs_, &QTabBar::currentChanged, this, &NewGameDialog::arrange);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start_, &QPushButton::clicked, this, &QDialog::accept);
    connect(addOnList_, &AddOnList::changed, this, &NewGameDialog::present);
    connect(picker_, &FactionPicker::picked, this, [this](const PackFile& faction) {
        player().faction = faction;
        present();
    });
    connect(addOnList_, &AddOnList::correctValuesRequested, this, [this](const PackFile& file) {
        reject();
        emit correctValuesRequested(file);
    });
    setFormat(format_->currentIndex());
    picker_->setFocus();
}

// A narrow dialog has one section at a time beside the players. Whatever does not fit scrolls, so Start stays in sight.
void NewGameDialog::arrange() {
    const bool narrow = width() < leastWideDialog;
    tabs_->setVisible(narrow);
    body_->removeWidget(sections_[2]);
    body_->addWidget(sections_[2], narrow ? 1 : 2, narrow ? 1 : 0, 1, narrow ? 2 : 3);
    options_->setUpright(narrow);
    sections_[2]->setMinimumHeight(narrow ? 0 : options_->sizeHint().height());
    sections_[2]->setMaximumHeight(narrow ? QWIDGETSIZE_MAX : options_->sizeHint().height());
    addOnList_->setMinimumWidth(narrow ? 0 : 290);
    addOnList_->setMaximumWidth(narrow ? QWIDGETSIZE_MAX : 290);
    body_->setColumnStretch(1, narrow && tabs_->currentIndex() == 1 ? 0 : 1);
    body_->setColumnStretch(2, 1 - body_->columnStretch(1));
    for (int i = 0; i < tabs_->count(); ++i) {
        sections_[i]->setVisible(!narrow || i == tabs_->currentIndex());
    }
}

void NewGameDialog::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

GamePlan::Player& NewGameDialog::player() {
    return plan_.players[std::clamp<int>(players_->currentRow(), 0, std::ssize(plan_.players) - 1)];
}

QLayout* NewGameDialog::buildPlayers() {
    for (const GameFormat& format : gameFormats) {
        format_->addItem(format.name());
    }
    for (const std::optional<Level> level : controllers) {
        controller_->addItem(controllerName(level));
        controller_->setItemData(controller_->count() - 1, controllerHelp(level), Qt::ToolTipRole);
    }
    controller_->addItem(tr("A guest elsewhere"));
    format_->setCurrentIndex(rememberedFormat());
    format_->setObjectName("format");
    format_->setAccessibleName(tr("Mode"));
    players_->setObjectName("players");
    players_->setAccessibleName(tr("Players"));
    players_->setIconSize({58, 56});
    players_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    players_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    softenSelection(players_);
    controller_->setObjectName("controller");
    handicap_->setObjectName("handicap");
    auto* controllerLabel = new QLabel(tr("Played by"));
    controllerLabel->setBuddy(controller_);
    handicapLabel_->setBuddy(handicap_);
    auto* details = new QGridLayout;
    details->setColumnStretch(1, 1);
    details->addWidget(controllerLabel, 0, 0);
    details->addWidget(controller_, 0, 1);
    controllerHelp_->setObjectName("controllerHelp");
    controllerHelp_->setAlignment(Qt::AlignTop);
    details->addWidget(controllerHelp_, 1, 0, 1, 2);
    details->addWidget(person_, 2, 0, 1, 2);
    person_->layout()->setContentsMargins({});
    controllerHelp_->setFixedHeight(person_->sizeHint().height()); // which stands in its place for a person
    details->addWidget(handicapLabel_, 3, 0);
    details->addWidget(handicap_, 3, 1);
    connect(person_, &PersonFields::edited, this, [this] {
        player().person = person_->person();
        present();
    });

    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(6);
    column->addWidget(makeLabel(Tone::Caption, [] { return tr("Mode"); }));
    column->addWidget(format_);
    column->addWidget(formatHelp_);
    column->addSpacing(8);
    column->addWidget(makeLabel(Tone::Caption, [] { return tr("Players: select one to change it"); }));
    column->addWidget(players_, 1);
    column->addLayout(details);
    connect(format_, &QComboBox::currentIndexChanged, this, &NewGameDialog::setFormat);
    connect(players_, &QListWidget::currentRowChanged, this, &NewGameDialog::present);
    connect(controller_, &QComboBox::currentIndexChanged, this, [this](int index) {
        player().elsewhere = index == std::ssize(controllers);
        player().computer = player().elsewhere ? std::nullopt : controllers.at(index);
        present();
    });
    connect(handicap_, &QSpinBox::valueChanged, this, [this](int value) {
        (plan_.mode == Mode::Points || plan_.mode == Mode::TeamPoints ? player().points : player().health) = value;
        present();
    });
    return column;
}

bool NewGameDialog::invites() const {
    return inviting_ || std::ranges::any_of(plan_.players, &GamePlan::Player::elsewhere);
}

void NewGameDialog::accept() {
    rememberPlan(plan_, format_->currentIndex());
    QDialog::accept();
}

void NewGameDialog::setFormat(int index) {
    const GameFormat& format = gameFormats.at(index);
    plan_.mode = format.mode;
    for (int seat = static_cast<int>(plan_.players.size()); seat < format.players; ++seat) {
        plan_.players.push_back({.faction = factions_[seat % factions_.size()],
                                 .computer = seat == 0 || inviting_ ? std::nullopt : std::optional(usualOpponent()),
                                 .elsewhere = seat > 0 && inviting_});
    }
    plan_.players.resize(format.players);
    formatHelp_->setText(format.help());
    const QSignalBlocker quiet(players_);
    players_->clear();
    players_->addItems(QStringList(format.players, QString()));
    players_->setCurrentRow(0);
    players_->setMinimumHeight(format.players * (3 * fontMetrics().height() + 10) + 2);
    options_->present();
    present();
}

void NewGameDialog::present() {
    const GameFormat& format = gameFormats.at(format_->currentIndex());
    std::vector<PackFile> factions;
    for (int seat = 0; seat < players_->count(); ++seat) {
        const GamePlan::Player& each = plan_.players[seat];
        QString packs = labelAmong(factions_, each.faction);
        for (const GamePlan::AddOn& addOn : each.addOns) {
            packs += plan_.suits(*addOn.file.pack, each) ? " + " + labelAmong(addOns_, addOn.file) : QString();
        }
        factions.push_back(each.faction);
        const QString name = QString::fromStdString(each.person.name);
        const QString who = each.elsewhere                    ? tr("A guest elsewhere")
                            : each.computer || name.isEmpty() ? controllerName(each.computer)
                                                              : name;
        players_->item(seat)->setText(format.seatName(seat) + "\n" + packs + "\n" + who);
        players_->item(seat)->setIcon(picker_->iconOf(each.faction));
        players_->item(seat)->setSizeHint({200, 3 * fontMetrics().height() + 10});
    }
    GamePlan::Player& current = player();
    const std::array<QSignalBlocker, 2> quiet{QSignalBlocker(controller_), QSignalBlocker(handicap_)};
    picker_->present(tr("%1: faction").arg(format.seatName(players_->currentRow())), current.faction, factions);
    controller_->setCurrentIndex(
        static_cast<int>((current.elsewhere ? controllers.end() : std::ranges::find(controllers, current.computer)) -
                         controllers.begin()));
    controllerHelp_->setText(current.elsewhere ? tr("Joins by your invitation, and may choose another faction.")
                                               : controllerHelp(current.computer));
    controllerHelp_->setVisible(current.computer || current.elsewhere);
    person_->setVisible(!current.computer && !current.elsewhere);
    start_->setText(invites() ? tr("Invite…") : tr("Start the game"));
    options_->setShared(invites());
    person_->present(current.person);
    addOnList_->present(static_cast<int>(&current - plan_.players.data()));

    const bool forPoints = format.mode == Mode::Points || format.mode == Mode::TeamPoints;
    handicapLabel_->setText(forPoints ? tr("Starting points") : tr("HQ health"));
    const QList<QLabel*> labels = person_->findChildren<QLabel*>() << handicapLabel_;
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text) + 2; };
    int widest = widthOf(tr("Played by"));
    std::ranges::for_each(labels, [&](const QLabel* label) { widest = std::max(widest, widthOf(label->text())); });
    std::ranges::for_each(labels, [widest](QLabel* label) { label->setMinimumWidth(widest); });
    handicap_->setSpecialValueText(forPoints ? QString() : tr("as usual"));
    handicap_->setRange(0, usualHealth - 1);
    handicap_->setWrapping(!forPoints);
    handicap_->setValue(forPoints ? current.points : current.health);

    Problems problems;
    start_->setEnabled(plan_.begin(problems).has_value());
    problem_->setText(start_->isEnabled() || problems.empty() ? QString() : describe(problems.front()));
}

} // namespace hexwright
