#pragma once

#include <QString>

#include <optional>

// The one kind of message that every carrier takes: signed by its author, then sealed for those who have the
// invitation.
namespace hexwright {

constexpr int secretBytes = 32;
constexpr qsizetype longestTopic = 100;
constexpr qsizetype largestBody = qsizetype{256} << 10U;
constexpr qsizetype largestSealed = largestBody + 256;

struct Sealed {
    QString topic;
    QByteArray bytes;
};

struct Opened {
    QString author; // as Signer::id
    quint64 revision = 0;
    QByteArray body;
};

QByteArray randomBytes(int count);
// BLAKE2b, of 16 to 64 bytes.
QByteArray digestOf(QByteArrayView bytes, int size);
// 32 small hexadecimal digits, as every id and hash is written. It is safe as a file's name and in a topic.
bool isHexName(QStringView text);
QString hexNameOf(QByteArrayView bytes);

// One program's own key at one table.
class Signer {
public:
    // Of `secretBytes`.
    explicit Signer(const QByteArray& seed);

    [[nodiscard]] const QString& id() const { return id_; }

private:
    friend class Seal;

    QByteArray publicKey_;
    QByteArray secretKey_;
    QString id_;
};

// What an invitation's secret comes to.
class Seal {
public:
    // Of `secretBytes`.
    explicit Seal(const QByteArray& secret);

    // It may be seen by anybody.
    [[nodiscard]] const QString& table() const { return table_; }
    [[nodiscard]] Sealed close(const QString& topic, const Signer& author, quint64 revision,
                               const QByteArray& body) const;
    // Nothing if it is of another table or topic, or was changed on the way.
    [[nodiscard]] std::optional<Opened> open(const Sealed& sealed) const;

private:
    [[nodiscard]] QByteArray addressOf(const QString& topic) const;

    QByteArray key_;
    QString table_;
};

} // namespace hexwright
