#include "app/remote/blob_store.h"

#include "app/carriers/carrier.h"
#include "editor/files/file_access.h"

#include <QDir>

#include <numeric>

namespace hexwright {
namespace {

constexpr qint64 largestStore = qint64{500} << 20U;
constexpr int restMilliseconds = 10'000;

int piecesIn(const BlobRef& blob) {
    return static_cast<int>((blob.size + largestBody - 1) / largestBody);
}

QString pieceTopic(const BlobRef& blob, int index) {
    return pieceTopics + blob.hash + '/' + QString::number(index);
}

} // namespace

BlobStore::BlobStore(QString folder) : folder_(std::move(folder)) {
    QDir().mkpath(folder_);
    for (const QFileInfo& file : QDir(folder_).entryInfoList(QDir::Files)) {
        if (isHexName(file.fileName())) {
            held_[file.fileName()] = file.size();
        }
    }
    writer_.setMaxThreadCount(1);
}

BlobRef BlobStore::add(const QByteArray& bytes) {
    BlobRef blob{hexNameOf(bytes), bytes.size()};
    if (!has(blob) && (failure_ = writeFile(pathOf(blob), {bytes.data(), static_cast<std::size_t>(bytes.size())}))) {
        return {};
    }
    held_[blob.hash] = blob.size;
    return blob;
}

QByteArray BlobStore::read(const BlobRef& blob) const {
    Problems ignored;
    return QByteArray::fromStdString(readFile(pathOf(blob), ignored, blob.size).value_or(""));
}

QStringList BlobStore::topicsOf(const BlobRef& blob) {
    QStringList topics;
    for (int index = 0; index < piecesIn(blob); ++index) {
        topics << pieceTopic(blob, index);
    }
    return topics;
}

std::optional<QByteArray> BlobStore::piece(const QString& topic) const {
    const QString hash = topic.section('/', 1, 1);
    const BlobRef blob{hash, held_.value(hash)};
    const int index = topic.section('/', 2).toInt();
    QFile file(pathOf(blob));
    if (index < 0 || index >= piecesIn(blob) || topic != pieceTopic(blob, index) || !file.open(QIODevice::ReadOnly) ||
        !file.seek(index * largestBody)) {
        return std::nullopt;
    }
    return file.read(largestBody);
}

void BlobStore::want(const std::vector<BlobRef>& blobs) {
    const std::vector<Arrival> before = std::exchange(arrivals_, {});
    qint64 total = std::accumulate(held_.begin(), held_.end(), qint64{0});
    for (const BlobRef& blob : blobs) {
        if (blob.hash.isEmpty() || has(blob) || std::ranges::count(arrivals_, blob, &Arrival::blob) > 0 ||
            total + blob.size > largestStore) {
            continue;
        }
        total += blob.size;
        const auto begun = std::ranges::find(before, blob, &Arrival::blob);
        arrivals_.push_back(begun != before.end() ? *begun : Arrival{blob});
    }
}

// One of each file in turn, so that a file whose owner is away holds up no other.
QStringList BlobStore::piecesWanted() const {
    QStringList topics;
    std::vector<int> next(arrivals_.size());
    for (int round = 0; round < piecesAtOnce; ++round) {
        for (std::size_t i = 0; i < arrivals_.size() && topics.size() < piecesAtOnce; ++i) {
            while (arrivals_[i].pieces.contains(next[i])) {
                ++next[i];
            }
            if (next[i] < piecesIn(arrivals_[i].blob) && arrivals_[i].rest.hasExpired()) {
                topics << pieceTopic(arrivals_[i].blob, next[i]++);
            }
        }
    }
    return topics;
}

void BlobStore::accept(const QString& topic, const QByteArray& piece) {
    const int index = topic.section('/', 2).toInt();
    const auto arrival =
        std::ranges::find_if(arrivals_, [&](const Arrival& one) { return topic == pieceTopic(one.blob, index); });
    if (arrival == arrivals_.end() || index < 0 || index >= piecesIn(arrival->blob) ||
        arrival->pieces.contains(index) ||
        piece.size() != std::min<qint64>(largestBody, arrival->blob.size - index * largestBody)) {
        return;
    }
    arrival->pieces[index] = piece;
    if (arrival->pieces.size() == piecesIn(arrival->blob)) {
        assemble(*arrival);
    } else {
        emit changed();
    }
}

// A large file is checked and written on another thread.
void BlobStore::assemble(const Arrival& arrival) {
    const auto job = [this, blob = arrival.blob, pieces = arrival.pieces, path = pathOf(arrival.blob)] {
        const QByteArray bytes = pieces.values().join();
        const bool right = hexNameOf(bytes) == blob.hash;
        const auto failure =
            right ? writeFile(path, {bytes.data(), static_cast<std::size_t>(bytes.size())}) : std::nullopt;
        QMetaObject::invokeMethod(this, [this, blob, right, failure] { finish(blob, right, failure); });
    };
    arrival.pieces.size() == 1 ? job() : writer_.start(job);
}

void BlobStore::finish(const BlobRef& blob, bool right, const std::optional<QString>& failure) {
    failure_ = failure;
    if (right && !failure) {
        held_[blob.hash] = blob.size;
        std::erase_if(arrivals_, [&](const Arrival& one) { return one.blob == blob; });
    } else if (const auto arrival = std::ranges::find(arrivals_, blob, &Arrival::blob); arrival != arrivals_.end()) {
        *arrival = {blob, {}, QDeadlineTimer(restMilliseconds)};
    }
    emit changed();
}

std::optional<int> BlobStore::progress() const {
    int come = 0;
    int all = 0;
    for (const Arrival& arrival : arrivals_) {
        come += static_cast<int>(arrival.pieces.size());
        all += piecesIn(arrival.blob);
    }
    return all > 0 ? std::optional(100 * come / all) : std::nullopt;
}

} // namespace hexwright
