#pragma once

#include <QScrollArea>

namespace hexwright {

// It has no frame and takes no focus, so it shows only when the content is too large.
inline QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace hexwright
