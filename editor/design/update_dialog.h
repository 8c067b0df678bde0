#pragma once

#include "engine/pack_io/table_update.h"

#include <QDialog>

class QListWidget;
class QPlainTextEdit;

namespace hexwright {

class PackDocument;

// Shows what a spreadsheet would change in a pack, and which tiles it does not list. It changes nothing until `apply`.
class UpdateDialog final : public QDialog {
    Q_OBJECT
public:
    UpdateDialog(PackDocument& document, TableUpdate update, const QString& fileName, QWidget* parent);

    // Without the tiles that are ticked.
    [[nodiscard]] Pack wanted() const;
    // As one step of the pack's history.
    void apply() const;

private:
    void present();

    PackDocument& document_;
    TableUpdate update_;
    QPlainTextEdit* changes_;
    QListWidget* unlisted_;
    QPushButton* apply_;
};

} // namespace hexwright
