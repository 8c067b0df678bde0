#pragma once

#include <QDateTime>
#include <QThreadPool>

#include <map>
#include <optional>

namespace hexwright {

// Copies of an open pack's pictures, made in the background, for when its folder is moved or deleted under it.
class SparePictures {
public:
    explicit SparePictures(QString folder);
    SparePictures(const SparePictures&) = delete;
    SparePictures& operator=(const SparePictures&) = delete;
    ~SparePictures();

    // Copies those that are new, or have changed since.
    void keep(const std::vector<std::string>& files, const QString& from);
    // Copies to `to` those that `from` has, and the spares of the others. Returns why it could not.
    [[nodiscard]] std::optional<QString> bring(const std::vector<std::string>& files, const QString& from,
                                               const QString& to);
    // Waits until they are all there.
    [[nodiscard]] QString folder();

private:
    QString folder_;
    std::map<std::string, std::pair<QDateTime, qint64>> kept_;
    QThreadPool copier_;
};

} // namespace hexwright
