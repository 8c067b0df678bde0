#include "editor/widgets/icons.h"

#include "editor/widgets/painted_icon.h"

#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace hexwright {
namespace {

// SVG paths, 24 units square.
const char* outlineOf(Icon icon) {
    switch (icon) {
    case Icon::Home: return "M3 11l9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5";
    case Icon::Mirror: return "M12 3v2M12 8.3v2M12 13.7v2M12 19v2M8.5 7v10h-6zM15.5 7v10h6z";
    case Icon::Duplicate: return "M9 9h11v11H9zM5 15H4V4h11v1";
    case Icon::Delete: return "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
    case Icon::Warning: return "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.1";
    case Icon::Play: return "M7 3.3h10l5 8.7-5 8.7H7L2 12zM10 8.3l6 3.7-6 3.7z";
    case Icon::Design: return "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4M5 15l4 4";
    case Icon::Print: return "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";
    case Icon::Lab: return "M8.5 3h7M10 3v6L4 20.5h16L14 9V3M7 15h10";
    case Icon::Learn: return "M12 6Q8 3.5 3 4.5v14q5-1 9 1.5q4-2.5 9-1.5v-14q-5-1-9 1.5v14";
    case Icon::Theme: return "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5z";
    case Icon::About: return "M12 3a9 9 0 1 0 .01 0zM12 11v6M12 7.5v.1";
    case Icon::Menu: return "M4 6h16M4 12h16M4 18h16";
    case Icon::New: return "M12 5v14M5 12h14";
    case Icon::Open: return "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z";
    case Icon::Save: return "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7";
    case Icon::Undo: return "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4";
    case Icon::Redo: return "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4";
    case Icon::Hint: return "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";
    case Icon::Forecast: return "M2 12q10-14 20 0q-10 14-20 0zM12 9a3 3 0 1 0 .01 0z";
    case Icon::Referee: return "M5 21V3M5 4h14l-3.5 4.5L19 13H5";
    case Icon::Sandbox:
        return "M4 3h5l2.5 4.3L9 11.6H4L1.5 7.3zM14.5 8h5l2.5 4.3-2.5 4.3h-5L12 12.3zM6.5 15v7M3 18.5h7";
    case Icon::Run: return "M7 5l12 7-12 7z";
    case Icon::Pause: return "M8 5v14M16 5v14";
    case Icon::StepBack: return "M15 5l-7 7 7 7";
    case Icon::StepOn: return "M9 5l7 7-7 7";
    case Icon::Skip: return "M5 5l10 7-10 7zM19 5v14";
    case Icon::Rewind: return "M19 5L9 12l10 7zM5 5v14";
    case Icon::TurnLeft: return "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15";
    case Icon::TurnRight: return "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15";
    case Icon::Confirm: return "M4 13l5 5L20 6";
    case Icon::Cancel: return "M6 6l12 12M18 6L6 18";
    case Icon::Invite: return "M3 5h18v14H3zM3 6l9 7 9-7";
    case Icon::Join: return "M14 4h6v16h-6M3 12h11M10 8l4 4-4 4";
    case Icon::Dice: return "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1";
    }
    return "";
}

} // namespace

QIcon iconOf(Icon icon) {
    return paintedIcon(
        [icon](QPainter& painter, const QRectF& box, const QColor& ink) { paintIcon(painter, icon, box, ink); });
}

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& color) {
    const QString drawing = QString("<svg viewBox='0 0 24 24'><path fill='none' stroke='%1' stroke-width='1.9' "
                                    "stroke-linecap='round' stroke-linejoin='round' d='%2'/></svg>")
                                .arg(color.name(), outlineOf(icon));
    QSvgRenderer(drawing.toLatin1()).render(&painter, box);
}

} // namespace hexwright
