#pragma once

#include "app/board/board_view.h"
#include "app/table/game_table.h"
#include "tests/support/records.h"

#include <QAbstractButton>

namespace hexwright::test {

// Throws if there is no such widget in sight, so that a test never clicks what a user could not.
QWidget* shownWidget(const QWidget& parent, const QString& name);
template <typename Widget>
Widget* shown(const QWidget& parent, const QString& name) {
    return qobject_cast<Widget*>(shownWidget(parent, name));
}
void clickOn(const QWidget& parent, const QString& name);
void clickCell(const QWidget& parent, const char* cell);
void pointAtCell(const QWidget& parent, const char* cell);
QString textOf(const QWidget& parent, const QString& name);
// The button below the board that has this text.
void chooseButton(const QWidget& parent, const QString& text);

inline GameTable& tableIn(const QWidget& page) {
    return *page.findChild<GameTable*>();
}
void showWindow(QWidget& window);

// Carries out a legal action with the mouse, or with the keys alone, as a player would.
enum class Device : std::uint8_t { Mouse, Keyboard };
void perform(GameTable& table, const Action& action, Device device = Device::Mouse);
void perform(GameTable& table, const std::string& action);

} // namespace hexwright::test
