#pragma once

#include <QString>

namespace hexwright {

// The first few letters of the text that no font on this computer has, each with its code point. Empty if all have one.
QString missingLetters(const QString& text);

} // namespace hexwright
