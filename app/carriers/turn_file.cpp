#include "app/carriers/turn_file.h"

#include "editor/files/file_access.h"

#include <QDataStream>
#include <QIODevice>

namespace hexwright {
namespace {

// The zero and the line ends show a file that was sent as text.
constexpr QByteArrayView turnFileMark{"Hexwright turn 1\r\n\0\n", 20};
constexpr quint32 mostTurnMessages = 4000;

} // namespace

TurnFile TurnFile::of(const Mailbag& bag, const QStringList& pieces) {
    TurnFile file{bag.table()};
    for (const auto& [topic, bytes] : bag.letters().asKeyValueRange()) {
        file.messages << Sealed{topic, bytes};
    }
    for (const QString& topic : pieces) {
        if (const auto piece = bag.piece(topic)) {
            file.messages << *piece;
        }
    }
    return file;
}

QByteArray TurnFile::bytes() const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << table.toUtf8() << static_cast<quint32>(messages.size());
    for (const Sealed& message : messages) {
        stream << message.topic.toUtf8() << message.bytes;
    }
    return bytes.prepend(turnFileMark);
}

std::optional<TurnFile> TurnFile::read(const QByteArray& bytes) {
    if (!bytes.startsWith(turnFileMark) || bytes.size() > largestTurnFile) {
        return std::nullopt;
    }
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_0);
    stream.skipRawData(static_cast<int>(turnFileMark.size()));
    QByteArray table;
    quint32 count = 0;
    stream >> table >> count;
    TurnFile file{QString::fromUtf8(table)};
    for (; count > 0 && count <= mostTurnMessages && stream.status() == QDataStream::Ok; --count) {
        QByteArray topic;
        QByteArray sealed;
        stream >> topic >> sealed;
        file.messages << Sealed{QString::fromUtf8(topic), sealed};
    }
    return count == 0 && stream.status() == QDataStream::Ok && isHexName(file.table) ? std::optional(file)
                                                                                     : std::nullopt;
}

bool TurnFile::isAt(const QString& path) {
    Problems ignored;
    return path.endsWith(turnSuffix, Qt::CaseInsensitive) ||
           QByteArrayView(readFile(path, ignored, turnFileMark.size()).value_or("")).startsWith(turnFileMark);
}

} // namespace hexwright
