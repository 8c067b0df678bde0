#pragma once

#include "app/remote/letters.h"

#include <QDeadlineTimer>
#include <QThreadPool>

namespace hexwright {

// A table's files, each under the hash of its content, and the pieces of those that are on their way.
class BlobStore final : public QObject {
    Q_OBJECT
public:
    explicit BlobStore(QString folder);

    // An empty reference if it cannot be written.
    BlobRef add(const QByteArray& bytes);
    [[nodiscard]] bool has(const BlobRef& blob) const { return !blob.hash.isEmpty() && held_.contains(blob.hash); }
    [[nodiscard]] QString pathOf(const BlobRef& blob) const { return folder_ + '/' + blob.hash; }
    [[nodiscard]] QByteArray read(const BlobRef& blob) const;

    static QStringList topicsOf(const BlobRef& blob);
    [[nodiscard]] std::optional<QByteArray> piece(const QString& topic) const;

    // The most urgent first. What has come of any other is forgotten.
    void want(const std::vector<BlobRef>& blobs);
    [[nodiscard]] QStringList piecesWanted() const;
    void accept(const QString& topic, const QByteArray& piece);
    // Of what is wanted, in percent. Nothing if all is here.
    [[nodiscard]] std::optional<int> progress() const;
    [[nodiscard]] const std::optional<QString>& failure() const { return failure_; }

signals:
    void changed();

private:
    struct Arrival {
        BlobRef blob;
        QMap<int, QByteArray> pieces;
        QDeadlineTimer rest; // after it came out wrong
    };

    void assemble(const Arrival& arrival);
    void finish(const BlobRef& blob, bool right, const std::optional<QString>& failure);

    QString folder_;
    QMap<QString, qint64> held_;
    std::vector<Arrival> arrivals_;
    std::optional<QString> failure_; // to write one
    QThreadPool writer_;
};

} // namespace hexwright
