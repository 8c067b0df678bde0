#include "app/table/table_tools.h"

#include "app/narration/formats.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace hexwright {

TableTools::TableTools(Sitting& sitting) : sitting_(sitting) {
    QToolButton* menu = makeToolButton("gameMenu", Icon::Menu, [] { return tr("Game"); });
    // As the table's first child, the menu would take it out of the Tab order: Qt 6.4's setFocusProxy does that.
    menu_ = new QMenu(menu);
    menu->setMenu(menu_);
    menu->setPopupMode(QToolButton::InstantPopup);
    menu->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    undo_ = makeToolButton("undo", Icon::Undo, [] { return tr("Undo (Ctrl+Z)"); });
    hint_ = makeToolButton("hint", Icon::Hint, [] { return tr("Hint (H)"); });
    forecast_ =
        makeToolButton("forecast", Icon::Forecast, [] { return tr("Forecast: what a battle would do now (F)"); });
    referee_ = makeToolButton("referee", Icon::Referee, [] { return tr("Referee's tools (R)"); });
    forecast_->setCheckable(true);
    referee_->setCheckable(true);
    auto* tools = new QHBoxLayout(this);
    tools->setContentsMargins({});
    tools->setSpacing(2);
    tools->addWidget(menu);
    tools->addStretch();
    for (QToolButton* button : {undo_, hint_, forecast_, referee_}) {
        tools->addWidget(button);
    }
    buildMenu();
    connect(undo_, &QToolButton::clicked, &sitting, [&sitting] { sitting.match()->undo(sitting.match()->seatHere()); });
    connect(hint_, &QToolButton::clicked, &sitting, &Sitting::askForHint);
    connect(referee_, &QToolButton::clicked, &sitting, &Sitting::setRefereeing);
    connect(forecast_, &QToolButton::clicked, &sitting, [&sitting](bool on) {
        TableOptions options = sitting.options();
        options.forecast = on;
        sitting.saveOptions(options);
    });
}

void TableTools::buildMenu() {
    firstOwnCommand_ = menu_->addSeparator();
    QMenu* players = menu_->addMenu(QString());
    players->setToolTipsVisible(true);
    connect(players, &QMenu::aboutToShow, this, [this, players] {
        players->clear();
        for (const Seat seat : sitting_.match()->rules().seats) {
            players->addAction(withoutShortcut(sitting_.sides()->name(seat)))->setEnabled(false);
            for (const std::optional<Level> level : controllers) {
                QAction* entry = players->addAction(
                    controllerName(level), this, [this, seat, level] { sitting_.match()->setComputer(seat, level); });
                entry->setToolTip(controllerHelp(level));
                entry->setCheckable(true);
                entry->setChecked(sitting_.match()->record().computers[seat] == level);
            }
            players->addSeparator();
        }
    });
    const auto addSwitch = [this](const char* name, bool TableOptions::*option) {
        QAction* entry = menu_->addAction(QString(), this, [this, option](bool on) {
            TableOptions options = sitting_.options();
            options.*option = on;
            sitting_.saveOptions(options);
        });
        entry->setObjectName(name);
        entry->setCheckable(true);
        connect(menu_, &QMenu::aboutToShow, this,
                [this, entry, option] { entry->setChecked(sitting_.options().*option); });
        return entry;
    };
    QAction* bilingual = addSwitch("bilingual", &TableOptions::bilingual);
    QAction* motion = addSwitch("motion", &TableOptions::motion);
    onLanguage(this, [players, bilingual, motion] {
        players->setTitle(tr("Who plays"));
        bilingual->setText(tr("Polish and English together"));
        motion->setText(tr("Animate the tiles"));
    });
}

void TableTools::addCommand(QAction* command) {
    menu_->insertAction(firstOwnCommand_, command);
}

void TableTools::present() {
    const Match& match = *sitting_.match();
    undo_->setEnabled(match.mayUndo(match.seatHere()));
    hint_->setEnabled(match.mayTakeHint(match.seatHere()) && sitting_.acceptsActions() && !sitting_.refereeing());
    forecast_->setChecked(sitting_.options().forecast);
    referee_->setEnabled(match.hasReferee());
    referee_->setChecked(sitting_.refereeing());
}

bool TableTools::runKey(int key, bool withControl) {
    QToolButton* button = withControl        ? (key == Qt::Key_Z ? undo_ : nullptr)
                          : key == Qt::Key_H ? hint_
                          : key == Qt::Key_F ? forecast_
                          : key == Qt::Key_R ? referee_
                                             : nullptr;
    if (button != nullptr) {
        button->click();
    }
    return button != nullptr;
}

} // namespace hexwright
