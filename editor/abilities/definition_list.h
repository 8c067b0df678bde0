#pragma once

#include "editor/forms/workbench.h"

#include <QWidget>

class QListWidget;

namespace hexwright {

// The abilities and markers that the pack defines itself.
class DefinitionList : public QWidget {
    Q_OBJECT
public:
    explicit DefinitionList(const Workbench& bench);

    void openDefinition(const std::string& id, bool isMarker);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void openCurrent();
    void removeCurrent();

    Workbench bench_;
    QListWidget* list_;
};

} // namespace hexwright
