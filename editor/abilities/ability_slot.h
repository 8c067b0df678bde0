#pragma once

#include "editor/forms/workbench.h"
#include "editor/text/rules_text.h"

#include <QWidget>

namespace hexwright {

// The abilities in one place of a tile or a pack: each with buttons to change or remove it, and one to add another.
class AbilitySlot : public QWidget {
    Q_OBJECT
public:
    struct Access {
        std::function<AbilityHost()> bearer;
        std::function<std::vector<Mention>()> get;
        // Either id may be empty, to add or to remove.
        std::function<void(Pack&, const std::string& old, const std::string& id)> swap;
    };

    AbilitySlot(const Workbench& bench, Access access);

private:
    void refresh();
    QWidget* rowFor(const std::string& id);

    Workbench bench_;
    Access access_;
    QBoxLayout* rows_;
    QPushButton* add_;
    QStringList shown_;
};

} // namespace hexwright
