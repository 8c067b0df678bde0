#include "editor/widgets/text_box.h"

#include <QMimeData>

namespace hexwright {

void TextBox::insertFromMimeData(const QMimeData* source) {
    if (source != nullptr && source->hasText()) {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

} // namespace hexwright
