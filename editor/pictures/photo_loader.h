#pragma once

#include <QCache>
#include <QImage>
#include <QObject>
#include <QSet>
#include <QThreadPool>

namespace hexwright {

// Reads large pictures one after another, off the interface's thread. Only that thread may call it.
class PhotoLoader : public QObject {
    Q_OBJECT
public:
    static PhotoLoader& instance();
    ~PhotoLoader() override;

    // Nothing until it has arrived; asking starts the reading. A null image if it is refused.
    std::optional<QImage> fetch(const QString& path, int longestSide);
    [[nodiscard]] bool busy() const { return !awaited_.isEmpty(); }

signals:
    void arrived();

private:
    explicit PhotoLoader(QObject* parent);

    QThreadPool reader_;
    QSet<QString> awaited_;
    QCache<QString, QImage> arrivals_;
};

} // namespace hexwright
