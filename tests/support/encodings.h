#pragma once

#include <QStringEncoder>

namespace hexwright::test {

inline QByteArray utf16(const QByteArray& utf8, QStringEncoder::Encoding order = QStringEncoder::Utf16LE) {
    return QStringEncoder(order, QStringEncoder::Flag::WriteBom).encode(QString::fromUtf8(utf8));
}

// For ASCII and the Polish letters.
inline QByteArray windows1250(const QByteArray& utf8) {
    const QString letters = "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ";
    const QByteArray codes = "\xB9\xE6\xEA\xB3\xF1\xF3\x9C\x9F\xBF\xA5\xC6\xCA\xA3\xD1\xD3\x8C\x8F\xAF";
    QByteArray bytes;
    for (const QChar letter : QString::fromUtf8(utf8)) {
        bytes += letters.contains(letter) ? codes[letters.indexOf(letter)] : letter.toLatin1();
    }
    return bytes;
}

} // namespace hexwright::test
