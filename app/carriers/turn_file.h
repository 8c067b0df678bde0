#pragma once

#include "app/carriers/carrier.h"

namespace hexwright {

inline constexpr QLatin1StringView turnSuffix{".hexturn"};
constexpr qsizetype largestTurnFile = qsizetype{256} << 20U;

// The carrier for mail: every letter of a table, so that only the newest file matters, and the pieces that are named.
struct TurnFile {
    QString table;
    QList<Sealed> messages;

    static TurnFile of(const Mailbag& bag, const QStringList& pieces);
    // Nothing if it is none, or is cut short.
    static std::optional<TurnFile> read(const QByteArray& bytes);
    // By its name, or else by how it begins, since messengers rename files.
    static bool isAt(const QString& path);

    [[nodiscard]] QByteArray bytes() const;
};

} // namespace hexwright
