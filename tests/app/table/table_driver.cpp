#include "tests/app/table/table_driver.h"

#include "engine/game_io/action_text.h"

#include <QApplication>
#include <QPushButton>
#include <QTest>

namespace hexwright::test {
namespace {

void require(bool holds, const QString& what) {
    if (!holds) {
        throw std::runtime_error(what.toStdString());
    }
}

class Hands {
public:
    Hands(GameTable& table, Device device)
        : table_(table), composer_(table.sitting().composer()), board_(shown<BoardView>(table, "board")),
          keys_(device == Device::Keyboard) {}

    void perform(const Action& action) {
        const auto decisions = table_.match()->record().decisions.size();
        const auto done = [&] { return table_.match()->record().decisions.size() > decisions; };
        Action prefix = action;
        prefix.picks.clear();
        begin(action, prefix);
        for (const Pick pick : action.picks) {
            prefix.picks.push(pick);
            if (!done()) {
                makePick(pick, prefix);
            }
        }
        if (!done()) {
            choose(action);
        }
        require(done() && table_.match()->record().decisions[decisions].action == action, "another action was taken");
    }

private:
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(table_.window()->focusWidget(), key, modifiers);
    }

    void activate(const QWidget& parent, const QString& name) const {
        if (!keys_) {
            clickOn(parent, name);
            return;
        }
        const QWidget* wanted = shownWidget(parent, name);
        for (int i = 0; i < 60 && table_.window()->focusWidget() != wanted; ++i) {
            press(Qt::Key_Tab);
        }
        require(table_.window()->focusWidget() == wanted,
                "Tab never reaches " + name + ", and ends at " + table_.window()->focusWidget()->objectName());
        press(Qt::Key_Space);
    }

    void choose(const Action& choice) const {
        const std::vector<Action> choices = composer_.choices();
        activate(table_, "choice" + QString::number(std::ranges::find(choices, choice) - choices.begin()));
    }

    void takeTile(TileId tile) const {
        std::vector<TileId> tiles = composer_.tileOptions();
        if (tiles.empty()) {
            const auto& hand = composer_.state()[composer_.state().turn.seat].hand;
            tiles.assign(hand.begin(), hand.end());
            std::ranges::copy(sparesOf(composer_.rules(), composer_.state()), std::back_inserter(tiles));
        }
        const auto index = std::ranges::find(tiles, tile) - tiles.begin();
        keys_&& index < 9 ? press(static_cast<Qt::Key>(Qt::Key_1 + index))
                          : activate(*shownWidget(table_, "hand"), "tile" + QString::number(index));
    }

    void goTo(Cell cell) const {
        if (!keys_) {
            pointAtCell(table_, spelling(cell).c_str());
            return;
        }
        for (int i = 0; i < 12 && board_->cursorCell() != cell; ++i) {
            const Axial at = axialOf(board_->cursorCell() == Cell::None ? cell : board_->cursorCell());
            const Axial to = axialOf(cell);
            press(at.q < to.q ? Qt::Key_Right : at.q > to.q ? Qt::Key_Left : at.r < to.r ? Qt::Key_Down : Qt::Key_Up);
        }
    }

    void pickCell(Cell cell) const {
        goTo(cell);
        keys_ ? press(Qt::Key_Return) : clickCell(table_, spelling(cell).c_str());
    }

    void begin(const Action& action, const Action& verb) const {
        switch (action.kind) {
        case ActionKind::End: keys_ ? press(Qt::Key_Return, Qt::ControlModifier) : clickOn(table_, "endTurn"); return;
        case ActionKind::Discard:
            takeTile(action.tile);
            keys_ ? press(Qt::Key_Delete) : choose(action);
            return;
        case ActionKind::Substitute:
        case ActionKind::RefereeDraw:
            choose({action.kind});
            takeTile(action.tile);
            return;
        case ActionKind::Save: choose(action); return;
        case ActionKind::Place:
        case ActionKind::Play:
            takeTile(composer_.rules()[action.tile].front);
            if (action.tile != composer_.tile()) {
                Action front = verb;
                front.tile = composer_.tile();
                if (composer_.partial() != front) {
                    choose(front);
                }
                keys_ ? press(Qt::Key_X) : choose(verb);
            }
            break;
        default:
            if (action.cell != Cell::None && action.kind != ActionKind::Choose) {
                pickCell(action.cell);
            }
        }
        if (composer_.partial() != verb) {
            choose(verb);
        }
    }

    void makePick(Pick pick, const Action& prefix) const {
        switch (pick.kind) {
        case PickKind::Cell: pickCell(pick.cell()); break;
        case PickKind::Tile: takeTile(pick.tile()); break;
        case PickKind::Facing:
            require(composer_.ghost(Cell::None).has_value(), "a facing is asked for, and no tile is shown");
            while (composer_.ghost(Cell::None)->facing != pick.direction()) {
                keys_ ? press(Qt::Key_E) : clickOn(table_, "turnRight");
            }
            keys_ ? press(Qt::Key_Return) : clickOn(table_, "confirm");
            break;
        case PickKind::Area: {
            const CellSet area = allAreas()[pick.value];
            goTo(area.first());
            for (int i = 0; i < sideCount && (area - board_->picture().selected).any(); ++i) {
                press(Qt::Key_E);
            }
            press(Qt::Key_Return);
            break;
        }
        default: choose(prefix);
        }
    }

    GameTable& table_;
    const Composer& composer_;
    BoardView* board_;
    bool keys_;
};

} // namespace

QWidget* shownWidget(const QWidget& parent, const QString& name) {
    for (QWidget* widget : parent.findChildren<QWidget*>(name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    throw std::runtime_error("not in sight: " + name.toStdString());
}

void clickOn(const QWidget& parent, const QString& name) {
    QWidget* widget = shownWidget(parent, name);
    require(widget->isEnabled(), "disabled: " + name);
    // A check box answers only over its box and its words.
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      QPoint(widget->inherits("QCheckBox") ? 8 : widget->width() / 2, widget->height() / 2));
}

void clickCell(const QWidget& parent, const char* cell) {
    auto* board = shown<BoardView>(parent, "board");
    QTest::mouseClick(board, Qt::LeftButton, {}, board->cells().centre(*cellNamed(cell)).toPoint());
}

void pointAtCell(const QWidget& parent, const char* cell) {
    auto* board = shown<BoardView>(parent, "board");
    const QPointF at = board->cells().centre(*cellNamed(cell));
    QMouseEvent move(QEvent::MouseMove, at, board->mapToGlobal(at), Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QApplication::sendEvent(board, &move);
}

QString textOf(const QWidget& parent, const QString& name) {
    const QWidget* widget = shownWidget(parent, name);
    return widget->property(widget->inherits("QTextEdit") ? "plainText" : "text").toString();
}

void chooseButton(const QWidget& parent, const QString& text) {
    for (const QPushButton* button : shownWidget(parent, "choices")->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().simplified() == text) {
            clickOn(parent, button->objectName());
            return;
        }
    }
    require(false, "no button says " + text);
}

void showWindow(QWidget& window) {
    window.resize(1294, 740);
    window.show();
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window), "the window is not shown");
}

void perform(GameTable& table, const Action& action, Device device) {
    const std::string text = actionText(table.match()->rules(), table.match()->state(), action);
    try {
        Hands(table, device).perform(action);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(text + ": " + error.what());
    }
}

void perform(GameTable& table, const std::string& action) {
    perform(table, actionIn(table.match()->record(), action));
}

} // namespace hexwright::test
