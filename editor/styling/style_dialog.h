#pragma once

#include "editor/forms/workbench.h"
#include "editor/styling/saved_styles.h"

#include <QDialog>

class QListWidget;

namespace hexwright {

// Chooses and adjusts the open pack's style, beside a few of its tiles. Each change is an edit of the pack.
class StyleDialog : public QDialog {
    Q_OBJECT
public:
    StyleDialog(const Workbench& bench, QWidget* parent);

private:
    void listStyles();
    void markCurrent();
    void wear(const SavedStyle& offered);
    void saveAsOwn();
    void deleteCurrent();

    Workbench bench_;
    QListWidget* gallery_;
    QPushButton* delete_;
    std::vector<SavedStyle> offered_; // the built-in ones have no folder
};

// Names the pack's style, and opens that dialog.
QWidget* styleButton(const Workbench& bench);

} // namespace hexwright
