#pragma once

#include <QPlainTextEdit>

namespace hexwright {

// Every box of several lines. Qt 6.4's own crashes when an empty clipboard is pasted into it.
class TextBox final : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace hexwright
