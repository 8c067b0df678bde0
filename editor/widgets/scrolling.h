#pragma once

#include <QScrollArea>

namespace hexwright {

// It has no frame, so it shows only when the content is too large. It needs the focus only if its content takes none.
inline void makePlain(QScrollArea& area, Qt::FocusPolicy focus) {
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(focus);
}

inline QScrollArea* scrolling(QWidget* content, Qt::FocusPolicy focus = Qt::NoFocus) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    makePlain(*area, focus);
    return area;
}

} // namespace hexwright
