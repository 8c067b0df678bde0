#pragma once

#include "app/session/audience.h"
#include "editor/widgets/basics.h"

#include <QTabWidget>

namespace hexwright {

// The panes beside the board, named for the whole table.
class SideTabs final : public QTabWidget {
public:
    SideTabs();

    // At that place, or else last.
    void addPane(QWidget* pane, const Wording& title, int index = -1);
    void setAudience(const Audience& audience);
    // A pane that is offered again comes to the front. When the one in front is withdrawn, the first takes its place.
    void offer(QWidget* pane, bool offered);

private:
    void retitle();

    QHash<QWidget*, Wording> titles_;
    Audience audience_;
};

} // namespace hexwright
