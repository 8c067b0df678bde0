#pragma once

#include "app/table/sitting.h"

class QMenu;
class QToolButton;

namespace hexwright {

// The game's menu, and the buttons for undo, a hint, the reasons, the forecast and the referee.
class TableTools final : public QWidget {
    Q_OBJECT
public:
    explicit TableTools(Sitting& sitting);

    // It goes above the table's own entries.
    void addCommand(QAction* command, const Wording& text);
    void present();
    // False if the key is for none of the buttons.
    bool runKey(int key, bool withControl);

signals:
    void whyToggled(bool on);

private:
    void buildMenu();
    void entitle(QAction* entry, const Wording& text);
    [[nodiscard]] bool isForbidden(const QToolButton* button) const;
    static QString forbidden();

    Sitting& sitting_;
    QHash<QToolButton*, Wording> tips_;
    QToolButton* menuButton_ = nullptr;
    QMenu* menu_ = nullptr;
    QAction* firstOwnCommand_ = nullptr;
    QToolButton* undo_ = nullptr;
    QToolButton* hint_ = nullptr;
    QToolButton* why_ = nullptr;
    QToolButton* forecast_ = nullptr;
    QToolButton* referee_ = nullptr;
};

} // namespace hexwright
