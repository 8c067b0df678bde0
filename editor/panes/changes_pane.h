#pragma once

#include "editor/forms/workbench.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace hexwright {

// What has changed since another version of the pack, in words that can be copied into a change log.
class ChangesPane : public QWidget {
    Q_OBJECT
public:
    explicit ChangesPane(const Workbench& bench);

    // Any file that can be opened as a pack.
    void compareWith(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offer(const QString& name, std::shared_ptr<const Pack> pack);
    void refresh();

    Workbench bench_;
    std::vector<std::shared_ptr<const Pack>> versions_; // null for the one last saved
    QComboBox* version_;
    QPlainTextEdit* changes_;
};

} // namespace hexwright
