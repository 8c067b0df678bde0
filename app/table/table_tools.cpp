#include "app/table/table_tools.h"

#include "app/narration/formats.h"
#include "editor/widgets/painted_icon.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace hexwright {

TableTools::TableTools(Sitting& sitting) : sitting_(sitting) {
    QToolButton* menu = menuButton_ = makeToolButton("gameMenu", Icon::Menu, [] { return tr("Game"); });
    // As the table's first child, the menu would take it out of the Tab order: Qt 6.4's setFocusProxy does that.
    menu_ = new QMenu(menu);
    menu->setMenu(menu_);
    menu->setPopupMode(QToolButton::InstantPopup);
    menu->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto makeTool = [this](const char* name, Icon icon, const Wording& text) {
        QToolButton* button = makeToolButton(name, icon, text);
        tips_[button] = text;
        return button;
    };
    undo_ = makeTool("undo", Icon::Undo, [] { return tr("Undo (Ctrl+Z)"); });
    hint_ = makeTool("hint", Icon::Hint, [] { return tr("Hint (H)"); });
    forecast_ = makeTool("forecast", Icon::Forecast, [] { return tr("Forecast: what a battle would do now (F)"); });
    referee_ = makeTool("referee", Icon::Referee, [] { return tr("Referee's tools (R)"); });
    why_ = makeTool("why", Icon::About, [] { return tr("Why not? What is missing, and why (W)"); });
    why_->setIcon(paintedIcon([this](QPainter& painter, const QRectF& box, const QColor& ink) {
        QFont mark = scaledFont(font(), 1, QFont::Medium);
        mark.setPixelSize(std::max(1, qRound(box.height() * 1.05)));
        painter.setFont(mark);
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, "?");
    }));
    why_->setCheckable(true);
    forecast_->setCheckable(true);
    referee_->setCheckable(true);
    auto* tools = new QHBoxLayout(this);
    tools->setContentsMargins({});
    tools->setSpacing(0);
    tools->addWidget(menu);
    tools->addStretch();
    for (QToolButton* button : {undo_, hint_, why_, forecast_, referee_}) {
        tools->addWidget(button);
    }
    buildMenu();
    // A button takes the window's new language last of all, and the player to decide may read another.
    for (QToolButton* button : findChildren<QToolButton*>()) {
        onLanguage(button, [this] {
            if (sitting_.match() != nullptr) {
                QMetaObject::invokeMethod(this, &TableTools::present, Qt::QueuedConnection);
            }
        });
    }
    connect(undo_, &QToolButton::clicked, &sitting, [&sitting] {
        const auto own = sitting.guide().undo;
        own ? own() : static_cast<void>(sitting.match()->undo(sitting.match()->seatHere()));
    });
    connect(hint_, &QToolButton::clicked, &sitting, &Sitting::askForHint);
    connect(why_, &QToolButton::toggled, this, &TableTools::whyToggled);
    connect(referee_, &QToolButton::clicked, &sitting, &Sitting::setRefereeing);
    connect(forecast_, &QToolButton::clicked, &sitting, [&sitting](bool on) {
        TableOptions options = sitting.options();
        options.forecast = on;
        sitting.saveOptions(options);
    });
}

