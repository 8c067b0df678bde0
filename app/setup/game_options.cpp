#include "app/setup/game_options.h"

#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>

namespace hexwright {
namespace {

// The value is brought into range at once, since it may come from damaged settings.
template <typename Number>
QSpinBox* spinnerFor(Number& value, const char* name, int least, int most, const QString& help) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(static_cast<int>(value));
    box->setToolTip(plainToolTip(help));
    value = box->value();
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value](int chosen) { value = chosen; });
    return box;
}

} // namespace

GameOptions::GameOptions(GamePlan& plan) : plan_(plan), rows_{new QHBoxLayout, new QHBoxLayout} {
    const auto addSwitch = [&](const char* name, const QString& text, const QString& help, bool& option) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setToolTip(plainToolTip(help));
        box->setChecked(option);
        connect(box, &QCheckBox::toggled, this, [&option](bool on) { option = on; });
        rows_[0]->addWidget(box);
        return box;
    };
    casual_ = addSwitch(
        "casual", tr("Casual game"),
        tr("Any action can be taken back. Otherwise Undo stops at the start of the turn, a draw or a battle, and "
           "hints and the referee's tools need everybody's agreement."),
        plan.casual);
    drawFirst_ = addSwitch("drawFirst", tr("Draw for first player"),
                           tr("Otherwise player 1 begins. A faction's own rule comes first."), plan.drawFirst);
    addSwitch("reinforcement", tr("Reinforcement"), tr("Hold six tiles, discard one and play up to two each turn."),
              plan.reinforcement);
    addSwitch("faqSubstitution", tr("Substitution as in the FAQ"),
              tr("Any hand that is all instants allows a Player Substitution. As printed, it takes three instants that "
                 "were just drawn."),
              plan.faqSubstitution);

    const auto addField = [this](const QString& text, QWidget* field, QWidget* more = nullptr) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        rows_[1]->addWidget(more != nullptr ? rowOf({label, field, more}) : rowOf({label, field}), 0, Qt::AlignLeft);
    };
    QSpinBox* minutes = spinnerFor(plan.minutes, "minutes", 0, 180,
                                   tr("Each person's time for the whole game. Whoever runs out has lost."));
    QSpinBox* increment = spinnerFor(plan.increment, "increment", 0, 300, tr("The time that each turn gives back."));
    minutes->setSpecialValueText(tr("none", "no clock"));
    minutes->setSuffix(tr(" min"));
    increment->setPrefix("+ ");
    increment->setSuffix(tr(" s a turn"));
    increment->setAccessibleName(tr("The time that each turn gives back."));
    increment->setEnabled(plan.minutes > 0);
    connect(minutes, &QSpinBox::valueChanged, increment,
            [increment](int chosen) { increment->setEnabled(chosen > 0); });
    addField(tr("Clock"), minutes, increment);
    addField(tr("Games in the match"),
             spinnerFor(plan.games, "gameCount", 1, mostGamesInSeries,
                        tr("After each game the players change sides: factions, and who begins.")));
    addField(tr("Seed"), spinnerFor(plan.seed, "seed", 0, std::numeric_limits<int>::max(),
                                    tr("The same seed shuffles the piles the same way.")));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    for (QBoxLayout* row : rows_) {
        row->addStretch();
        layout->addLayout(row);
    }
    layout->addStretch(1);
}

void GameOptions::present() {
    drawFirst_->setEnabled(plan_.mode != Mode::Loner); // V6.3
}

void GameOptions::setShared(bool shared) {
    casual_->setVisible(!shared);
}

void GameOptions::setUpright(bool upright) {
    for (QBoxLayout* row : rows_) {
        row->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        row->setSpacing(upright ? 8 : 20);
    }
}

} // namespace hexwright
