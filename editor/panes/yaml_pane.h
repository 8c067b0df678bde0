#pragma once

#include "editor/forms/workbench.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;

namespace hexwright {

// The text of the tile, or of the whole file. Each keystroke is an edit of the document, even one that breaks it,
// so nothing that was typed can be lost.
class YamlPane : public QWidget {
    Q_OBJECT
public:
    explicit YamlPane(const Workbench& bench);

    // `offset` is in bytes of the file's text.
    void goTo(std::size_t offset);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void report();
    void showVerdict();

    Workbench bench_;
    QPlainTextEdit* text_;
    QCheckBox* whole_;
    QLabel* verdict_;
    Span shown_;
    bool typing_ = false;
};

} // namespace hexwright