void TableTools::buildMenu() {
    firstOwnCommand_ = menu_->addSeparator();
    for (const Aid aid : {Aid::Hints, Aid::Referee}) {
        QAction* entry = menu_->addAction(QString(), this, [this, aid] {
            sitting_.playback().skipToEnd();
            sitting_.match()->propose(sitting_.match()->seatHere(), aid);
        });
        entry->setObjectName(aid == Aid::Hints ? "allowHints" : "allowReferee");
        entitle(entry, [aid] { return aid == Aid::Hints ? tr("Allow hints…") : tr("Allow the referee's tools…"); });
        connect(menu_, &QMenu::aboutToShow, this, [this, entry, aid] {
            entry->setVisible(sitting_.match()->mayPropose(sitting_.match()->seatHere(), aid));
        });
    }
    QMenu* players = menu_->addMenu(QString());
    players->setToolTipsVisible(true);
    connect(players, &QMenu::aboutToShow, this, [this, players] {
        const LanguageScope scope(sitting_.reader().first());
        players->clear();
        for (const Seat seat : sitting_.match()->rules().seats) {
            players->addAction(withoutShortcut(sitting_.sides()->player(seat).in(Form::Nom)))->setEnabled(false);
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
    entitle(players->menuAction(), [] { return tr("Who plays"); });
    players->menuAction()->setObjectName("whoPlays");
    connect(menu_, &QMenu::aboutToShow, this, [this, players] {
        players->menuAction()->setVisible(!sitting_.match()->scripted() && !sitting_.match()->isShared());
    });
    const auto addSwitch = [this](const char* name, bool TableOptions::*option, const Wording& text) {
        QAction* entry = menu_->addAction(QString(), this, [this, option](bool on) {
            TableOptions options = sitting_.options();
            options.*option = on;
            sitting_.saveOptions(options);
        });
        entry->setObjectName(name);
        entry->setCheckable(true);
        entitle(entry, text);
        connect(menu_, &QMenu::aboutToShow, this,
                [this, entry, option] { entry->setChecked(sitting_.options().*option); });
    };
    addSwitch("bilingual", &TableOptions::bilingual, [] { return tr("Polish and English together"); });
    addSwitch("motion", &TableOptions::motion, [] { return tr("Animate the tiles"); });
    addSwitch("lastTurn", &TableOptions::lastTurn, [] { return tr("Mark the last turn"); });
}

// The menu opens in the language of whoever must decide.
void TableTools::entitle(QAction* entry, const Wording& text) {
    entry->setText(text());
    connect(menu_, &QMenu::aboutToShow, entry,
            [this, entry, text] { entry->setText(sitting_.reader().inOneLine(text)); });
}

void TableTools::addCommand(QAction* command, const Wording& text) {
    entitle(command, text);
    menu_->insertAction(firstOwnCommand_, command);
}

void TableTools::present() {
    const Match& match = *sitting_.match();
    undo_->setEnabled(sitting_.guide().undo || match.mayUndo(match.seatHere()));
    hint_->setEnabled(sitting_.mayTakeHint());
    forecast_->setChecked(sitting_.options().forecast);
    referee_->setEnabled(match.hasReferee());
    referee_->setChecked(sitting_.refereeing());
    const Audience reader = sitting_.reader();
    menuButton_->setText(reader.versionsOf([] { return tr("Game"); }).front());
    for (auto tip = tips_.begin(); tip != tips_.end(); ++tip) {
        tip.key()->setToolTip(
            reader.inLines([&] { return tip.value()() + (isForbidden(tip.key()) ? '\n' + forbidden() : QString()); }));
    }
}

bool TableTools::isForbidden(const QToolButton* button) const {
    return ((button == hint_ && !sitting_.match()->state().over()) || button == referee_) &&
           !sitting_.match()->record().allows(button == hint_ ? Aid::Hints : Aid::Referee);
}

QString TableTools::forbidden() {
    return tr("This game is not casual, so that is off until everybody agrees. Ask in the Game menu.");
}

bool TableTools::runKey(int key, bool withControl) {
    QToolButton* button = withControl        ? (key == Qt::Key_Z ? undo_ : nullptr)
                          : key == Qt::Key_H ? hint_
                          : key == Qt::Key_W ? why_
                          : key == Qt::Key_F ? forecast_
                          : key == Qt::Key_R ? referee_
                                             : nullptr;
    if (isForbidden(button)) {
        sitting_.setNote(forbidden, PromptBar::Mood::Wrong);
    } else if (button != nullptr) {
        button->click();
    }
    return button != nullptr;
}

} // namespace hexwright
