#pragma once

#include <QCborValue>

namespace hexwright {

// -1 for anything else. Qt's own `toInteger` also casts a fraction, however large.
inline qint64 wholeNumberIn(const QCborValue& value) {
    return value.isInteger() ? value.toInteger() : -1;
}

} // namespace hexwright
