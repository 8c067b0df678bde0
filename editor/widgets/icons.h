#pragma once

#include <QIcon>

namespace hexwright {

enum class Icon : std::uint8_t {
    Home,
    Mirror,
    Duplicate,
    Delete,
    Warning,
    Play,
    Design,
    Print,
    Lab,
    Learn,
    Theme,
    About,
    Menu,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Hint,
    Forecast,
    Referee,
    Sandbox,
    Run,
    Pause,
    StepBack,
    StepOn,
    Skip,
    Rewind,
    TurnLeft,
    TurnRight,
    Confirm,
    Cancel,
    Dice,
    Invite,
    Join,
};

// A line drawing in the text colour of the palette in force when it is painted.
QIcon iconOf(Icon icon);
void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& color);

} // namespace hexwright
